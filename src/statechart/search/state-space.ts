import type { AnyEventObject, AnyMachineSnapshot } from 'xstate';

/** Where a run has got to: the machine's snapshot, with its running actors and its timers. */
export interface SearchNode {
  /** Equal for two nodes from which the same things can happen. */
  readonly key: string;
  readonly snapshot: AnyMachineSnapshot;
  /** Roughly the memory that it holds. */
  readonly bytes: number;
}

/** A start or an input, and where it leads. */
export interface Edge<Kind extends SearchNode = SearchNode> {
  /** The scenario lines for this edge, each with its line end. */
  readonly lines: string;
  /** What a claim sees of the input. Null at a start. */
  readonly event: AnyEventObject | null;
  /** Null when the machine crashed. */
  readonly to: Kind | null;
  readonly error: unknown;
  /** The states entered and the transitions taken, by path and id. */
  readonly reached: readonly string[];
  /** Whether the input certainly took no transition, and brought none nearer. */
  readonly isIdle: boolean;
  /** Whether the machine read a payload that the user did not give. */
  readonly isGuessed: boolean;
}

/** Why a search may have missed runs, and the claims line or the option that would settle it. */
export interface Uncertainty {
  readonly cause: string;
  readonly remedy?: string;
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
  /** Roughly the memory that its keys share. */
  readonly bytes: number;
}

/** The user's settings for a state space. */
export interface StateSpaceSetup {
  /** Scenario lines: `>`, `resolve`, `reject` and `input`. No payload is guessed for what they name. */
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
