import type { RecordedStep, StepLines } from '../engine/api.js';
import { tabStore } from '../stored.js';
import type { BrowserStore } from './browser-store.js';

/** A run, and the step on show. An edit may leave steps that cannot be played until another mends them. */
export interface Run {
  readonly steps: readonly RecordedStep[];
  readonly index: number;
  /** The scenario that it came from, until a step is added. */
  readonly scenario?: string | undefined;
  /** The page can make a demonstration again, so it is not kept among the earlier runs. */
  readonly isDemonstration?: boolean;
  /** The first of the steps that the scenario can repeat for ever. */
  readonly loop?: number | undefined;
}

const MOST_EARLIER_RUNS = 20;

export const runOf = (linesByStep: readonly StepLines[]): Run => ({
  steps: linesByStep.map((lines) => ({ lines })),
  index: 0,
});

const isWorthKeeping = ({ steps, isDemonstration }: Run): boolean => steps.length > 1 && !isDemonstration;

/** Forgets where the steps led, since an edited machine may behave differently. */
const withoutOutcomes = (run: Run): Run => ({
  ...run,
  steps: run.steps.map((step) => ({ ...step, outcome: undefined })),
  scenario: undefined,
  loop: undefined,
});

/** The run on show, the runs it replaced, and the transitions that any has taken. They outlast a reload. */
export class Runs {
  current: Run;
  readonly taken: Set<string>;
  /** The latest comes last. */
  #earlier: readonly Run[];
  readonly #store: BrowserStore<{ current: Run; earlier: readonly Run[]; taken: readonly string[] }>;

  constructor(name: string, startLines: StepLines) {
    this.#store = tabStore(name);
    const kept = this.#store.recall();
    this.current = kept?.current ?? runOf([startLines]);
    this.#earlier = kept?.earlier ?? [];
    this.taken = new Set(kept?.taken);
  }

  get previous(): Run | undefined {
    return this.#earlier.at(-1);
  }

  /** Adds the current run to the earlier ones, before it is replaced. */
  archiveCurrent(): void {
    if (isWorthKeeping(this.current))
      this.#earlier = [...this.#earlier, this.current].slice(-MOST_EARLIER_RUNS);
  }

  /** Takes the previous run off the list and puts the current one at the far end, so going back cycles. */
  rotate(): void {
    this.#earlier = [...[this.current].filter(isWorthKeeping), ...this.#earlier.slice(0, -1)];
  }

  forgetOutcomes(): void {
    this.current = withoutOutcomes(this.current);
    this.#earlier = this.#earlier.map(withoutOutcomes);
  }

  keep(): void {
    const { current, taken } = this;
    this.#store.keep({ current, earlier: this.#earlier, taken: [...taken] }, isWorthKeeping(current));
  }
}
