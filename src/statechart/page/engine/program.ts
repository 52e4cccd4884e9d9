import type { Frame } from '../../run/frame.js';
import type { Around } from '../../run/named-code.js';
import type { MachineUnderTest, ScenarioRun } from '../../scenario/machine-under-test.js';
import type { PlayedStep, Replay } from './replay.js';

/** What the Worker needs of the program that it runs. */
export interface Program<Kind extends ScenarioRun = ScenarioRun> {
  readonly underTest: MachineUnderTest;
  /** What its author should know. */
  readonly notes: readonly string[];
  /** Why each neighbour that has a stand-in did not load. */
  readonly broken?: readonly Error[];
  scenarioRun(): Kind;
  frameOf(playedStep: PlayedStep, scenarioRun: Kind): Frame;
  /** What a line that is no input stands for, in a few words. Null if it is not worth saying. */
  meaningOf(line: string): string | null;
  scenarioOf(replay: Replay<Kind>): string;
  /** JSON in the shape of an input with which it starts. */
  wantedInput?(): Promise<string | undefined>;
}

/** Makes the program anew, with its modules' variables as they first were. The user's code is run through `around`. */
export type Loader = (around?: Around) => Promise<Program>;
