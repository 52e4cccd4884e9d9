import { type Deck, newDeck } from '../game/deck.js';
import type { Entry } from '../game/entry.js';
import type { Guess, Refusal } from '../game/guess.js';
import { formatEntry } from '../game/notation.js';
import { isComplete, type Practice } from '../game/practice.js';
import type { Problem, Reason } from '../game/problem.js';
import type { Stats } from '../game/record/tally.js';
import type { Replies } from '../game/replies.js';
import type { Reverse } from '../game/reverse.js';
import type { Review } from '../game/review.js';
import { type Advice, isOver, type Move, type Round } from '../game/round.js';
import type { RuleSet } from '../game/rules.js';
import { type Plan, planFor, type Start, USUAL_PLAN, withPractice } from './plan.js';
import type { Ambiguity, BankSummary, Edit, ListToOpen, PlayerStatus, SaveResult } from './ports.js';
import { DEFAULT_SETTINGS, type Settings } from './settings.js';

export type FailureCode = `${'deal' | 'list' | 'open' | 'save' | 'advice' | 'dodge' | 'review'}-failed`;

/** What the last input did. The machine gives the facts and the view the wording. */
export type Notice =
  | { code: 'hit' | 'miss'; moves: readonly Move[] }
  | { code: 'repeated'; parts: readonly string[] }
  | {
      code:
        | Refusal
        | 'not-the-solution'
        | 'no-hint'
        | 'unknown-choice'
        | 'line-too-long'
        | 'timeout'
        | 'taken-back'
        | 'position'
        | 'no-review'
        | 'bad-name';
    }
  | { code: 'nothing-due'; why: Problem }
  | { code: 'review'; review: Review }
  | { code: 'help'; prompt: string; isMenu: boolean; rules: RuleSet; signs: readonly string[] }
  | { code: 'clue'; clue: string }
  | { code: 'pasted-choice'; choice: string }
  | { code: 'advice'; advice: Advice; isOpen: boolean }
  /** `word` is the first of the entries `given`. */
  | { code: SaveResult['outcome']; word: string; similar: readonly string[]; given: number; saved: number }
  | { code: 'bad-entry' | 'bad-reply' | 'read-only' | FailureCode; reason: Reason };

export interface Result {
  readonly outcome: 'won' | 'lost';
  readonly round: Round;
  /** The streak that a loss ended: of daily words, after one of those. */
  readonly streakLost?: number;
}

/** Where the next round comes from. */
export interface Dealing {
  readonly plan: Plan;
  readonly deck: Deck;
  /** The friend's word, while its clue is asked for. */
  readonly friendWord: string | null;
}

/** What the word bank's menu is working on. */
export interface BankEditor {
  /** The page of the bank on show, counted from 0, or what a search found. */
  readonly page: {
    readonly index: number;
    readonly entries: readonly Entry[];
    readonly search?: string;
  } | null;
  /** The edit being saved, kept after a failure so that it can be tried again. */
  readonly edit: Edit | null;
  /** What would take the last removal or change back. */
  readonly undo: Edit | null;
  /** The list being switched to. */
  readonly opening: (ListToOpen & { readonly ambiguity?: Ambiguity | null }) | null;
}

/** It is all plain JSON, so that a snapshot can be saved and restored. */
export interface Context {
  readonly settings: Settings;
  /** The words for yes, no and undo in the language of the screens. */
  readonly replies: Replies | null;
  readonly notice: Notice | null;

  readonly round: Round | null;
  /** The guess that waits while the keeper dodges. */
  readonly heldGuess: Guess | null;
  /** The round that ended last, for as long as it is on show. */
  readonly result: Result | null;
  readonly score: { readonly won: number; readonly lost: number };
  /** The latest rounds since the program started. */
  readonly sitting: readonly Result[];
  /** The round in which the program guesses. */
  readonly reverse: Reverse | null;

  readonly dealing: Dealing;
  readonly record: {
    /** Null when no record is kept. */
    readonly playerStatus: PlayerStatus | null;
    /** The record's sums, while they are on show. */
    readonly stats: Stats | null;
  };
  readonly bank: {
    readonly summary: BankSummary | null;
    /** Why it could not be loaded. */
    readonly problem: Reason | null;
  };
  readonly editor: BankEditor;
}

export interface Input {
  /** Those that are left out have their defaults. */
  readonly settings?: Partial<Settings>;
  /** The default is the menu. */
  readonly start?: Start;
  readonly deck?: Deck;
  readonly replies?: Replies;
  /** The sitting so far, where a practice or a review goes on. */
  readonly practice?: Practice;
}

export interface Output {
  /** Why the program could not go on, as a problem's code or a provided port's message, or null after a normal end. */
  readonly failure: string | null;
}

export function initialContext({ settings, start = 'menu', deck, replies, practice }: Input = {}): Context {
  const plan =
    start === 'menu' ? USUAL_PLAN : withPractice(planFor(start, 'command'), (fresh) => practice ?? fresh);
  return {
    settings: { ...DEFAULT_SETTINGS, ...settings },
    replies: replies ?? null,
    notice: null,
    round: null,
    heldGuess: null,
    result: null,
    score: { won: 0, lost: 0 },
    sitting: [],
    reverse: null,
    dealing: { plan, deck: deck ?? newDeck(), friendWord: null },
    record: { playerStatus: null, stats: null },
    bank: { summary: null, problem: null },
    editor: { page: null, edit: null, undo: null, opening: null },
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

export function reverseOf(context: Context): Reverse {
  return required(context.reverse, 'a reverse round');
}

/** The entry that is being changed, as it would be typed. */
export function foundLine({ editor }: Context): string {
  return editor.page?.entries.map(formatEntry)[0] ?? '';
}

/** Why the program could not go on: there was no word to deal, and no menu to return to. */
export function failureOf({ dealing, notice }: Context): Reason | null {
  return dealing.plan.from === 'command' && notice?.code === 'deal-failed' ? notice.reason : null;
}

/** Whether a line of several letters is a guess at the whole word, with no /word before it. */
export function takesWords(context: Context): boolean {
  return Boolean(roundOf(context).isPractice && context.settings.wholeWords);
}

/** The result, if it is that of the round on show. Under rules that deal again at once, it may be the last round's. */
export const endingOf = ({ round, result }: Pick<Context, 'round' | 'result'>): Result | null =>
  round && isOver(round) ? result : null;

export const isLearnt = ({ dealing: { plan } }: Context): boolean =>
  plan.practice !== undefined && isComplete(plan.practice);

export const PAGE_SIZE = 10;

export function pageCount({ bank }: Context): number {
  return Math.max(1, Math.ceil((bank.summary?.size ?? 0) / PAGE_SIZE));
}
