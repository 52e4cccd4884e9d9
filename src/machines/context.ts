import { type Deck, newDeck } from '../game/deck.js';
import type { Entry } from '../game/entry.js';
import type { Guess, Mistake, Refusal } from '../game/guess.js';
import { formatEntry } from '../game/notation.js';
import { isComplete, type Practice } from '../game/practice.js';
import type { Problem, Reason } from '../game/problem.js';
import type { Stats } from '../game/record/tally.js';
import type { Replies } from '../game/replies.js';
import type { Reverse } from '../game/reverse.js';
import { type Advice, isOver, type Move, type Round } from '../game/round.js';
import type { RoundReview } from '../game/round-review.js';
import type { RuleSet } from '../game/rules.js';
import { type Plan, planFor, type Start, USUAL_PLAN, withPractice } from './plan.js';
import type { Ambiguity, BankSummary, Edit, ListToOpen, PlayerStatus, SaveResult } from './ports.js';
import { DEFAULT_SETTINGS, type Settings } from './settings.js';

export type FailureCode = `${'deal' | 'list' | 'open' | 'save' | 'advice' | 'dodge' | 'review'}-failed`;

/** The feedback on the last input. The machine supplies the facts, and the view words them. */
export type Notice =
  | { code: 'hit'; moves: readonly Move[] }
  /** `livesLeft` is null unless the rules tell it. */
  | { code: 'miss'; moves: readonly Move[]; mistake: Mistake | null; livesLeft: number | null }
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
  | { code: 'review'; review: RoundReview }
  | { code: 'help'; prompt: string; isMenu: boolean; rules: RuleSet; signs: readonly string[] }
  | { code: 'clue'; clue: string }
  | { code: 'pasted-choice'; choice: string }
  | { code: 'advice'; advice: Advice; isSure?: true }
  /** `given` counts the entries that were typed or pasted, and `word` is the first of them. */
  | { code: SaveResult['outcome']; word: string; similar: readonly string[]; given: number; saved: number }
  | { code: 'bad-entry' | 'bad-reply' | 'read-only' | FailureCode; reason: Reason };

export interface Result {
  readonly outcome: 'won' | 'lost';
  readonly round: Round;
  /** The length of the streak that this loss ended. For a daily word, it is the daily streak. */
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
  /** The entries on show: one page of the bank, counted from 0, or the results of a search. */
  readonly page: {
    readonly index: number;
    readonly entries: readonly Entry[];
    readonly search?: string;
  } | null;
  /** The edit being saved, kept after a failure so that it can be tried again. */
  readonly edit: Edit | null;
  /** The edit that would undo the last removal or change. */
  readonly undo: Edit | null;
  /** The word list that the player is switching to. */
  readonly opening: (ListToOpen & { readonly ambiguity?: Ambiguity | null }) | null;
}

/** The context is all plain JSON, so that a snapshot can be saved and restored. */
export interface Context {
  readonly settings: Settings;
  /** The words for yes, no and undo in the language of the screens. */
  readonly replies: Replies | null;
  readonly notice: Notice | null;

  readonly round: Round | null;
  /** The guess that is put on hold while the evil keeper picks another word. */
  readonly heldGuess: Guess | null;
  /** The round that ended last, for as long as it is on show. */
  readonly result: Result | null;
  readonly score: { readonly won: number; readonly lost: number };
  /** The latest results since the program started, oldest first. */
  readonly sitting: readonly Result[];
  /** The round in which the program guesses. */
  readonly reverse: Reverse | null;

  readonly dealing: Dealing;
  readonly record: {
    /** Null when no record is kept. */
    readonly playerStatus: PlayerStatus | null;
    /** The player's statistics, while they are on show. */
    readonly stats: Stats | null;
  };
  readonly bank: {
    readonly summary: BankSummary | null;
    /** Why the bank could not be loaded. */
    readonly problem: Reason | null;
  };
  readonly editor: BankEditor;
}

export interface Input {
  /** A setting that is left out has its default. */
  readonly settings?: Partial<Settings>;
  /** Where the game begins. The default is the menu. */
  readonly start?: Start;
  readonly deck?: Deck;
  readonly replies?: Replies;
  /** The progress of a practice that is to be continued. */
  readonly practice?: Practice;
}

export interface Output {
  /**
   * Why the program could not go on: a problem's code, or a provided port's message. Null after a normal end.
   */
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

/**
 * Unwraps a value that the current state must have. It throws, so that a mistake in the chart shows at once.
 */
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

/**
 * The result of the round on show, or null while that round is in play. Rules that deal again at once keep
 * the previous round's result in the context, and this never returns that result.
 */
export const resultOfRound = ({ round, result }: Pick<Context, 'round' | 'result'>): Result | null =>
  round && isOver(round) ? result : null;

export const isPracticeComplete = ({ dealing: { plan } }: Context): boolean =>
  plan.practice !== undefined && isComplete(plan.practice);

export const PAGE_SIZE = 10;

export function pageCount({ bank }: Context): number {
  return Math.max(1, Math.ceil((bank.summary?.size ?? 0) / PAGE_SIZE));
}
