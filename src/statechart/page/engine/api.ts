// What passes between the page and the Worker in which a machine runs. It is all plain data.

import type { ClaimsFile } from '../../check/claims.js';
import type { CheckResult } from '../../check/result.js';
import type { Chart } from '../../model/chart.js';
import type { Frame } from '../../run/frame.js';
import type { Progress } from '../../run/watchdog.js';
import type { Path } from '../../search/paths.js';

/** The scenario lines of one input or wait, with those that prepare for it. The start has no input. */
export type StepLines = readonly string[];

/** The values that random functions and the real clock returned, by their source. */
export type RecordedRandomness = Readonly<Record<string, readonly (number | string)[]>>;

/** A step's lines and, once it has been played, what is needed to replay it in the same way. */
export interface RecordedStep {
  readonly lines: StepLines;
  /** The field keeps this name because runs stored in browsers use it. */
  readonly tape?: RecordedRandomness;
  /** A hash of the states and the context after the step. */
  readonly outcome?: number | undefined;
}

export interface TimedFrame extends Frame {
  readonly isOver: boolean;
  readonly now: number;
  /** The milliseconds that each timer has left. */
  readonly pending: readonly number[];
}

/** What went wrong, and where in the user's files, if that is known. */
export interface Fault {
  readonly message: string;
  readonly path?: string | undefined;
  readonly line?: number | undefined;
}

export type OrFault<Value> = Value | { readonly fault: Fault };

export interface LoadedChart {
  readonly chart: Chart;
  readonly notes: readonly string[];
  /** The imported files that did not load, and were replaced by stand-ins. */
  readonly broken: readonly Fault[];
}

export interface PlayResult<Shown extends TimedFrame = TimedFrame> {
  /** How many of the steps that the page already has are still valid. `steps` and `frames` hold the rest. */
  readonly known: number;
  readonly steps: readonly RecordedStep[];
  readonly frames: readonly Shown[];
  /** The first step that did not lead where it had before. */
  readonly divergedAt?: number | undefined;
  /** Why the run stopped early. */
  readonly fault?: Fault | undefined;
  /** Sample JSON for the machine's input, if it could not start without one. */
  readonly wantedInput?: string | undefined;
}

/** Finds where a check gets stuck: the run from which to report every run, or the run to stop before. */
export interface CheckTracing {
  readonly reportsFrom?: number;
  readonly stuck?: { readonly run: number; readonly message: string };
}

export interface EngineApi {
  loadedChart(): Promise<OrFault<LoadedChart>>;
  /** Plays as many steps as it can. The page already has the first `known` of them. */
  play(steps: readonly RecordedStep[], known: number): Promise<PlayResult>;
  scenarioOf(steps: readonly RecordedStep[]): Promise<string>;
  /** Splits a scenario into steps, and says in a few words what they need beside their inputs. */
  read(text: string): Promise<OrFault<{ linesByStep: StepLines[]; needs: string[] }>>;
  /** Null if the scenario passes. */
  test(text: string): Promise<Fault | null>;
  /** If there is an `input` among the start's lines, the way begins with it. */
  pathTo(id: string, startLines: StepLines): Promise<Path>;
  check(claims: ClaimsFile, tracing: CheckTracing): Promise<OrFault<CheckResult>>;
}

/** A Worker that is stuck can send nothing, so it reports what it is about to do beforehand. */
export interface WorkerListener {
  progress(progress: Progress): void;
  /** Names the guard or action that is running, or none. */
  running(code: string | undefined): void;
  /** Reports what an async action or a timer of the user's own threw. */
  threwLater(fault: Fault): void;
}
