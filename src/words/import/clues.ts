import type { Row } from './rows.js';
import { type Source, unclear } from './source.js';
import { any, isPhrase, most, some, wordCount } from './traits.js';

/** Whether a column has the longest part of each word in it, as example sentences do. */
const givesAway = (rows: readonly Row[], clue: number, word: number): boolean =>
  most(rows, ({ cells }) => {
    const parts = cells[word]?.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
    const [longest] = parts.toSorted((a, b) => b.length - a.length);
    return longest && cells[clue]?.toLowerCase().includes(longest);
  });

/** Whether a column reads like definitions: mostly longer than the words, and often phrases. */
export const explains = (rows: readonly Row[], clue: number, word: number): boolean =>
  (rows[0]?.cells[2] ? some : any)(rows, ({ cells }) => isPhrase(cells[clue])) &&
  most(rows, ({ cells }) => wordCount(cells[clue]) > wordCount(cells[word]));

/** Picks the first of these columns as the clue. Throws `unclear` if a later one may have been meant. */
export function clueAmong(
  columns: readonly number[],
  word: number,
  rows: readonly Row[],
  source: Source,
): number {
  const [next = -1, ...later] = columns;
  const isRival = (at: number): boolean =>
    !givesAway(rows, at, word) &&
    (givesAway(rows, next, word) || (explains(rows, at, word) && !explains(rows, next, word)));
  if (source.options.clueColumn !== undefined || !later.some(isRival)) return next;
  const { column = `${word + 1}` } = source.options;
  const ways = columns.slice(0, 5).map((at) => ({ column, clueColumn: `${at + 1}` }));
  throw unclear(source, ways);
}
