import { firstWord } from '../../statechart/scenario/syntax.js';
import { NOTHING_DUE } from './port-lines.js';

/** A line of one of these kinds stays in force until the next, so a recording need not repeat it. */
const KINDS = ['language', 'bank', 'record', 'total'];

/** The lines now in force, by their kind. */
export type LinesInForce = Readonly<Record<string, string>>;

/** Drops the lines that are already in force. Returns the rest, and what is in force after them. */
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
