import type { LayoutKind, WayToRead } from '../game/problem.js';
import type { Collector } from './collector.js';
import type { PlainStyle } from './plain.js';

/** Options that override the guess at how to read a file. */
export interface ReadOptions extends Omit<WayToRead, 'sheet'> {
  /** What splits a line. `\n` means that nothing does, `\n\n` that a blank line ends each card, and `alternate` that every second line is a clue. */
  readonly separator?: string;
  /** The column of words: a name or a number from 1, or several joined by `+`. Or `all`, `headings` or `rows`, for every cell. */
  readonly column?: string;
  /** The column of clues: a name or a number from 1. */
  readonly clueColumn?: string;
  /** Only its extension is used, as a hint. */
  readonly fileName?: string;
  /** The text of a hunspell dictionary's `.aff` file. */
  readonly affixes?: string;
}

/** A layout that was recognised in a text, and is ready to read it. */
export interface ListReader {
  readonly kind: LayoutKind;
  /** The columns that make a table's words, from 0. */
  readonly columns?: readonly number[];
  /** The column of a table's clues, from 0, or -1 if it has none. */
  readonly clueColumn?: number;
  /** Why this layout was chosen, worded to follow "because". */
  readonly reason: string;
  /** Present for plain lists, which can be edited in place. */
  readonly style?: PlainStyle;
  /** The number of our format that the text declares. */
  readonly version?: number;
  read(into: Collector): void;
}
