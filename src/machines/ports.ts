import { fromPromise, type PromiseActorLogic } from 'xstate';
import type { Difficulty, Entry } from '../game/entry.js';
import type { Guess } from '../game/guess.js';
import type { Advice, Position, Round, Swap } from '../game/round.js';

/** What the menus need to know of the bank. The words themselves stay behind the ports. */
export interface BankSummary {
  readonly name: string;
  readonly size: number;
  readonly language: string;
  readonly categories: readonly string[];
  /** Why it cannot be edited, or null when it can. */
  readonly readOnly: string | null;
}

export interface DealRequest {
  readonly category: string | null;
  readonly difficulty: Difficulty | null;
  readonly dictionary: boolean;
  readonly evil: boolean;
}

export interface Deal {
  readonly entry: Entry;
  readonly language: string;
  /** From the evil keeper: how many words it holds, and the lives with which it can be beaten. */
  readonly keeper?: { readonly wordsLeft: number; readonly lives: number };
}

export interface Edit {
  readonly action: 'add' | 'remove';
  readonly entry: Entry;
}

export const SAVE_OUTCOMES = ['added', 'duplicate', 'removed', 'absent'] as const;

export interface Saved {
  readonly outcome: (typeof SAVE_OUTCOMES)[number];
  /** For an absent word, some entries that contain it. */
  readonly similar: readonly string[];
}

interface PortTypes {
  load: [input: undefined, output: BankSummary];
  deal: [input: DealRequest, output: Deal];
  list: [input: { from: number; count: number }, output: readonly Entry[]];
  save: [input: Edit, output: Saved];
  advise: [input: Position, output: Advice];
  dodge: [input: { round: Round; guess: Guess }, output: Swap];
}

export type PortName = keyof PortTypes;
type PortInput<Name extends PortName> = PortTypes[Name][0];
export type PortOutput<Name extends PortName> = PortTypes[Name][1];

/** All that the machine asks of the outside world. A port that rejects gives a message fit for the player. */
export type Ports = { [Name in PortName]: (input: PortInput<Name>) => Promise<PortOutput<Name>> };

type PortActors = { [Name in PortName]: PromiseActorLogic<PortOutput<Name>, PortInput<Name>> };

export const PORT_NAMES: readonly PortName[] = ['load', 'deal', 'list', 'save', 'advise', 'dodge'];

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
