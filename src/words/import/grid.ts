import { hasLetter } from '../../game/letters.js';
import type { Delimiter } from './delimiters.js';
import { eachRow, type Row } from './rows.js';
import { sectionHeadings } from './sections.js';
import { meanWords, type Source, share } from './source.js';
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
/** What databases and spreadsheets write in an empty cell. */
const NO_VALUE = /^(NULL|\\N|#?N\/A)$/;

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
    const values = rows
      .map(({ cells }) => cells[at] ?? '')
      .filter((cell) => hasLetter(cell) && !NO_VALUE.test(cell));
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
