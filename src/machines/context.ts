import type { Entry } from '../game/entry.js';
import type { Refusal } from '../game/guess.js';
import type { Move, Round } from '../game/round.js';
import { DEFAULT_RULES, type RuleSet } from '../game/rules.js';
import type { BankSummary, Edit, Saved } from './ports.js';

/** What the player chose, on the command line or in the rules menu. */
export interface Settings {
  readonly rules: RuleSet;
  /** Overrides the rule set's lives, whichever set is chosen later. */
  readonly lives: number | 'unlimited' | null;
  readonly category: string | null;
}

/** What the last input did. The machine gives the facts and the view the wording. */
export type Notice =
  | { code: 'hit' | 'miss'; moves: readonly Move[] }
  | { code: 'repeated'; parts: readonly string[] }
  | { code: Refusal | 'not-the-solution' | 'no-hint' | 'unknown-choice' | 'line-too-long' }
  | { code: 'clue'; clue: string }
  | { code: Saved['outcome']; word: string; similar: readonly string[] }
  | { code: 'bad-entry' | 'read-only' | 'deal-failed' | 'list-failed' | 'save-failed'; reason: string };

export interface Result {
  readonly outcome: 'won' | 'lost';
  readonly round: Round;
}

export interface Context {
  readonly settings: Settings;
  /** True from `hangman play` until the menu is first seen. */
  readonly skipsMenu: boolean;
  readonly round: Round | null;
  /** The round that ended last, until the menu is seen. */
  readonly result: Result | null;
  readonly notice: Notice | null;
  readonly score: { readonly won: number; readonly lost: number };
  readonly bank: BankSummary | null;
  /** Why `bank` could not be loaded. */
  readonly bankProblem: string | null;
  /** The page of the bank on show, counted from 0. */
  readonly page: { readonly index: number; readonly entries: readonly Entry[] } | null;
  /** The edit being saved, kept after a failure so that it can be tried again. */
  readonly edit: Edit | null;
}

/** Text events carry what was typed, untouched: judging it is the machine's job. */
export type GameEvent =
  | { type: 'GUESS' | 'ANSWER'; text: string }
  | { type: 'PICK'; settings: Partial<Settings> }
  | { type: 'LIST'; turn: -1 | 0 | 1 }
  | { type: 'PLAY' | 'CHOOSE_RULES' | 'CHOOSE_CATEGORY' | 'EDIT_WORDS' | 'ADD' | 'REMOVE' | 'RETRY' }
  | { type: 'HINT' | 'GIVE_UP' | 'CONTINUE' | 'BACK' | 'QUIT' | 'UNKNOWN_CHOICE' | 'LINE_TOO_LONG' };

export interface Input {
  readonly settings: Settings;
  readonly start: 'menu' | 'play';
}

export interface Output {
  /** Why the program could not go on, or null after a normal end. */
  readonly failure: string | null;
}

const DEFAULT_SETTINGS: Settings = { rules: DEFAULT_RULES, lives: null, category: null };

export function initialContext(input: Input | undefined): Context {
  return {
    settings: input?.settings ?? DEFAULT_SETTINGS,
    skipsMenu: input?.start === 'play',
    round: null,
    result: null,
    notice: null,
    score: { won: 0, lost: 0 },
    bank: null,
    bankProblem: null,
    page: null,
    edit: null,
  };
}

/** For states that are only entered with the value set. Throwing shows a mistake in the chart at once. */
export function required<Value>(value: Value | null, name: string): Value {
  if (value === null) throw new Error(`The machine is in a state that needs ${name}, and has none.`);
  return value;
}

export function roundOf(context: Context): Round {
  return required(context.round, 'a round');
}

export function textOf(event: GameEvent): string {
  return 'text' in event ? event.text : '';
}

export function livesFor({ rules, lives }: Settings): number | null {
  return lives === 'unlimited' ? null : (lives ?? rules.lives);
}

export const PAGE_SIZE = 10;

export function pageCount({ bank }: Context): number {
  return Math.max(1, Math.ceil((bank?.size ?? 0) / PAGE_SIZE));
}
