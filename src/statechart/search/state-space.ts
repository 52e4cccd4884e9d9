import type { AnyEventObject, AnyMachineSnapshot } from 'xstate';
import type { DelayedEvent } from './timers.js';

/** Where a run has got to: the machine's snapshot, with its running actors and its timers. */
export interface SearchNode {
  /** Equal for two nodes from which the same things can happen. */
  readonly key: string;
  readonly snapshot: AnyMachineSnapshot;
  /** The running timers. Each is the same object after an edge that neither touched it nor let time pass. */
  readonly timers: readonly DelayedEvent[];
  /** Roughly the memory that it holds. */
  readonly bytes: number;
}

/** A start or an input, and where it leads. */
export interface Edge<Kind extends SearchNode = SearchNode> {
  /** The scenario lines for this edge, each with its line end. */
  readonly lines: string;
  /** What a claim sees of the input. Null at a start. */
  readonly event: AnyEventObject | null;
  /** The type of the event that was sent, and the child that got it or that was ended. A wait has neither. */
  readonly input?: { readonly type?: string | undefined; readonly actor?: string | undefined } | undefined;
  /** How long a wait took. */
  readonly ms?: number;
  /** The snapshots on the way, in which the machine took no input since it waited for an actor that is sure to answer. */
  readonly busy?: readonly AnyMachineSnapshot[];
  /** Null when the machine crashed. */
  readonly to: Kind | null;
  readonly error: unknown;
  /** The states entered and the transitions taken, by path and id. A child machine's state is written `#id`. */
  readonly reached: readonly string[];
  /** Whether the input certainly took no transition, and brought none nearer. */
  readonly isIdle: boolean;
  /** Whether it rests on something that nobody gave, such as a payload or missing code. It then proves nothing. */
  readonly isGuessed: boolean;
}

/** Why a search may have missed runs, and the claims line or the option that would settle it. */
export interface Uncertainty {
  readonly cause: string;
  readonly remedy?: string;
  /** A line of a claims file that would settle it. */
  readonly line?: string;
  /** Whether even the edges from one node are unsure, as when the machine uses randomness. */
  readonly isErratic?: boolean;
}

/** The graph of everything that a machine can do. */
export interface StateSpace<Kind extends SearchNode = SearchNode> {
  starts(): Promise<Edge<Kind>[]>;
  edgesFrom(searchNode: Kind): Promise<Edge<Kind>[]>;
  /** This list grows during a search. */
  readonly uncertainties: readonly Uncertainty[];
  /** What the search leaves out on purpose. */
  readonly assumptions: readonly string[];
  /** The scenario lines with which every run must begin. They can grow too. */
  readonly setupLines?: string;
  /** The actors that are not run. */
  readonly fakedActors?: readonly string[];
  /** The events that the system sends itself and also takes as inputs, where no line says which it is. */
  readonly ownEvents?: readonly string[];
  /** The names in the user's lines that the machine lacks. Only a complete search can tell. */
  unknownNames?(): string[];
  /** Whether an input can have that type, or end that actor. By default, the machine's own events can be inputs. */
  hasName?(kind: 'event' | 'actor', name: string): boolean;
  /** Whether opening one node changes the contexts of another. */
  readonly changesInPlace?: boolean;
  /** Puts the actors back as they were at a node, so that a claim can look at them. */
  open(searchNode: Kind): AnyMachineSnapshot;
  /** Roughly the memory that its keys share. */
  readonly bytes: number;
}

/** The user's settings for a state space. */
export interface StateSpaceSetup {
  /** The names of the `internal`, `succeeds` and `stub` lines. */
  readonly internal?: readonly string[];
  readonly succeeds?: readonly string[];
  readonly stubs?: readonly string[];
  /** Whether a claim has a deadline. An input must then also come as late as it can before each timer. */
  readonly hasDeadline?: boolean;
  /** Whether to leave out the inputs that `ownEvents` lists. */
  readonly skipsOwnEvents?: boolean;
  /** Whether to guess payloads, and to stub what is missing. That finds runs, and can prove nothing. */
  readonly guesses?: boolean;
  /** Scenario lines that give inputs. An input that has any comes only as they give it. */
  readonly tries?: readonly string[];
  /** The milliseconds by which inputs may come part-way through a timer. */
  readonly ticks?: readonly number[];
  /** The paths in the context that make no difference to a run. */
  readonly ignored?: readonly string[];
  /** The code of the claims. A state space must not ignore a field that they read, unless told to. */
  readonly asked?: string;
  /** Called before and after each run of the machine's code. What it throws counts as that run's crash. */
  onRun?(isBeginning: boolean): void;
}

/** Thrown when a state space learns something that changes the edges it has already given. */
export class RestartSearch extends Error {}

export const linesIn = (text: string): string[] => text.split('\n').slice(0, -1);
