import { fromPromise, type InputFrom, type OutputFrom, type PromiseActorLogic } from 'xstate';
import type { Deck, Pool } from '../game/deck.js';
import type { Entry } from '../game/entry.js';
import type { Guess } from '../game/guess.js';
import type { Practice, Sitting } from '../game/practice.js';
import type { BankName, Reason, WayToRead } from '../game/problem.js';
import type { Stats } from '../game/record/tally.js';
import type { Replies } from '../game/replies.js';
import type { Review } from '../game/review.js';
import type { Advice, Position, Round, Stamp, Swap } from '../game/round.js';
import type { DealFilters, Settings } from './settings.js';

/** What the menus need to know of the bank. The words themselves stay behind the ports. */
export interface BankSummary {
  readonly name: BankName;
  readonly size: number;
  readonly language: string;
  readonly categories: readonly string[];
  /** Why it cannot be edited, or null when it can. */
  readonly readOnly: Reason | null;
}

/** What the record says of the player. */
export interface PlayerStatus {
  readonly streak: number;
  readonly dailyStreak: number;
  readonly isDailyDone: boolean;
  /** The mask of the round that can be resumed. */
  readonly waiting: string | null;
  /** How many of the bank's words are due for review. */
  readonly due?: number;
}

/** Where the next round comes from. */
export type Way = 'bank' | 'resume' | 'daily';

export interface DealRequest extends DealFilters, Sitting {
  readonly way: Way;
  /** The day of a daily word. Null is today. */
  readonly date: string | null;
  readonly deck: Deck;
  /** The sitting that the word is for, if any. */
  readonly practice?: Practice | null;
  /** Only these words may be dealt. */
  readonly among?: readonly string[];
}

/** A round that brings its own rules, and perhaps its moves: one resumed, or a daily word. */
export interface ReadyRound {
  readonly round: Round;
  readonly playerStatus?: PlayerStatus | null;
  /** How many words its practice has. */
  readonly total?: number | undefined;
}

export interface Deal {
  readonly stamp?: Stamp;
  readonly playerStatus?: PlayerStatus | null;
  readonly entry: Entry;
  readonly language: string;
  /** The deck after this deal, if the word came from it. */
  readonly deck?: Deck;
  /** How many words a practice has. */
  readonly total?: number;
  /** From the evil keeper: how many words it holds, the lives with which it can be beaten, and their pool. */
  readonly keeper?: { readonly wordsLeft: number; readonly lives: number; readonly pool?: Pool };
}

export interface Edit {
  readonly action: 'add' | 'remove' | 'edit';
  readonly entry: Entry;
  /** The word of the entry that an `edit` replaces. */
  readonly word?: string;
  /** The rest of a pasted list. */
  readonly others: readonly Entry[];
}

export const SAVE_OUTCOMES = ['added', 'duplicate', 'removed', 'absent', 'edited'] as const;

export interface SaveResult {
  readonly outcome: (typeof SAVE_OUTCOMES)[number];
  /** For an absent word, some entries that contain it. */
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

/** A list's first lines, and the ways in which it could be read, each with the entries that it starts with. */
export interface Ambiguity {
  readonly lines: readonly string[];
  readonly ways: readonly { readonly way: WayToRead; readonly sample: string }[];
}

/** What follows from a choice in a menu. */
export interface Remembered {
  /** What changes with it, as another player's own settings do. */
  readonly settings: Partial<Settings>;
  /** Those of the screens' language, if that was chosen. */
  readonly replies?: Replies;
  /** Whether the bank is another one now, since each language has its own. */
  readonly isNewBank?: boolean;
}

function port<Input, Output>(): PromiseActorLogic<Output, Input> {
  return fromPromise(({ self }) => Promise.reject(new Error(`The ${self.id} port was not provided.`)));
}

/** All that the machine asks of the outside world. Between calls, the ports keep only caches, and which bank and player they serve. */
export const PORTS = {
  recall: port<DealFilters, PlayerStatus | null>(),
  load: port<undefined, BankSummary>(),
  deal: port<DealRequest, Deal | ReadyRound>(),
  list: port<{ from: number; count: number; containing?: string }, readonly Entry[]>(),
  // The entry that a text names, or else some that contain it.
  find: port<string, readonly Entry[]>(),
  open: port<ListToOpen, Ambiguity | null>(),
  save: port<Edit, SaveResult>(),
  // An open word is one that the solver may not know.
  advise: port<Position & { isOpen: boolean }, Advice>(),
  dodge: port<{ round: Round; guess: Guess }, Swap>(),
  review: port<Round, Review>(),
  remember: port<Partial<Settings>, Remembered>(),
  // Null when no record is kept.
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
