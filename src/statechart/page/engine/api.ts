// What passes between the page and the Worker in which a machine runs. It is all plain data.

import type { ClaimsFile } from '../../check/claims.js';
import type { CheckResult } from '../../check/result.js';
import type { Chart } from '../../model/chart.js';
import type { Frame } from '../../run/frame.js';
import type { Progress } from '../../run/watchdog.js';
import type { Path } from '../../search/paths.js';

/** The scenario lines of one input or wait, with those that prepare for it. The first is the start, and has none. */
export type StepLines = readonly string[];

/** What chance and the real time answered, by what was asked. */
export type RecordedRandomness = Readonly<Record<string, readonly (number | string)[]>>;

/** A stanza, and once it has been played, what it takes to play it the same way again. */
export interface RecordedStep {
  readonly lines: StepLines;
  /** Browsers have kept runs with this name for it. */
  readonly tape?: RecordedRandomness;
  /** A hash of where it led. */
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
  /** The neighbours that did not load, and have stand-ins. */
  readonly broken: readonly Fault[];
}

export interface PlayResult<Shown extends TimedFrame = TimedFrame> {
  /** How many of the steps that the page has seen still stand. The rest are below. */
  readonly known: number;
  readonly steps: readonly RecordedStep[];
  readonly frames: readonly Shown[];
  /** The first step that did not lead where it had before. */
  readonly strayed?: number | undefined;
  /** Why it got no further. */
  readonly fault?: Fault | undefined;
  /** JSON in the shape of the input that it lacks, if that is why it did not start. */
  readonly wantedInput?: string | undefined;
}

/** Where a check should tell of each run of the machine's code, and where it should stop short of one. */
export interface CheckTracing {
  readonly tellsFrom?: number;
  readonly stuck?: { readonly run: number; readonly message: string };
}

export interface EngineApi {
  outline(): Promise<OrFault<LoadedChart>>;
  /** Plays as many as will go. The page has seen the first `known` of them. */
  play(steps: readonly RecordedStep[], known: number): Promise<PlayResult>;
  scenarioOf(steps: readonly RecordedStep[]): Promise<string>;
  /** A scenario's stanzas, and in a few words what they need beside their inputs. */
  read(text: string): Promise<OrFault<{ linesByStep: StepLines[]; needs: string[] }>>;
  /** Null if the scenario passes. */
  test(text: string): Promise<Fault | null>;
  pathTo(id: string): Promise<Path>;
  check(claims: ClaimsFile, tracing: CheckTracing): Promise<OrFault<CheckResult>>;
}

/** A Worker that is stuck can say nothing, so it says beforehand what it is about to do. */
export interface Listener {
  progress(progress: Progress): void;
  /** Names the guard or action that is running, or none. */
  running(code: string | undefined): void;
}
