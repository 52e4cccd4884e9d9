import { fromPromise, type InputFrom, type OutputFrom, type PromiseActorLogic } from 'xstate';
import type { Deck, Pool } from '../game/deck.js';
import type { Entry } from '../game/entry.js';
import type { Guess } from '../game/guess.js';
import type { Practice, PracticeLimits } from '../game/practice.js';
import type { BankName, Reason, WayToRead } from '../game/problem.js';
import type { Stats } from '../game/record/tally.js';
import type { Replies } from '../game/replies.js';
import type { Advice, Position, Round, RoundStamp, Swap } from '../game/round.js';
import type { RoundReview } from '../game/round-review.js';
import type { DealFilters, Settings } from './settings.js';

/** What the menus need to know of the bank. The words themselves stay behind the ports. */
export interface BankSummary {
  readonly name: BankName;
  readonly size: number;
  readonly language: string;
  readonly categories: readonly string[];
  /** Why the bank cannot be edited, or null when it can. */
  readonly readOnly: Reason | null;
}

/** What the menu and the header show of the player's record. */
export interface PlayerStatus {
  readonly streak: number;
  readonly dailyStreak: number;
  readonly isDailyDone: boolean;
  /** The mask of the round that can be resumed. */
  readonly waiting: string | null;
  /** How many of the bank's words are due to be practised again. */
  readonly due?: number;
}

/** Where the next round comes from. */
export type DealSource = 'bank' | 'resume' | 'daily';

export interface DealRequest extends DealFilters, PracticeLimits {
  readonly way: DealSource;
  /** The day of a daily word. Null is today. */
  readonly date: string | null;
  readonly deck: Deck;
  /** The practice that the word is dealt for, if any. */
  readonly practice?: Practice | null;
  /** Only these words may be dealt. */
  readonly among?: readonly string[];
}

/** A round that comes with its own rules, and perhaps with moves: a resumed round, or a daily word. */
export interface ReadyRound {
  readonly round: Round;
  readonly playerStatus?: PlayerStatus | null;
  /** How many words the round's practice has. */
  readonly total?: number | undefined;
}

export interface Deal {
  readonly stamp?: RoundStamp;
  readonly playerStatus?: PlayerStatus | null;
  readonly entry: Entry;
  readonly language: string;
  /** The deck after this deal, if the word came from it. */
  readonly deck?: Deck;
  /** How many words a practice has, and those of them that have this word's clue. */
  readonly total?: number;
  readonly synonyms?: readonly string[] | undefined;
  /** Set against the evil keeper: how many words it holds, how many lives beat it, and its pool of words. */
  readonly keeper?: { readonly wordsLeft: number; readonly lives: number; readonly pool?: Pool };
}

export interface Edit {
  readonly action: 'add' | 'remove' | 'edit';
  readonly entry: Entry;
  /** The word of the entry that an `edit` replaces. */
  readonly word?: string;
  /** The entries after the first, when a list was pasted. */
  readonly others: readonly Entry[];
}

export const SAVE_OUTCOMES = ['added', 'duplicate', 'removed', 'absent', 'edited'] as const;

export interface SaveResult {
  readonly outcome: (typeof SAVE_OUTCOMES)[number];
  /** When the word is not in the bank, some entries that contain it. */
  readonly similar: readonly string[];
  /** How many of a list's entries were saved. */
  readonly count?: number;
  /** The entries that were changed or removed, as they were. */
  readonly before?: readonly Entry[];
}

/** A list to switch to, and how to read it if that had to be asked. */
export interface ListToOpen {
  readonly path: string;
  readonly way?: WayToRead;
}

/** A list that can be read in several ways: its first lines, and each way with the first entries it gives. */
export interface Ambiguity {
  readonly lines: readonly string[];
  readonly ways: readonly { readonly way: WayToRead; readonly sample: string }[];
}

/** The remember port's answer: the side effects of a choice in a menu. */
export interface Remembered {
  /** Other settings that change with the choice, such as a new player's saved settings. */
  readonly settings: Partial<Settings>;
  /** The words for yes, no and undo, if the language of the screens changed. */
  readonly replies?: Replies;
  /** Whether the bank changed too, since each language has its own. */
  readonly isNewBank?: boolean;
}

function port<Input, Output>(): PromiseActorLogic<Output, Input> {
  return fromPromise(({ self }) => Promise.reject(new Error(`The ${self.id} port was not provided.`)));
}

/**
 * A port is a promise actor through which the machine reaches the outside world. These placeholders reject
 * until `provide({ actors })` replaces them. Between calls, the real ports keep only caches, and which bank
 * and player they serve.
 */
export const PORTS = {
  recall: port<DealFilters, PlayerStatus | null>(),
  load: port<undefined, BankSummary>(),
  deal: port<DealRequest, Deal | ReadyRound>(),
  list: port<{ from: number; count: number; containing?: string }, readonly Entry[]>(),
  // Finds the entry that a text names, or else some entries that contain the text.
  find: port<string, readonly Entry[]>(),
  open: port<ListToOpen, Ambiguity | null>(),
  save: port<Edit, SaveResult>(),
  // `isOpen` says that a person has thought of the word, so that it may be any.
  advise: port<Position & { isOpen: boolean }, Advice>(),
  dodge: port<{ round: Round; guess: Guess }, Swap>(),
  review: port<Round, RoundReview>(),
  remember: port<Partial<Settings>, Remembered>(),
  // Gives the player's statistics, or null when no record is kept.
  tally: port<undefined, Stats | null>(),
};

type PortActors = typeof PORTS;
export type PortName = keyof PortActors;
export type PortInput<Name extends PortName> = InputFrom<PortActors[Name]>;
export type PortOutput<Name extends PortName> = OutputFrom<PortActors[Name]>;

export type Ports = { [Name in PortName]: (input: PortInput<Name>) => Promise<PortOutput<Name>> };

export const PORT_NAMES = Object.keys(PORTS) as readonly PortName[];

/** Builds a whole set of ports from one function that serves any of them. */
export function portsFrom(
  call: <Name extends PortName>(name: Name, input: PortInput<Name>) => Promise<PortOutput<Name>>,
): Ports {
  const pairs = PORT_NAMES.map((name) => [name, (input: PortInput<typeof name>) => call(name, input)]);
  return Object.fromEntries(pairs) as Ports;
}

/** Wraps ports as the actors that the statechart invokes. */
export function actorsFor(ports: Ports): PortActors {
  const actor = <Name extends PortName>(name: Name): PromiseActorLogic<PortOutput<Name>, PortInput<Name>> =>
    fromPromise(({ input }) => ports[name](input));
  return Object.fromEntries(PORT_NAMES.map((name) => [name, actor(name)])) as PortActors;
}
