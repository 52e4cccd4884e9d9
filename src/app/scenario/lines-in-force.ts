import { firstWord } from '../../statechart/scenario/syntax.js';
import { NOTHING_DUE } from './port-lines.js';

/** These lines hold until the next of their kind, so a recording need not repeat them. */
const KINDS = ['language', 'bank', 'record', 'total'];

/** The lines that hold now, by their kind. */
export type LinesInForce = Readonly<Record<string, string>>;

/** Gives the lines less those that already hold, and what holds after them. */
export function withoutRepeats(
  all: readonly string[],
  before: LinesInForce,
): { lines: string[]; inForce: LinesInForce } {
  const inForce = { ...before };
  const lines: string[] = [];
  for (const line of all) {
    const [kind] = firstWord(line);
    if (inForce[kind] !== line) lines.push(line);
    // This line fails one deal, and then holds no longer.
    if (line === NOTHING_DUE) delete inForce[kind];
    else if (KINDS.includes(kind)) inForce[kind] = line;
  }
  return { lines, inForce };
}
