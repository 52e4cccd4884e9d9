import type { Collector } from '../collector.js';
import type { Reading } from '../layout.js';
import { readComment } from '../plain.js';
import type { Columns } from './column-names.js';
import type { Delimiter } from './delimiters.js';
import { headingOf, withoutFormatting, withoutMarkup } from './markup.js';
import { eachRow, type Row } from './rows.js';

export interface Table {
  readonly text: string;
  readonly delimiter: Delimiter;
  readonly header: Row | null;
  /** The line of the first row of entries. */
  readonly firstLine: number;
  /** How many cells a row should have. */
  readonly width: number;
  /** The names of unmarked headings, by line number. */
  readonly sections?: ReadonlyMap<number, string>;
}

type ReadRow = (row: Row, into: Collector, heading: string | null) => void;

/** Reads the rows that hold entries, and reports the titles and headers among them. */
export function tableReading(table: Table, layout: string, reason: string, readRow: ReadRow): Reading {
  const { text, delimiter, header, firstLine, sections } = table;
  const read = (into: Collector): void => {
    let heading: string | null = null;
    eachRow(text, delimiter, (row) => {
      const isAlone = row.cells.length === 1;
      if (row.text.trim() === header?.text.trim()) return into.skip(row.number, row.text, 'it is the header');
      if (
        (isAlone || row.number < firstLine || /^#\s/.test(row.text)) &&
        readComment(row.cells.join(' '), into)
      )
        return;
      const name = isAlone ? (sections?.get(row.number) ?? headingOf(row.text)) : null;
      if (name !== null) heading = name;
      else if (row.number < firstLine)
        into.skip(row.number, row.text, 'it is above the table', header === null);
      // The rule under a Markdown table's header.
      else if (!/^[-|:+\s]+$/.test(row.text)) readRow(row, into, heading);
    });
  };
  return { layout: `${layout}, split by ${delimiter.name}`, reason, read };
}

/** One entry a row. */
export function byColumns({ delimiter, width }: Table, { word, clue, category }: Columns): ReadRow {
  return ({ number, text, cells }, into, heading) => {
    // Extra cells are a clue whose commas were not quoted.
    const extra = clue < 0 ? 0 : Math.max(0, cells.length - width);
    const cellAt = (at: number): string => (at < 0 ? '' : (cells[at > clue ? at + extra : at] ?? ''));
    if (cellAt(word).trim() === '') return into.skip(number, text, 'its word is missing', true);
    if (clue < 0 && delimiter.cell === null && cells.length > width)
      return into.skip(number, text, 'it has more parts than the rest', true);
    const clueText =
      extra > 0 ? cells.slice(clue, clue + extra + 1).join(delimiter.cell ?? ' - ') : cellAt(clue);
    into.add(
      number,
      withoutMarkup(cellAt(word)),
      withoutFormatting(clueText),
      withoutMarkup(cellAt(category)) || heading,
    );
  };
}

/** For a category column of merged cells, which names each category only on its first row. */
export function fillingDown(column: number, readRow: ReadRow): ReadRow {
  let category: string | null = null;
  return (row, into) => {
    category = withoutMarkup(row.cells[column]?.trim() ?? '') || category;
    readRow(row, into, category);
  };
}

/** For several tables side by side, each `width` columns on from the last. */
export function sideBySide(width: number, readRow: ReadRow): ReadRow {
  return (row, into, heading) => {
    for (let at = 0; at < row.cells.length; at += width) {
      const cells = row.cells.slice(at, at + width);
      while (cells.at(-1)?.trim() === '') cells.pop();
      if (cells.length > 0) readRow({ ...row, cells }, into, heading);
    }
  };
}

/** Every cell an entry, with the category that `categoryAt` gives. It gives undefined for a cell that is none. */
export function byCells(categoryAt: (row: Row, at: number) => string | null | undefined): ReadRow {
  return (row, into) => {
    for (const [at, cell] of row.cells.entries()) {
      const category = categoryAt(row, at);
      if (category !== undefined && cell.trim() !== '')
        into.add(row.number, withoutMarkup(cell), null, category && withoutMarkup(category));
    }
  };
}
