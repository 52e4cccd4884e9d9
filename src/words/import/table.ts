import Papa from 'papaparse';
import type { Entry } from '../../game/entry.js';
import type { Collector } from '../collector.js';
import type { ListReader } from '../layout.js';
import { listStyle, readComment, skipComment } from '../plain.js';
import { type Columns, languageNamed } from './columns.js';
import { sectionsOf } from './decoration.js';
import type { Delimiter } from './delimiters.js';
import { hasTwoNames } from './header.js';
import { headingOf, withoutHtml, withoutMarkup, withoutPadding, withoutUnseen } from './markup.js';
import { eachRow, type Row } from './rows.js';
import type { Source } from './source.js';
import { most, nearlyAll } from './traits.js';

export interface Table {
  readonly source: Source;
  readonly delimiter: Delimiter;
  readonly header: Row | null;
  /** The sample's rows below the header that have more than one cell. */
  readonly rows: readonly Row[];
}

type ReadRow = (row: Row, into: Collector, heading: string | null) => void;

/** A cell of CSV is taken as written. A Markdown table, or one typed by hand, has markup. */
const isLiteral = ({ source, delimiter: { cell }, header }: Table): boolean =>
  source.isCsv || (header !== null && cell !== null && cell !== '|');

/** Reads the rows that hold entries, and reports the titles and headers among them. */
function walk(table: Table, readRow: ReadRow): ListReader['read'] {
  const { source, delimiter, header, rows } = table;
  const firstLine = header ? header.number + 1 : (rows[0]?.number ?? 0);
  const numbers = new Set(rows.map(({ number }) => number));
  const sample = source.sample.filter(({ number }) => number > (header?.number ?? 0));
  const sections = sectionsOf({ ...source, sample }, ({ number }) => numbers.has(number));
  return (into) => {
    let heading: string | null = null;
    const visit = (row: Row): void => {
      const { number, text, cells } = row;
      const isAlone = cells.length === 1;
      const isAbove = number < firstLine;
      if (text === header?.text) return void into.skipHeader(number, text, hasTwoNames(header));
      if ((isAlone || isAbove || /^#\s/.test(text)) && readComment(cells.join(' '), into)) {
        const mayBeEntry = !(isAbove && header) && (!isAlone || /^#\d/.test(text));
        return void (mayBeEntry && skipComment(row, into));
      }
      const name = isAlone ? (sections.get(number) ?? headingOf(text)) : null;
      if (name !== null) heading = name;
      else if (isAbove) into.skip(number, withoutPadding(text), 'it is above the table', !header);
      // The rule under a Markdown table's header.
      else if (!/^[-|:+\s]+$/.test(text)) readRow(row, into, heading);
    };
    eachRow(source.text, delimiter, visit, into);
  };
}

/** Reads one entry a row, or several if the header repeats its columns side by side. */
export function byColumns(table: Table, columns: Columns, reason: string): ListReader {
  const { delimiter, header, rows, source } = table;
  const { word, clue, category, parts = [word] } = columns;
  const names = header?.cells ?? [];
  // Clues with loose commas lengthen some rows, so the true width is among the shorter ones.
  const lengths = rows.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const width = names.length || (lengths[Math.floor(lengths.length / 4)] ?? 1);
  // A spreadsheet makes all rows equally wide, so then any extra cell is a column with no name.
  const widths = new Set([header ?? [], rows].flat().map((row) => row.width));
  const hasMoreColumns =
    Math.max(clue, ...parts) >= width ||
    (widths.size === 1 && (header !== null || Math.max(...lengths) > width));
  const mayRunOn = !hasMoreColumns && (header !== null || clue === width - 1);
  const again = names.indexOf(names[word] || '\0', word + 1) - word;
  const period = again > Math.max(word, clue, category) ? again : Number.POSITIVE_INFINITY;
  // Merged cells are saved with each category on its first row only.
  const named = rows.flatMap(({ cells }) => cells[category] || []);
  const fillsDown =
    most(rows, ({ cells }) => !cells[category]) &&
    rows[0]?.cells[category] &&
    new Set(named).size === named.length;
  // We put an apostrophe before what a spreadsheet would take for a formula.
  const isOurs = /^word( \(.*\))?,clue,category$/.test(names.join());
  const asWritten = (cell: string): string =>
    withoutUnseen(isOurs ? cell.replace(/^'(?='*[-=+@－＝＋＠])/, '') : cell);
  const isNumbered = !isOurs && nearlyAll(rows, ({ cells }, at) => cells[word]?.startsWith(`${at + 1}. `));
  const asWord = isLiteral(table) && !isNumbered ? asWritten : withoutMarkup;
  const asClue = isLiteral(table) ? asWritten : withoutHtml;
  const arePairs = source.isCsv && !header && width === 2 && parts.join() === '0' && clue === 1;
  let above = '';

  const readEntry: ReadRow = ({ number, text, start, cells }, into, heading) => {
    const isLoose = clue >= 0 && (mayRunOn || cells[clue + 1]?.startsWith(' '));
    const extra = isLoose ? Math.max(0, cells.length - width) : 0;
    const cellAt = (at: number): string => (at < 0 ? '' : (cells[at > clue ? at + extra : at] ?? ''));
    if (/^\s*(#N\/A)?$/.test(cellAt(word))) return void into.skip(number, text, 'its word is missing', true);
    const hint = extra > 0 ? cells.slice(clue, clue + extra + 1).join(delimiter.cell ?? ' - ') : cellAt(clue);
    into.skipColumns(cells.toSpliced(clue + 1, extra), [clue, category, ...parts], names);
    above = asWord(cellAt(category).trim()) || (fillsDown && !isOurs ? above : '');
    const offsets = { start, end: start + text.length, lineStart: start, lineEnd: start + text.length };
    into.add(number, asWord(parts.map(cellAt).join(' ')), asClue(hint), above || heading, offsets);
  };
  const read = walk(table, (row, into, heading) => {
    if (row.cells.length <= period) return readEntry(row, into, heading);
    for (let at = 0; at < row.cells.length; at += period) {
      const cells = row.cells.slice(at, at + Math.min(period, width));
      if (cells.some((cell) => cell.trim())) readEntry({ ...row, cells }, into, heading);
    }
  });
  const write = (entry: Entry): string =>
    Papa.unparse([[entry.word, entry.clue ?? []].flat()], { delimiter: delimiter.cell ?? ',' });
  const language = /^words?$/i.test(names[word] ?? 'word') ? null : languageNamed(names[word] ?? '');
  return {
    kind: 'table',
    columns: parts,
    clueColumn: clue,
    reason: `${reason}, split by ${delimiter.name}`,
    style: arePairs && !hasMoreColumns ? { ...listStyle(() => {}), write } : undefined,
    read(into) {
      if (language) into.setLanguage(language);
      read(into);
    },
  };
}

/**
 * Reads every cell as an entry. Its category is its column's heading, or with no header its row's first cell.
 */
export function byCells(table: Table, reason: string): ListReader {
  const clean = isLiteral(table) ? withoutUnseen : withoutMarkup;
  const read = walk(table, ({ number, cells }, into) => {
    for (const [at, cell] of cells.entries()) {
      const category = table.header ? table.header.cells[at] : cells[0];
      if (cell.trim() && (table.header || at > 0)) into.add(number, clean(cell), null, clean(category ?? ''));
    }
  });
  return { kind: table.header ? 'categoryColumns' : 'categoryRows', reason, read };
}
