import type { AnyStateMachine, AnyStateNode } from 'xstate';
import type { ManualClock } from '../run/clock.js';
import type { Session, Turn } from '../run/session.js';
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

/** Returns null when the check holds. `latest` is every turn that the last input or wait caused. */
export type Check = (turn: AnyTurn, latest: readonly AnyTurn[]) => Difference | null;

export interface Wait {
  readonly kind: 'wait';
  readonly ms: number;
  /** Whether the timers that are due at the very end are left unfired. */
  readonly stopsShort?: boolean;
  /** For a wait that does not simply fire what comes due. */
  moveClock?(settled: () => unknown): Promise<unknown>;
}

/** What a scenario line does. */
export type Instruction =
  /** A setup line takes effect as it is read, and must come before the machine starts. */
  | { readonly kind: 'setup' }
  /** A stub prepares for the lines that follow, and does not start the machine. */
  | { readonly kind: 'stub'; apply(): void }
  | { readonly kind: 'input'; readonly text: string }
  | Wait
  /** `block` counts the `|` lines below the check. They are the expected text, which can be rewritten. */
  | { readonly kind: 'check'; readonly check: Check; readonly block?: number };

/** Reads the rest of a line, and throws if it is wrong. `takeRows` gives the `|` lines below it. */
export type ScenarioCommand = (text: string, line: number, takeRows: () => string[]) => Instruction;

/** One run of a machine: the commands that only its scenarios have, including `>`, and how to start it. */
export interface ScenarioRun {
  readonly commands: Readonly<Record<string, ScenarioCommand>>;
  /** How `expect` reads a field. Throws if there can be no such field. */
  field(name: string): (turn: AnyTurn) => unknown;
  /** Throws `Malformed` if the setup lines do not go together. */
  checkSetup?(): void;
  start(clock: ManualClock): Promise<Session<AnyStateMachine, string>>;
  /** Called after a wait, with the turns that it caused. */
  waited?(wait: Wait, turns: readonly AnyTurn[]): void;
  /** The likely cause of a failed check. */
  hint?(turn: AnyTurn): string | undefined;
  /** The lines that have had no effect. */
  warnings(): LineFault[];
}

/** A machine with all that the tools need to drive it: its scenario lines, and the inputs that a search tries. */
export interface MachineUnderTest {
  readonly machine: AnyStateMachine;
  /** Whether something was missing when the machine was made, so that it may lack transitions. */
  readonly isPartial?: boolean;
  /** Makes a new run. `machine` may be a mutant of the machine above. */
  createRun(machine: AnyStateMachine): ScenarioRun;
  /** Makes the graph of inputs that a search explores. */
  stateSpace(setup: StateSpaceSetup): StateSpace;
  /** The machine as a new process would load it, in case a search has changed its module variables. */
  freshMachine?(): Promise<AnyStateMachine>;
  /** The active states of the running child machines, by their names. */
  childStatesOf?(turn: AnyTurn): Record<string, string[]>;
  /** Whether a line only sets a run up, so that a path may be shortened by dropping it. */
  isSetup(line: string): boolean;
  /** Whether the machine never waits in that state. */
  isTransient(node: AnyStateNode): boolean;
  /** The lines that check where a turn has led. `previous` is the last turn that was checked. */
  checksOf(turn: AnyTurn, previous: AnyTurn | undefined): string[];
}
