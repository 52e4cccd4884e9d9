import { hasLetter } from '../game/letters.js';
import { roleOf } from './column-names.js';
import type { Delimiter } from './delimiters.js';
import { eachRow, type Row } from './rows.js';
import { sectionHeadings } from './sections.js';
import { caseOf, meanWords, type Source, share, wordCount } from './source.js';
import type { Table } from './table-reader.js';

/** The sample, seen as rows of cells. */
export interface Grid {
  readonly source: Source;
  readonly delimiter: Delimiter;
  /** The rows with more than one cell. */
  readonly rows: readonly Row[];
  /** True for "a, b" in a file not named as a table: people type that, and programs do not. */
  readonly isTyped: boolean;
}

export interface Column {
  readonly at: number;
  readonly values: readonly string[];
  readonly words: number;
  readonly distinct: number;
}

const MOST_COLUMNS = 100;
const HEADER_ROWS = 10;
const LEVEL = /^(easy|medium|normal|hard|expert|level ?\d+|week ?\d+|\d+)$/i;
const PLAIN_NAME = /^(word|term|phrase|answer|clue|hint|definition|meaning|category)s?$/i;

export function gridOf(source: Source, delimiter: Delimiter): Grid {
  const sampled = new Set(source.sample.map(({ number }) => number));
  const last = source.sample.at(-1);
  const rows: Row[] = [];
  eachRow(source.text.slice(0, (last?.start ?? 0) + 4000), delimiter, (row) => {
    if (sampled.has(row.number) && row.cells.length > 1)
      rows.push({ ...row, cells: row.cells.slice(0, MOST_COLUMNS).map((cell) => cell.trim().slice(0, 400)) });
  });
  const isTyped =
    !source.isTableFile && delimiter.cell === ',' && share(rows, ({ text }) => /^[^,]*, /.test(text)) > 0.5;
  return { source, delimiter, rows, isTyped };
}

/** The columns that mostly hold text. */
export function textColumns(rows: readonly Row[]): Column[] {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, at) => {
    const values = rows.map(({ cells }) => cells[at] ?? '').filter(hasLetter);
    return { at, values, words: meanWords(values), distinct: new Set(values).size };
  }).filter(({ values }) => values.length > rows.length / 2);
}

/** Whether one column reads like the clues of another. */
export function isWordier(clues: Column | undefined, words: Column | undefined): boolean {
  return clues !== undefined && words !== undefined && clues.words >= 2.3 && clues.words >= words.words + 1;
}

export function isRectangular(rows: readonly Row[]): boolean {
  return share(rows, ({ cells }) => cells.length === rows[0]?.cells.length) >= 0.9;
}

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
  const names = cells.filter(Boolean);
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

export function rowsBelow({ rows }: Grid, header: Row | null): readonly Row[] {
  return rows.filter(({ number }) => number > (header?.number ?? 0));
}

export function tableOf({ source, delimiter, rows }: Grid, header: Row | null): Table {
  const lengths = rows.map(({ cells }) => cells.length).sort((a, b) => a - b);
  // Clues with loose commas lengthen some rows, so the true width is among the shorter ones.
  const width = header?.cells.length ?? lengths[Math.floor(lengths.length / 4)] ?? 1;
  return {
    text: source.text,
    delimiter,
    header,
    width,
    firstLine: header ? header.number + 1 : (rows[0]?.number ?? 0),
    sections: sectionHeadings(
      source.text,
      source.sample.filter(({ number }) => number > (header?.number ?? 0)),
      ({ number }) => rows.some((row) => row.number === number),
    ),
  };
}
