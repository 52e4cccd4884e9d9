import type { Chart } from '../model/chart.js';
import type { Frame } from '../run/frame.js';

/** What the page shows and moves through: a run of its own, or a game in a terminal. */
export interface Playback {
  /** Undefined until a machine has loaded. */
  readonly chart: Chart | undefined;
  readonly frames: readonly Frame[];
  readonly index: number;
  /** Outlasts restarts and abandoned branches, since no one run can take every transition. */
  readonly taken: ReadonlySet<string>;
  readonly status: string;
  /** The transition at which a demonstration has just arrived. */
  readonly demonstrated?: string;
  goTo(index: number): void;
  showMe?(id: string): void;
}
