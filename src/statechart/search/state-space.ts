import type { AnyEventObject, AnyMachineSnapshot } from 'xstate';

/** Where a run has got to: the machine's snapshot, with its running actors and its timers. */
export interface SearchNode {
  /** Equal for two situations from which the same can happen. */
  readonly key: string;
  readonly snapshot: AnyMachineSnapshot;
  /** Roughly the memory that it holds. */
  readonly bytes: number;
}

/** A start or an input, and where it leads. */
export interface Edge<Kind extends SearchNode = SearchNode> {
  /** The scenario lines that do it, each with its line end. */
  readonly lines: string;
  /** What a claim sees of the input. Null at a start. */
  readonly event: AnyEventObject | null;
  /** Null when the machine crashed. */
  readonly to: Kind | null;
  readonly error: unknown;
  /** The states entered and the transitions taken, by path and id. */
  readonly reached: readonly string[];
  /** Whether it is sure that the input took no transition, and brought none nearer. */
  readonly isIdle: boolean;
  /** Whether the machine wanted a payload that nobody gave. */
  readonly isGuessed: boolean;
}

/** Why there may be runs that a search did not see, and the line of claims or the option that would settle it. */
export interface Uncertainty {
  readonly cause: string;
  readonly remedy?: string;
  /** Whether even what one situation can do is unsure, as when the machine looks at chance. */
  readonly isErratic?: boolean;
}

/** All that a program can do. */
export interface StateSpace<Kind extends SearchNode = SearchNode> {
  starts(): Promise<Edge<Kind>[]>;
  edgesFrom(searchNode: Kind): Promise<Edge<Kind>[]>;
  /** They grow as it is searched. */
  readonly uncertainties: readonly Uncertainty[];
  /** What it leaves out on purpose. */
  readonly assumptions: readonly string[];
  /** Roughly the memory that its keys share. */
  readonly bytes: number;
}

/** What the user has said of a space. */
export interface StateSpaceSetup {
  /** Scenario lines: `>`, `resolve`, `reject` and `input`. What they name gets no guesses. */
  readonly tries?: readonly string[];
  /** The milliseconds by which inputs may come part-way through a timer. */
  readonly ticks?: readonly number[];
  /** Paths in the context. */
  readonly ignored?: readonly string[];
  /** The code of the claims, whose fields a program must not leave out of its own accord. */
  readonly asked?: string;
  /** Told before each run of the machine's code, and after it. What it throws is that run's crash. */
  onRun?(isBeginning: boolean): void;
}

/** A space has learnt something that changes the edges it has already given, so a search must begin again. */
export class RestartSearch extends Error {}

export const linesIn = (text: string): string[] => text.split('\n').slice(0, -1);
