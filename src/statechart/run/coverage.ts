import type { Transition } from '../model/structure.js';
import type { Observed } from './observer.js';

export interface Coverage {
  readonly total: number;
  readonly missed: readonly Transition[];
  /** The percentage is rounded down, so that 100 means all. */
  readonly percent: number;
}

/** Every transition of a turn, in every region, in order. */
export function takenIn({ microsteps }: Observed): Transition[] {
  return microsteps.flatMap(({ taken }) => taken);
}

/** `taken` holds transition ids. */
export function coverageOf(all: readonly Transition[], taken: ReadonlySet<string>): Coverage {
  const missed = all.filter(({ id }) => !taken.has(id));
  const share = all.length === 0 ? 1000 : (1000 * (all.length - missed.length)) / all.length;
  return { total: all.length, missed, percent: Math.floor(share) / 10 };
}
