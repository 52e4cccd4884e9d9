import type { AnyStateMachine, AnyStateNode } from 'xstate';
import type { Clock, Session, Turn } from '../run/session.js';
import type { StateSpace, StateSpaceSetup } from '../search/state-space.js';

export type AnyTurn = Turn<AnyStateMachine, string>;

/** What is wrong at one line of a scenario. */
export interface LineFault {
  readonly line: number;
  /** What is wrong, over as many lines as it takes. */
  readonly message: string;
}

export interface Difference {
  readonly expected: string;
  readonly found: string;
}

/** Null when it holds. `latest` is every turn that the last input or wait caused. */
export type Check = (turn: AnyTurn, latest: readonly AnyTurn[]) => Difference | null;

/** What a line does. */
export type Instruction =
  /** It has its effect as it is read, and must come before the machine starts. */
  | { readonly kind: 'setup' }
  /** It prepares for what follows, and does not start the machine. */
  | { readonly kind: 'stub'; apply(): void }
  | { readonly kind: 'input'; readonly text: string }
  | { readonly kind: 'wait'; readonly ms: number }
  /** `block` is how many `|` lines it took. They are what it expects, so they can be rewritten. */
  | { readonly kind: 'check'; readonly check: Check; readonly block?: number };

/** Reads the rest of a line, and throws if it is wrong. `takeRows` gives the `|` lines below it. */
export type ScenarioCommand = (text: string, line: number, takeRows: () => string[]) => Instruction;

/** One run of a program: the lines that only its scenarios have, `>` among them, and the way to start it. */
export interface ScenarioRun {
  readonly commands: Readonly<Record<string, ScenarioCommand>>;
  /** How `expect` reads a field. Throws if there can be no such field. */
  field(name: string): (turn: AnyTurn) => unknown;
  /** Throws `Malformed` if the setup lines do not go together. */
  checkSetup?(): void;
  start(clock: Clock): Promise<Session<AnyStateMachine, string>>;
  /** Hears that a wait is over, and the turns that it caused. */
  waited?(ms: number, turns: readonly AnyTurn[]): void;
  /** The likely cause of a failed check. */
  hint?(turn: AnyTurn): string | undefined;
  /** The lines that have had no effect. */
  warnings(): LineFault[];
}

/** A machine with all that the tools need to drive it: its scenario lines, and the inputs that a search tries. */
export interface MachineUnderTest {
  readonly machine: AnyStateMachine;
  /** The machine may be a mutant of the subject's. */
  scenarioRun(machine: AnyStateMachine): ScenarioRun;
  /** All that it can do, for a search. */
  space(setup: StateSpaceSetup): StateSpace;
  /** The machine as a new process would have it, if a search may have left a mark on it. */
  freshMachine?(): Promise<AnyStateMachine>;
  /** Whether a line only sets a run up, so that a way may do without it. */
  isSetup(line: string): boolean;
  /** Whether the machine never waits in that state. */
  movesOn(node: AnyStateNode): boolean;
  /** The lines that check where a turn has led. `previous` is the last turn that was checked. */
  checksOf(turn: AnyTurn, previous: AnyTurn | undefined): string[];
}
