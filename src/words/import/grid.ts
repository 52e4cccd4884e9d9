import { ProblemError } from '../../game/problem.js';
import { chosenColumns, isChosenByName, namesLeft } from '../chosen-columns.js';
import type { ListReader } from '../layout.js';
import { clueAmong, explains } from './clues.js';
import { type Columns, columnsNamed, languageNamed, roleOf } from './columns.js';
import type { Delimiter } from './delimiters.js';
import { firstRowSign, namedHeader } from './header.js';
import { categoryLines, listSplitBy, notATable, pairs } from './lists.js';
import { fullColumns, type Row, sampleRows } from './rows.js';
import { type Source, unclear } from './source.js';
import { byCells, byColumns, type Table } from './table.js';
import { areHeadings, caseOf, differInScript, isPhrase, most, nearlyAll, some, wordCount } from './traits.js';

const below = (table: Table, header?: Row): Table =>
  header ? { ...table, header, rows: table.rows.filter(({ number }) => number > header.number) } : table;

const isEven = (rows: readonly Row[]): boolean =>
  rows.length > 1 && nearlyAll(rows, ({ cells }) => cells.length === rows[0]?.cells.length);

const isBilingual = (rows: readonly Row[]): boolean =>
  nearlyAll(rows, ({ cells: [a, b, more] }) => !more && differInScript(a, b));

/** The columns that a few short names fill, as categories do. */
const repeating = (rows: readonly Row[]): number[] =>
  fullColumns(rows).filter((at) => {
    const values = rows.flatMap(({ cells }) => cells[at] || []);
    // Of two columns, a word or a translation may repeat a little, so a category must repeat more.
    const mayBePair = rows[0]?.cells.length === 2 && (at === 1 || caseOf(values[0] ?? '') === 'lower');
    const isFew = new Set(values).size <= values.length * (mayBePair ? 1 / 2 : 2 / 3);
    return values.length > 2 && isFew && !most(values, (value) => wordCount(value) > 3);
  });

/** A column that repeats is the category. Of the other full ones, the first is the word and the next its clue. */
function byPosition({ rows, source }: Table, chosen = -1, taken = [chosen]): Columns {
  const categories = repeating(rows).filter((at) => !taken.includes(at));
  const texts = fullColumns(rows).filter((at) => !taken.includes(at) && !categories.includes(at));
  const [word = -1, ...others] = chosen < 0 ? texts : [chosen, ...texts];
  return { word, clue: clueAmong(others, word, rows, source), category: categories.at(-1) ?? -1 };
}

function ask({ source, rows }: Table): Error {
  const full = fullColumns(rows).slice(0, 5);
  const names = full.flatMap((at) => rows[0]?.cells[at] || []);
  const columns = [...full.map((at) => `${at + 1}`), ...names, 'all', 'headings', 'rows'];
  const ways = columns.map((column) => ({ column }));
  return unclear(source, ways);
}

/** Whether the columns hold different things, which the cells of a mere list of words do not. */
function differInKind(rows: readonly Row[]): boolean {
  const full = fullColumns(rows);
  const hasOthers = isEven(rows) && full.length < Math.min(3, rows[0]?.cells.length ?? 0);
  const hasClues = isBilingual(rows) || full.some((at) => explains(rows, at, full[0] ?? 0));
  const categories = repeating(rows).length;
  return hasClues || hasOthers || (categories > 0 && full.length - categories < 5);
}

/** The options choose first, then the header's names, and then the order of the columns. */
function inColumns(table: Table, header: Row | undefined, reason: string, isByNames: boolean): ListReader {
  const body = below(table, header);
  const full = fullColumns(body.rows);
  const [widest = header] = table.rows.toSorted((a, b) => b.cells.length - a.cells.length);
  // A column beyond the header's last has only its number.
  const names = widest?.cells.map((cell, at) => (header ? (header.cells[at] ?? '') : cell)) ?? [''];
  const { parts, clue } = chosenColumns(table.source.options, names);
  // When an article and a noun are joined, the noun is the required column: the named one, else the last full
  // one.
  const isWords = (at: number): boolean => /word|language/.test(roleOf(header?.cells[at] ?? '') ?? '');
  const main = parts.find(isWords) ?? full.findLast((at) => parts.includes(at)) ?? parts[0];
  const named = columnsNamed(namesLeft(header?.cells ?? [], [...parts, clue]), main, full);
  const isNamed = isByNames || named.clue >= 0 || (clue >= 0 && named.category >= 0);
  const found = isNamed ? named : byPosition(body, named.word, [...parts, clue, named.word]);
  if (found.word < 0) throw ask(table);
  const joined = parts.length > 1 ? parts : undefined;
  return byColumns(body, { ...found, parts: joined, clue: clue < 0 ? found.clue : clue }, reason);
}

function asTold(table: Table, known?: Row): ListReader {
  const { rows, source, delimiter } = table;
  const { column, clueColumn } = source.options;
  const reason = `${column === undefined ? '--clue-column' : '--column'} says so`;
  if (clueColumn !== undefined && /^(all|headings|rows)$/.test(column ?? ''))
    throw new ProblemError({ code: 'clue-column-taken' });
  if (column === 'all' || (/^(1|headings)$/.test(column ?? '') && !rows[0] && clueColumn === undefined))
    return listSplitBy(source, delimiter, reason);
  if (column === 'headings') return byCells(below(table, rows[0]), reason);
  if (column === 'rows')
    return delimiter.cell ? byCells(table, reason) : categoryLines(source, delimiter, reason);
  const lines = source.sample.map((line) => ({ ...line, cells: [line.text.trim()], width: 1 }));
  const top = [known ?? [], (rows[0] ? rows : lines).slice(0, 10)].flat();
  const header = top.find(({ cells }) => isChosenByName(source.options, cells)) ?? known;
  // Under headings of categories, the other columns are not this one's clues.
  return inColumns(table, header, reason, firstRowSign(rows, true) === 'categories');
}

/** Short cells of one kind are all words, unless they are so few to a row that they may be translations. */
function allCells(table: Table, isTyped: boolean): ListReader {
  const { rows, delimiter, source } = table;
  const firsts = rows.flatMap(({ cells }) => cells[0] ?? []);
  const rest = rows.flatMap(({ cells }) => cells.slice(1));
  if (!isTyped && rows[1] && nearlyAll(rows, ({ cells }) => cells[3]) && areHeadings(firsts, rest))
    return byCells(table, 'its first column stands out as headings');
  const isGrid = !isTyped && rows.length > 2 && (isEven(rows) || delimiter.cell === '\t');
  const isNarrow = fullColumns(rows).length <= (delimiter.cell === ',' && !source.isCsv ? 2 : 4);
  if (isGrid && isNarrow && source.options.separator === undefined) throw ask(table);
  const list = listSplitBy(source, delimiter, `${delimiter.name} stand between short items`);
  return isGrid || (isEven(rows) && !rows[0]?.cells[2]) ? { ...list, kind: 'cells' } : list;
}

function withoutHeader(table: Table, isTyped: boolean): ListReader {
  const { rows, delimiter, source } = table;
  const startsWith = (start: RegExp): boolean => nearlyAll(rows, ({ cells }) => start.test(cells[1] ?? ''));
  // A numbered list may be printed in two columns.
  if (rows[1] && startsWith(/^[2-9]\d*[.)]\s/)) throw ask(table);
  const isTwoWide = rows.length > 0 && !some(rows, ({ cells }) => cells.length !== 2);
  const mayBePairs = isTwoWide && (source.sample.length > 1 || delimiter.cell === '\t' || source.isCsv);
  const isFull = (rows.length > 1 || mayBePairs) && nearlyAll(source.sample, (_, at) => rows[at]);
  const isRestTheClue = isTwoWide || (delimiter.cell === ',' && explains(rows, 1, 0));
  const isTable = differInKind(rows) && (isEven(rows) || (isFull && (!isTyped || isRestTheClue)));
  if (delimiter.cell === null && !(isTable && repeating(rows).length > 0)) return pairs(source, delimiter);
  // Two short cells are a pair after a tab or a semicolon. After a comma they may be a list, unless one is an ending.
  if (!isTable && !(mayBePairs && (delimiter.cell !== ',' || startsWith(/^[-¨]/))))
    return allCells(table, isTyped);

  const columns = byPosition(table);
  const { word, clue, category } = columns;
  // The clue may stand before its word.
  if (word < 0 || most(rows, ({ cells }) => isPhrase(cells[word]) && wordCount(cells[clue]) === 1))
    throw ask(table);
  // What stands above the first pair may be a title or a word, which only a plain list tells apart.
  const isCsv = source.isCsv && rows[0]?.start === source.sample[0]?.start;
  const arePairs = !isTable || (word === 0 && clue === 1 && category < 0 && isRestTheClue);
  return arePairs && !isCsv
    ? pairs(source, delimiter)
    : byColumns(table, columns, 'its columns differ in kind');
}

/**
 * Decides what a delimited text's cells are: by the options, the header, or their order. Else throws
 * `unclear`.
 */
export function delimited(source: Source, delimiter: Delimiter): ListReader {
  const { options, isCsv } = source;
  const rows = sampleRows(source, delimiter);
  const [first, ...rest] = rows;
  const table = { source, delimiter, rows, header: null };
  // People type "a, b", and programs do not.
  const isTyped = !isCsv && delimiter.cell === ',' && most(rows, (row) => /^[^,]*, /.test(row.text));
  const isTable = !isTyped && delimiter.cell !== null;
  const named = isTable || rows[1] || !source.sample[1] ? namedHeader(rows, isTable, isCsv) : undefined;
  const sign = delimiter.cell || isBilingual(rest) ? firstRowSign(rows, isTable) : null;
  if ((options.column ?? options.clueColumn) !== undefined) {
    const isHeader = sign === 'ambiguous' ? first?.cells[2] && first.cells.some(languageNamed) : sign;
    return asTold(table, named ?? (isHeader ? first : undefined));
  }
  if (named) return inColumns(table, named, `line ${named.number} names the columns`, true);
  const list = delimiter.cell === ',' && isBilingual(rest) ? null : notATable(source, delimiter);
  if (list || !sign || !first) return list ?? withoutHeader(table, isTyped);
  const body = below(table, first);
  const reason = `line ${first.number} stands out as a row of headings`;
  if (sign === 'categories') return byCells(body, reason);
  if (sign === 'headings' && differInKind(rest)) return byColumns(body, byPosition(body), reason);
  if (sign === 'headings' && languageNamed(first.cells[0] ?? ''))
    return inColumns(table, first, reason, true);
  throw ask(table);
}
