import { ProblemError } from '../game/problem.js';

const MOST_ENTRIES = 5_000_000;
const MOST_NESTING = 32;

/** These keep any file within a heap of 1 GB. */
export function checkLimits(entries: number, depth = 0): void {
  if (depth > MOST_NESTING) throw new ProblemError({ code: 'too-deep', facts: { most: MOST_NESTING } });
  if (entries > MOST_ENTRIES)
    throw new ProblemError({ code: 'too-many-entries', facts: { most: MOST_ENTRIES } });
}
