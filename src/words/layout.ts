import { ProblemError } from '../game/problem.js';
import type { Collector } from './collector.js';
import type { PlainStyle } from './plain.js';

/** How to read a file, where the guess is not wanted. */
export interface ReadOptions {
  /** What splits a line. `\n` means that nothing does. */
  readonly separator?: string;
  /** The column of words: a name, a number from 1, `all` for every cell, or `headings` for a column per category. */
  readonly column?: string;
  /** Only its extension is used, as a hint. */
  readonly fileName?: string;
}

/** A layout that was recognised in a text, and is ready to read it. */
export interface Reading {
  readonly layout: string;
  /** Why this layout was chosen, worded to follow "because". */
  readonly reason: string;
  /** Present for plain lists, which can be edited in place. */
  readonly style?: PlainStyle;
  read(into: Collector): void;
}

const MAX_NESTING = 32;

export function checkNesting(depth: number): void {
  if (depth > MAX_NESTING) throw new ProblemError({ code: 'too-deep', facts: { most: MAX_NESTING } });
}
