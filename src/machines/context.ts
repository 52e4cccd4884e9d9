import { type Deck, newDeck } from '../game/deck.js';
import type { Entry } from '../game/entry.js';
import type { Guess, Refusal } from '../game/guess.js';
import { formatEntry } from '../game/notation.js';
import { newPractice, type Practice } from '../game/practice.js';
import type { Reason, WayToRead } from '../game/problem.js';
import type { Replies } from '../game/replies.js';
import type { Reverse } from '../game/reverse.js';
import type { Advice, Move, Round } from '../game/round.js';
import { DEFAULT_RULES, type RuleSet } from '../game/rules.js';
import type { BankSummary, DealFilters, Doubt, Edit, ListToOpen, Saved, Standing, Way } from './ports.js';
import type { PromptId } from './prompts.js';

/** What the player chose, on the command line or in the rules menu. */
export interface Settings extends DealFilters {
  readonly rules: RuleSet;
  /** Overrides the rule set's lives, whichever set is chosen later. */
  readonly lives: number | 'unlimited' | null;
  /** Overrides the bank's language. */
  readonly lang: string | null;
  /** The seconds for each guess. */
  readonly timer?: number | null;
  /** The day of the daily word, when it is not today. */
  readonly date?: string | null;
  /** Whether accents count. */
  readonly exact?: boolean;
  /** Whether a letter of another script than the word's is refused. */
  readonly oneAlphabet?: boolean;
  /** The language of the screens. */
  readonly ui?: string | null;
}

export type FailureCode = `${'deal' | 'list' | 'open' | 'save' | 'advice' | 'dodge'}-failed`;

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
        | 'nothing-due';
    }
  | { code: 'help'; prompt: PromptId; rules: RuleSet; isExact: boolean }
  | { code: 'clue'; clue: string }
  | { code: 'advice'; advice: Advice; isOpen: boolean }
  /** `word` is the first of the entries `given`. */
  | { code: Saved['outcome']; word: string; similar: readonly string[]; given: number; saved: number }
  | { code: 'bad-entry' | 'bad-reply' | 'read-only' | FailureCode; reason: Reason };

export interface Result {
  readonly outcome: 'won' | 'lost';
  readonly round: Round;
}

export interface Context {
  readonly settings: Settings;
  /** True from a command such as `hangman play` until the menu is first seen. */
  readonly skipsMenu: boolean;
  /** The words for yes, no and undo in the language of the screens. */
  readonly replies: Replies | null;
  /** The practice under way, or the one that has just ended. */
  readonly practice: Practice | null;
  /** What the next round is. */
  readonly way: Way | 'reverse';
  /** True from choosing `friend` until the menu is seen again. */
  readonly friendDeals: boolean;
  /** The friend's word, while its clue is asked for. */
  readonly friendWord: string | null;
  readonly deck: Deck;
  readonly round: Round | null;
  /** How many moves the round had when its clock last started. */
  readonly clockedMoves: number;
  readonly reverse: Reverse | null;
  /** The guess that waits while the keeper dodges. */
  readonly heldGuess: Guess | null;
  /** The round that ended last, until the menu is seen. */
  readonly result: Result | null;
  readonly notice: Notice | null;
  readonly score: { readonly won: number; readonly lost: number };
  /** The latest rounds since the program started. */
  readonly sitting: readonly Result[];
  /** Null when no record is kept. */
  readonly standing: Standing | null;
  readonly bank: BankSummary | null;
  /** Why `bank` could not be loaded. */
  readonly bankProblem: Reason | null;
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
  readonly opening: (ListToOpen & { readonly doubt?: Doubt | null }) | null;
}

/** Text events carry what was typed, untouched: judging it is the machine's job. */
export type GameEvent =
  | { type: 'GUESS' | 'ANSWER'; text: string }
  | { type: 'PICK'; settings: Partial<Settings> }
  | { type: 'PRACTISE'; isReview: boolean }
  | { type: 'HELP'; prompt: PromptId }
  | { type: 'LIST'; turn: -1 | 0 | 1 }
  | { type: 'PLAY' | 'RESUME' | 'DAILY' | 'REVERSE' | 'FRIEND' }
  | { type: 'CHOOSE_RULES' | 'CHOOSE_CATEGORY' | 'CHOOSE_DIFFICULTY' }
  | { type: 'EDIT_WORDS' | 'ADD' | 'REMOVE' | 'RETRY' | 'SEARCH' | 'UNDO' | 'SWITCH' }
  | { type: 'READ_AS'; way: WayToRead }
  | { type: 'HINT' | 'SAY' | 'GIVE_UP' | 'CONTINUE' | 'BACK' | 'QUIT' | 'UNKNOWN_CHOICE' | 'LINE_TOO_LONG' };

export const STARTS = ['menu', 'play', 'resume', 'daily', 'reverse', 'practice', 'review'] as const;

export interface Input {
  readonly settings: Settings;
  readonly start: (typeof STARTS)[number];
  readonly deck?: Deck;
  readonly replies?: Replies;
}

export interface Output {
  /** Why the program could not go on, as a problem's code or a provided port's message, or null after a normal end. */
  readonly failure: string | null;
}

export const DEFAULT_SETTINGS: Settings = {
  rules: DEFAULT_RULES,
  lives: null,
  lang: null,
  timer: null,
  date: null,
  exact: false,
  oneAlphabet: false,
  ui: null,
  category: null,
  difficulty: null,
  dictionary: false,
  evil: false,
};

export function initialContext(input: Input | undefined): Context {
  const start = input?.start ?? 'menu';
  return {
    settings: input?.settings ?? DEFAULT_SETTINGS,
    skipsMenu: start !== 'menu',
    replies: input?.replies ?? null,
    practice: start === 'practice' || start === 'review' ? newPractice(start === 'review') : null,
    way: start === 'resume' || start === 'daily' || start === 'reverse' ? start : 'bank',
    friendDeals: false,
    friendWord: null,
    deck: input?.deck ?? newDeck(),
    round: null,
    clockedMoves: 0,
    reverse: null,
    heldGuess: null,
    result: null,
    notice: null,
    score: { won: 0, lost: 0 },
    sitting: [],
    standing: null,
    bank: null,
    bankProblem: null,
    page: null,
    edit: null,
    undo: null,
    opening: null,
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
export function foundLine({ page }: Context): string {
  return page?.entries.map(formatEntry)[0] ?? '';
}

/** Why the program could not go on: there was no word to deal, and no menu to return to. */
export function failureOf({ skipsMenu, notice }: Context): Reason | null {
  return skipsMenu && notice?.code === 'deal-failed' ? notice.reason : null;
}

/** `--lives` if given, else the rule set's, raised to what the evil keeper says it takes to win. */
export function livesFor({ rules, lives }: Pick<Settings, 'rules' | 'lives'>, toWin = 0): number | null {
  return lives === 'unlimited' ? null : (lives ?? (rules.lives && Math.max(rules.lives, toWin)));
}

export const PAGE_SIZE = 10;

export function pageCount({ bank }: Context): number {
  return Math.max(1, Math.ceil((bank?.size ?? 0) / PAGE_SIZE));
}
