import type { Frame } from '../../run/frame.js';
import type { CodeWrapper } from '../../run/wrapped-code.js';
import type { MachineUnderTest, ScenarioRun } from '../../scenario/machine-under-test.js';
import type { PlayedStep, Replay } from './replay.js';

/** What the Worker needs of the program that it runs. */
export interface Program<Kind extends ScenarioRun = ScenarioRun> {
  readonly underTest: MachineUnderTest;
  /** Warnings for the machine's author. */
  readonly notes: readonly string[];
  /** The errors of the imported files that did not load, and were replaced by stand-ins. */
  readonly broken?: readonly Error[];
  createRun(): Kind;
  frameOf(playedStep: PlayedStep, scenarioRun: Kind): Frame;
  /** Describes in a few words a line that is not an input. Returns null if it is not worth describing. */
  meaningOf(line: string): string | null;
  scenarioOf(replay: Replay<Kind>): string;
  /** Sample JSON for an input with which the machine starts. */
  wantedInput?(): Promise<string | undefined>;
}

/** Loads the program afresh, with its module variables reset. The user's code runs through `wrapper`. */
export type ProgramLoader = (wrapper?: CodeWrapper) => Promise<Program>;
