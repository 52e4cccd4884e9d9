import { hasLetter } from '../../game/letters.js';
import { roleOf } from './column-names.js';
import type { Grid } from './grid.js';
import type { Row } from './rows.js';
import { caseOf, meanWords, share, wordCount } from './source.js';

const HEADER_ROWS = 10;
const LEVEL = /^(easy|medium|normal|hard|expert|level ?\d+|week ?\d+|\d+)$/i;
const PLAIN_NAME = /^(word|term|phrase|answer|clue|hint|definition|meaning|category)s?$/i;

const isPlural = (text: string): boolean => /[^su]s$/i.test(text);

/** Whether a heading reads like a category, as `Fruits`, `Hard words` and `Week 2` do. */
export const isCategoryName = (text: string): boolean =>
  isPlural(text) || LEVEL.test(text) || /\d$/.test(text);

/** Whether some cells look like headings of the others: by their case, or by being the only plurals. */
export function standOut(
  headings: readonly string[],
  others: readonly string[],
  trustsCase: boolean,
): boolean {
  const styles = new Set(headings.filter(Boolean).map(caseOf));
  const [style] = styles;
  const byCase =
    styles.size === 1 && style !== 'lower' && share(others, (text) => caseOf(text) === style) < 0.5;
  const byNumber = share(headings, isPlural) >= 0.5 && share(others, isPlural) < 0.15;
  const byLevel = headings.every((text) => LEVEL.test(text));
  return byLevel || (byCase && (trustsCase || byNumber)) || (byNumber && trustsCase && others.length >= 6);
}

function namesLanguages(cells: readonly string[]): boolean {
  const names = cells.filter(hasLetter);
  return names.length >= 2 && names.every((name) => roleOf(name) === 'language');
}

/** The row that names the columns in words we know. */
export function namedHeader({ rows, isTyped, delimiter, source }: Grid): Row | null {
  const isTable = source.isTableFile || (!isTyped && delimiter.cell !== null);
  const isHeader = ({ cells }: Row, at: number): boolean => {
    const roles = cells.filter(Boolean).map(roleOf);
    const isAllKnown = roles.length >= 2 && !roles.includes(null);
    const hasPlainName = cells.some((cell) => PLAIN_NAME.test(cell));
    const below = rows.slice(at + 1);
    if (below.length === 0 && !source.isTableFile) return false;
    // A list can hold such words too, so the further down a row is, or the less like a table, the more it needs.
    if (isAllKnown && hasPlainName && new Set(roles).size >= 2)
      return at === 0 || cells.every((cell) => wordCount(cell) <= 2);
    const isFirst = rows.slice(0, at).every((row) => row.cells.length < cells.length);
    const fits = share(below, (row) => row.cells.length <= cells.length) >= 0.5 || cells.length === 2;
    if (!isFirst || !fits) return false;
    // Cards that teach the names of languages have them in every row.
    if (namesLanguages(cells)) return share(below, (row) => namesLanguages(row.cells)) < 0.5;
    return isTable && (hasPlainName || (isAllKnown && new Set(roles).size >= 2));
  };
  return rows.slice(0, HEADER_ROWS).find(isHeader) ?? null;
}

/** The first row, when it differs from those below as headings do. */
export function plainHeader({ rows, isTyped, delimiter }: Grid): Row | null {
  const [first, ...below] = rows;
  if (!first || below.length < 2 || delimiter.cell === null || meanWords(first.cells) > 3) return null;
  const fits = share(below, ({ cells }) => cells.length <= first.cells.length) >= 0.9;
  return fits &&
    standOut(
      first.cells,
      below.flatMap(({ cells }) => cells.filter(Boolean)),
      !isTyped,
    )
    ? first
    : null;
}

/** The first row, when it has text above a column of numbers. */
export function headerOverNumbers({ rows: [first, ...below], delimiter }: Grid): Row | null {
  const holdsNumbers = (at: number): boolean =>
    share(below, ({ cells }) => /^[\d.]+$/.test(cells[at] ?? '')) >= 0.9;
  const isHeader = first?.cells.some((cell, at) => hasLetter(cell) && holdsNumbers(at));
  return first && isHeader && below.length >= 3 && delimiter.cell !== null ? first : null;
}

/** A first row that names a language is a header, though the rest of it may not say where the words are. */
export function headerWithLanguage({ rows: [first, second] }: Grid): Row | null {
  const hasLanguage = (row?: Row): boolean => row?.cells.some((cell) => roleOf(cell) === 'language') ?? false;
  return first && hasLanguage(first) && !hasLanguage(second) ? first : null;
}
