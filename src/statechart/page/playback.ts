import type { Chart } from '../model/chart.js';
import type { Frame } from '../run/frame.js';

/** What the page shows and steps through: a run of its own, or a program that is running in a terminal. */
export interface Playback {
  /** Undefined until a machine has loaded. */
  readonly chart: Chart | undefined;
  readonly frames: readonly Frame[];
  readonly index: number;
  /** The ids of the transitions taken. They outlast restarts and going back, as no run takes them all. */
  readonly taken: ReadonlySet<string>;
  readonly status: string;
  /** The transition at which a demonstration has just arrived. */
  readonly demonstrated?: string | undefined;
  /** Whether the last thing that the user asked for was a demonstration. */
  readonly isDemonstrating?: boolean;
  /** The first of the frames that form a loop, which a demonstration plays round and round. */
  readonly loop?: number | undefined;
  goTo(index: number): void;
}
