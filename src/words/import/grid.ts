import { hasLetter } from '../../game/letters/letters.js';
import { ProblemError } from '../../game/problem.js';
import type { Reading } from '../layout.js';
import { chosenColumns, columnCalled, namesIn, namesLeft } from './chosen.js';
import { withBestClue } from './clues.js';
import { type Columns, columnsNamed, languageNamed, roleOf } from './columns.js';
import type { Delimiter } from './delimiters.js';
import { firstRowSign, namedHeader, signsApart, startsInOtherScript } from './header.js';
import { categoryLines, listSplitBy, notATable, pairs } from './lists.js';
import { eachRow, type Row } from './rows.js';
import {
  caseOf,
  differInScript,
  most,
  NEARLY_ALL,
  nearlyAll,
  SAMPLE,
  type Source,
  some,
  unclear,
  wordCount,
} from './source.js';
import { byCells, byColumns, type Table } from './table.js';

/** A column that mostly holds text, with the mean number of words in a cell. */
type Column = Readonly<{ at: number; words: number; repeats: boolean }>;

const below = (table: Table, header?: Row): Table =>
  header ? { ...table, header, rows: table.rows.filter(({ number }) => number > header.number) } : table;

const isEven = ({ rows }: Table): boolean =>
  rows.length > 1 && nearlyAll(rows, ({ cells }) => cells.length === rows[0]?.cells.length);

function textColumns({ rows }: Table): Column[] {
  return Array.from({ length: Math.max(0, ...rows.map(({ cells }) => cells.length)) }).flatMap((_, at) => {
    const values = rows
      .map(({ cells }) => cells[at] ?? '')
      .filter((cell) => hasLetter(cell) && cell !== 'NULL');
    const words = wordCount(values.join(' ')) / values.length;
    // Of two columns, a word or a translation may repeat a little, so a category must repeat more.
    const mayBePair = rows[0]?.cells.length === 2 && (at === 1 || caseOf(values[0] ?? '') === 'lower');
    const share = mayBePair ? 1 / 2 : 2 / 3;
    const repeats = values.length > 2 && new Set(values).size <= values.length * share && words <= 3;
    return values.length > rows.length / 2 ? { at, words, repeats } : [];
  });
}

/** Whether one column reads like the clues of another. */
const explains = (clues?: Column, words?: Column): boolean =>
  !!clues && !!words && clues.words >= Math.max(2.3, words.words + 1);

/** The columns by what they hold. They are sure when a clue or a category stands out, or few hold text. */
function byLook(table: Table, chosen = -1, taken = [chosen]): Columns & { isSure: boolean } {
  const texts = textColumns(table).filter(({ at }) => !taken.includes(at));
  const category = texts.findLast(({ repeats }) => repeats)?.at ?? -1;
  const [first, second, ...more] = texts.filter(({ repeats }) => !repeats);
  if (chosen >= 0) return { word: chosen, clue: first?.at ?? -1, category, isSure: true };
  const word = explains(first, second) && (second?.words ?? 0) < 2 ? second : first;
  // Among many columns, one may be wordier by chance.
  const isClear = (other?: Column): boolean =>
    texts.length < 3 || (other?.words ?? 0) >= (word?.words ?? 0) * 2;
  const clue = [first, second, ...more].find((other) => explains(other, word) && isClear(other));
  const hasOthers = isEven(table) && texts.length < (table.rows[0]?.cells.length ?? 0) && texts.length <= 2;
  const isSure =
    word !== undefined && (clue !== undefined || hasOthers || (category >= 0 && more.length < 3));
  return withBestClue(
    { word: word?.at ?? -1, clue: (clue ?? second)?.at ?? -1, category, isSure },
    table.rows,
  );
}

const isBilingual = ({ rows }: Table): boolean =>
  nearlyAll(rows, ({ cells: [a, b, more] }) => !more && differInScript(a, b));

function ask(table: Table): Error {
  const indexes = textColumns(table).flatMap(({ at }, rank) => (rank < 5 ? at : []));
  const names = indexes.map((at) => table.rows[0]?.cells[at] ?? '').filter(hasLetter);
  const ways = [...indexes.map((at) => `${at + 1}`), ...names, 'all', 'headings', 'rows'].map((column) => ({
    column,
  }));
  return unclear(table.source, ways);
}

/** Reads the columns that the options name, and finds the rest as usual. */
function inChosenColumns(table: Table, known: Row | undefined, reason: string): Reading {
  const { rows, source } = table;
  const { column, clueColumn } = source.options;
  const lines = rows[0]
    ? rows
    : source.sample.map((line) => ({ ...line, cells: [line.text.trim()], width: 1 }));
  const hasName = ({ cells }: Row): boolean =>
    [...namesIn(column ?? '', cells), clueColumn ?? ''].some(
      (name) => /[^\d\s]/.test(name) && columnCalled(name, cells) >= 0,
    );
  const header = known && hasName(known) ? known : (lines.slice(0, 10).find(hasName) ?? known);
  const body = below(table, header);
  const [widest] = lines.toSorted((a, b) => b.cells.length - a.cells.length);
  // A column beyond the header's last has only its number.
  const names = widest?.cells.map((cell, at) => (header ? (header.cells[at] ?? '') : cell)) ?? [];
  const { parts, clue } = chosenColumns(source.options, names);
  // Of an article and its noun, a row cannot lack the noun: the one that is named, or else varies most.
  const variety = (at: number): number => new Set(body.rows.flatMap(({ cells }) => cells[at] || [])).size;
  const isWords = (at: number): boolean => /word|language/.test(roleOf(header?.cells[at] ?? '') ?? '');
  const main = parts.find(isWords) ?? parts.toSorted((a, b) => variety(a) - variety(b)).at(-1) ?? -1;
  const taken = [...parts, clue];
  const named = columnsNamed(namesLeft(header?.cells ?? [], taken), main);
  // Under headings of categories, the other columns are not this one's clues.
  const isNamed =
    named.word >= 0 &&
    (named.clue >= 0 || firstRowSign(rows, true) === 'categories' || (clue >= 0 && named.category >= 0));
  const found = isNamed ? named : byLook(body, named.word, [...taken, named.word]);
  if (found.word < 0) throw ask(table);
  const columns = { ...found, parts: parts[1] === undefined ? undefined : parts };
  return byColumns(
    body,
    clue < 0 ? withBestClue(columns, body.rows, header?.cells) : { ...columns, clue, spareClue: undefined },
    reason,
  );
}

function asTold(table: Table, known?: Row): Reading {
  const { rows, source, delimiter } = table;
  const { column, clueColumn } = source.options;
  const reason = `${column === undefined ? '--clue-column' : '--column'} says so`;
  if (clueColumn !== undefined && /^(all|headings|rows)$/.test(column ?? ''))
    throw new ProblemError({ code: 'clue-column-taken' });
  if (column === 'all' || (column === '1' && !rows[0] && clueColumn === undefined))
    return listSplitBy(source, delimiter, reason);
  if (column === 'headings') return byCells(below(table, rows[0]), 'categoryColumns', reason);
  if (column === 'rows')
    return delimiter.cell ? byCells(table, 'categoryRows', reason) : categoryLines(source, delimiter, reason);
  return inChosenColumns(table, known, reason);
}

function byHeader(table: Table, header: Row): Reading {
  const body = below(table, header);
  const columns = columnsNamed(header.cells);
  if (columns.word < 0) throw ask(table);
  return byColumns(
    body,
    withBestClue(columns, body.rows, header.cells),
    `line ${header.number} names the columns`,
  );
}

function withoutHeader(table: Table, isTyped: boolean): Reading {
  const { rows, delimiter, source } = table;
  const columns = byLook(table);
  const width = rows[0]?.cells.length ?? 0;
  const isPairs = rows.length > 0 && !some(rows, ({ cells }) => cells.length !== 2);
  const startsWith = (start: RegExp): boolean => nearlyAll(rows, ({ cells }) => start.test(cells[1] ?? ''));
  // Two short cells are a pair after a tab or a semicolon. After a comma they may be a list,
  // unless one is an ending or in another script.
  const isPaired =
    isPairs &&
    (source.sample.length > 1 || delimiter.cell === '\t' || source.isCsv) &&
    (delimiter.cell !== ',' || (!rows[1] && columns.isSure) || startsWith(/^[-¨]/) || isBilingual(table));
  // A numbered list may be printed in two columns.
  if (rows[1] && startsWith(/^[2-9]\d*[.)]\s/)) throw ask(table);
  const isWordFirst = columns.word === 0 && columns.clue === 1 && columns.category < 0;
  const isFull = rows.length > 1 && rows.length >= source.sample.length * NEARLY_ALL;
  const isSure =
    columns.isSure && (isEven(table) || (isFull && (isWordFirst || (!isTyped && rows.length > 3))));
  // What stands above the first pair may be a title or a word, which only a plain list tells apart.
  const isCsv = source.isCsv && rows[0]?.start === source.sample[0]?.start;
  const isPlain = !isCsv && (isSure ? isWordFirst && (isPairs || delimiter.cell === ',') : isPaired);
  if (isPlain || (delimiter.cell === null && !(isSure && columns.category >= 0)))
    return pairs(source, delimiter);
  if (isSure || (isPaired && columns.word >= 0))
    return byColumns(table, columns, 'its columns differ in kind');

  const firsts = rows.flatMap(({ cells }) => cells[0] ?? []);
  const rest = rows.flatMap(({ cells }) => cells.slice(1));
  const signs = signsApart(firsts, rest);
  if (!isTyped && rows[1] && nearlyAll(rows, ({ cells }) => cells[3]) && (signs.byCase || signs.byName))
    return byCells(table, 'categoryRows', 'its first column stands out as headings');
  const isGrid = isEven(table) && !isTyped && rows.length > 2;
  const isTold = source.options.separator !== undefined && !/^"?sep=/i.test(source.text);
  if (isGrid && !isTold && width <= (delimiter.cell === ',' && !source.isCsv ? 2 : 4)) throw ask(table);
  const list = listSplitBy(source, delimiter, `${delimiter.name} stand between short items`);
  return isGrid || (isEven(table) && isPairs) ? { ...list, kind: 'cells' } : list;
}

/** Decides what the cells of a delimited text are: as told, by its header, or by their look. Else it asks. */
export function delimited(source: Source, delimiter: Delimiter): Reading {
  const { sample, text, options } = source;
  const rows: Row[] = [];
  eachRow(text.slice(0, (sample.at(-1)?.start ?? 0) + SAMPLE.lineLength), delimiter, (row) => {
    const cells = row.cells.slice(0, 100).map((cell) => cell.trim().slice(0, 400));
    if (cells.length > 1 && sample.some(({ start }) => start === row.start)) rows.push({ ...row, cells });
  });
  const table = { source, delimiter, rows, header: null };
  // People type "a, b", and programs do not.
  const isTyped = !source.isCsv && delimiter.cell === ',' && most(rows, (row) => /^[^,]*, /.test(row.text));
  const isTable = !isTyped && delimiter.cell !== null;
  const named = isTable || rows[1] || !sample[1] ? namedHeader(rows, isTable, source.isCsv) : undefined;
  const sign = delimiter.cell && !named ? firstRowSign(rows, isTable) : null;
  const body = below(table, rows[0]);
  const isOverPairs = sign !== 'categories' && startsInOtherScript(rows) && isBilingual(body);
  const isHeaded = isOverPairs || (sign !== null && !(sign === 'doubt' && rows[0]?.cells.length === 2));
  if ((options.column ?? options.clueColumn) !== undefined)
    return asTold(table, named ?? (isHeaded ? rows[0] : undefined));
  if (named) return byHeader(table, named);
  const reason = `line ${rows[0]?.number} stands out as a row of headings`;
  if (isOverPairs) return byColumns(body, { word: 0, clue: 1, category: -1 }, reason);
  const list = delimiter.cell === ',' && isBilingual(table) ? null : notATable(source, delimiter);
  if (list || !sign) return list ?? withoutHeader(table, isTyped);
  const columns = byLook(body);
  if (columns.isSure && sign === 'headings') return byColumns(body, columns, reason);
  if (sign === 'categories') return byCells(body, 'categoryColumns', reason);
  if (sign === 'headings' && rows[0] && languageNamed(rows[0].cells[0] ?? ''))
    return byHeader(table, rows[0]);
  throw ask(table);
}
