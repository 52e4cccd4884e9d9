import Papa from 'papaparse';
import type { Entry } from '../../game/entry.js';
import type { Collector } from '../collector.js';
import type { Reading } from '../layout.js';
import { listStyle, readComment, skipComment } from '../plain.js';
import { holdsWord } from './clues.js';
import { type Columns, languageNamed, roleOf } from './columns.js';
import { sectionsOf } from './decoration.js';
import type { Delimiter } from './delimiters.js';
import { headingOf, withoutHtml, withoutMarkup, withoutPadding, withoutUnseen } from './markup.js';
import { eachRow, type Row } from './rows.js';
import { most, nearlyAll, type Source } from './source.js';

export interface Table {
  readonly source: Source;
  readonly delimiter: Delimiter;
  readonly header: Row | null;
  /** The sample's rows below the header that have more than one cell. */
  readonly rows: readonly Row[];
}

type ReadRow = (row: Row, into: Collector, heading: string | null) => void;

/** A cell of CSV is taken as written. A Markdown table, or one typed by hand, has markup. */
function isLiteral({ source, delimiter, header }: Table): boolean {
  return source.isCsv || (header !== null && delimiter.cell !== null && delimiter.cell !== '|');
}

/** "betydelsen;meaning" and "Deutsch;German" may as well be the first of the pairs. */
function isSurelyHeader(names: readonly string[], { word, clue }: Columns): boolean {
  const [front = '', back = ''] = [names[word], names[clue]];
  const kindOf = (name: string): string | null =>
    roleOf(name) === 'language' ? languageNamed(name) : roleOf(name);
  return kindOf(front) !== null && (back === '' || (kindOf(back) !== null && kindOf(back) !== kindOf(front)));
}

/** Reads the rows that hold entries, and reports the titles and headers among them. */
function walk(table: Table, isHeaderSure: boolean, readRow: ReadRow): Reading['read'] {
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
      if (text === header?.text) return void into.skipHeader(number, text, isHeaderSure);
      if ((isAlone || isAbove || /^#\s/.test(text)) && readComment(cells.join(' '), into)) {
        const mayBeEntry = !(isAbove && header) && (!isAlone || /^#\d/.test(text));
        return void (mayBeEntry && skipComment(row, into));
      }
      if (number === 1 && /^"?sep=/i.test(text))
        return void into.mention(number, text, 'it names the separator');
      const name = isAlone ? (sections.get(number) ?? headingOf(text)) : null;
      if (name !== null) heading = name;
      else if (isAbove) into.skip(number, withoutPadding(text), 'it is above the table', !header);
      // The rule under a Markdown table's header.
      else if (!/^[-|:+\s]+$/.test(text)) readRow(row, into, heading);
    };
    eachRow(source.text, delimiter, visit, into);
  };
}

/** One entry a row, or several where the header starts over. */
export function byColumns(table: Table, columns: Columns, reason: string): Reading {
  const { delimiter, header, rows, source } = table;
  const { word, clue, category, parts = [word], spareClue = -1 } = columns;
  const names = header?.cells ?? [];
  // Clues with loose commas lengthen some rows, so the true width is among the shorter ones.
  const lengths = rows.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const width = names.length || (lengths[Math.floor(lengths.length / 4)] ?? 1);
  // A spreadsheet makes every row as wide, so what is beyond that width is a column with no name.
  const widths = new Set([header ?? [], rows].flat().map((row) => row.width));
  const hasMoreColumns =
    Math.max(clue, ...parts) >= width ||
    (widths.size === 1 && (header !== null || Math.max(...lengths) > width));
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
    const isLoose = clue >= 0 && (!hasMoreColumns || cells[clue + 1]?.startsWith(' '));
    const extra = isLoose ? Math.max(0, cells.length - width) : 0;
    const cellAt = (at: number): string => (at < 0 ? '' : (cells[at > clue ? at + extra : at] ?? ''));
    if (/^\s*(#N\/A)?$/.test(cellAt(word))) return void into.skip(number, text, 'its word is missing', true);
    if (clue < 0 && delimiter.cell === null && cells.length > width)
      return void into.skip(number, text, 'it has more parts than the rest', true);
    const ownClue =
      extra > 0 ? cells.slice(clue, clue + extra + 1).join(delimiter.cell ?? ' - ') : cellAt(clue);
    const spare = cellAt(spareClue).trim();
    const clueText =
      spare && holdsWord(ownClue, cellAt(word)) && !holdsWord(spare, cellAt(word)) ? spare : ownClue;
    for (let at = 0; at < cells.length - extra; at++)
      if (at !== clue && at !== category && !parts.includes(at) && cellAt(at).trim())
        into.skipColumn(at, names);
    above = asWord(cellAt(category).trim()) || (fillsDown && !isOurs ? above : '');
    const offsets = { start, end: start + text.length, lineStart: start, lineEnd: start + text.length };
    // A pair may have our own notation in its first cell, as in "hic (adverb);here".
    const aside = arePairs ? /^([^()]+) \(([^()]+)\)\s*$/.exec(cellAt(word)) : null;
    const hint = (aside ? `${aside[2]}; ` : '') + asClue(clueText);
    into.add(number, asWord(aside?.[1] ?? parts.map(cellAt).join(' ')), hint, above || heading, offsets);
  };
  const read = walk(table, isSurelyHeader(names, columns), (row, into, heading) => {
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
    reason: `${reason}, split by ${delimiter.name}`,
    style: arePairs && !hasMoreColumns ? { ...listStyle(() => {}), write } : undefined,
    read(into) {
      if (language) into.setLanguage(language);
      read(into);
    },
  };
}

/** Every cell an entry: under its column's heading or its row's first cell. */
export function byCells(table: Table, kind: 'categoryColumns' | 'categoryRows', reason: string): Reading {
  const clean = isLiteral(table) ? withoutUnseen : withoutMarkup;
  const read = walk(table, true, ({ number, cells }, into) => {
    for (const [at, cell] of cells.entries()) {
      const category = kind === 'categoryRows' ? cells[0] : table.header?.cells[at];
      if (cell.trim() !== '' && (at > 0 || kind !== 'categoryRows'))
        into.add(number, clean(cell), null, clean(category ?? ''));
    }
  });
  return { kind, reason, read };
}
