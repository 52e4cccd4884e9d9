import { ProblemError } from '../../../game/problem.js';
import { excerpt } from '../../../game/text.js';
import type { Reading } from '../../layout.js';
import { type Columns, columnsNamed, roleOf } from '../column-names.js';
import {
  type Column,
  type Grid,
  isRectangular,
  isWordier,
  rowsBelow,
  tableOf,
  textColumns,
} from '../grid.js';
import {
  headerOverNumbers,
  headerWithLanguage,
  isCategoryName,
  namedHeader,
  plainHeader,
  standOut,
} from '../headers.js';
import type { Row } from '../rows.js';
import { share } from '../source.js';
import { byCells, byColumns, fillingDown, sideBySide, tableReading } from '../table-reader.js';

/** Whether a column names each category once, on its first row, as merged cells do when saved. */
function isMerged(rows: readonly Row[], column: number): boolean {
  const named = rows.flatMap(({ cells }) => cells[column] || []);
  return (
    Boolean(rows[0]?.cells[column]) && named.length <= rows.length / 2 && new Set(named).size === named.length
  );
}

/** After how many columns the header starts over, or null when it does not. */
function periodOf({ cells }: Row, { word, clue, category }: Columns): number | null {
  const period = cells.findIndex((cell, at) => at > word && cell !== '' && cell === cells[word]) - word;
  return period > Math.max(word, clue, category) ? period : null;
}

function entryRows(grid: Grid, header: Row | null, columns: Columns, reason: string): Reading {
  const table = tableOf(grid, header);
  const layout = `a table with its words in column ${columns.word + 1}`;
  const readRow = byColumns(table, columns);
  const period = header && periodOf(header, columns);
  if (period) return tableReading(table, `${layout} of every ${period}`, reason, sideBySide(period, readRow));
  const fillsDown = isMerged(rowsBelow(grid, header), columns.category);
  return tableReading(table, layout, reason, fillsDown ? fillingDown(columns.category, readRow) : readRow);
}

function categoryColumns(grid: Grid, header: Row, reason: string): Reading {
  const readRow = byCells((_, at) => header.cells[at] ?? null);
  return tableReading(tableOf(grid, header), 'a table with a column per category', reason, readRow);
}

function askForColumn(first: Row | undefined): Error {
  const facts = { columns: first?.cells.length ?? 0, firstRow: excerpt(first?.text ?? '') };
  return new ProblemError({ code: 'unclear-column', facts });
}

const repeats = ({ values, distinct, words }: Column): boolean =>
  values.length >= 3 && distinct <= values.length * 0.67 && words <= 3;

/** Picks columns by what they hold: a category repeats, and a clue has more words. */
function columnsByContent(rows: readonly Row[], chosen = -1): Columns {
  const columns = textColumns(rows).filter(({ at }) => at !== chosen);
  const [category] = columns.filter(repeats).sort((a, b) => b.distinct - a.distinct);
  const [first, second, ...more] = columns.filter((column) => !repeats(column));
  if (chosen >= 0) return { word: chosen, clue: first?.at ?? -1, category: category?.at ?? -1 };
  const [word, clue] = isWordier(first, second)
    ? [second, first]
    : [first, [second, ...more].find((other) => isWordier(other, first)) ?? second];
  return { word: word?.at ?? -1, clue: clue?.at ?? -1, category: category?.at ?? -1 };
}

export function chosenColumn(grid: Grid): Reading | null {
  const { column } = grid.source.options;
  if (column === undefined || column === 'all') return null;
  const reason = '--column says so';
  if (column === 'headings') return grid.rows[0] ? categoryColumns(grid, grid.rows[0], reason) : null;

  const position = ({ cells }: Row): number =>
    cells.findIndex((cell) => cell.toLowerCase() === column.trim().toLowerCase());
  const isNumber = /^\d+$/.test(column);
  const header = isNumber
    ? (namedHeader(grid) ?? plainHeader(grid) ?? headerOverNumbers(grid) ?? headerWithLanguage(grid))
    : (grid.rows.slice(0, 10).find((row) => position(row) >= 0) ?? null);
  const word = isNumber ? Number(column) - 1 : header ? position(header) : -1;
  if (
    grid.rows.length === 0 &&
    (word === 0 || grid.source.sample[0]?.text.trim().toLowerCase() === column.toLowerCase())
  ) {
    const [line] = isNumber ? [] : grid.source.sample;
    return line
      ? entryRows(grid, { ...line, cells: [column] }, { word: 0, clue: -1, category: -1 }, reason)
      : null;
  }
  if (word < 0 || !grid.rows.some(({ cells }) => word < cells.length)) {
    const cells = (namedHeader(grid) ?? grid.rows[0])?.cells ?? [grid.source.sample[0]?.text ?? ''];
    const names = excerpt(cells.map((cell, at) => `${at + 1} (${excerpt(cell, 20)})`).join(', '), 200);
    throw new ProblemError({ code: 'no-such-column', facts: { column, names } });
  }
  // Under headings of categories, the other columns are not this one's clues.
  const isNamed = header?.cells.some((cell) => roleOf(cell) !== null) || header?.cells.length === 2;
  const columns =
    header && isNamed ? columnsNamed(header.cells, word) : columnsByContent(rowsBelow(grid, header), word);
  return entryRows(
    grid,
    header,
    header && !isNamed && header !== headerOverNumbers(grid) ? { ...columns, clue: -1 } : columns,
    reason,
  );
}

export function tableWithHeader(grid: Grid): Reading | null {
  const header = namedHeader(grid);
  if (!header) return null;
  const columns = columnsNamed(header.cells);
  if (columns.word < 0)
    throw new ProblemError({
      code: 'no-word-column',
      facts: { names: excerpt(header.cells.join(', '), 80) },
    });
  return entryRows(grid, header, columns, `line ${header.number} names the columns`);
}

export function tableWithHeadings(grid: Grid): Reading | null {
  const header = plainHeader(grid);
  if (!header) return null;
  const reason = `line ${header.number} stands out as a row of headings`;
  const rows = rowsBelow(grid, header);
  const columns = textColumns(rows);
  const hasRoles = columns.some(
    (column) => repeats(column) || columns.some((other) => isWordier(column, other) && column.words > 2.5),
  );
  const byContent = columnsByContent(rows);
  if (hasRoles && byContent.word >= 0) return entryRows(grid, header, byContent, reason);
  // Even columns under headings that are no categories are more likely words and their translations.
  const isEven = rows.every(({ cells }) => cells.length === header.cells.length && !cells.includes(''));
  const mayTranslate = header.cells.length === 2 || header.cells.some((cell) => roleOf(cell) !== null);
  if (isEven && mayTranslate && !header.cells.some(isCategoryName)) throw askForColumn(header);
  return categoryColumns(grid, header, reason);
}

export function tableWithNumbers(grid: Grid): Reading | null {
  const header = headerOverNumbers(grid);
  if (!header) return null;
  const rows = rowsBelow(grid, header);
  const columns = columnsByContent(rows);
  if (columns.word < 0 || textColumns(rows).filter((column) => !repeats(column)).length > 2)
    throw askForColumn(header);
  return entryRows(grid, header, columns, `line ${header.number} has text above a column of numbers`);
}

export function tableWithoutHeader(grid: Grid): Reading | null {
  const { rows, delimiter, source } = grid;
  const columns = columnsByContent(rows);
  const texts = textColumns(rows);
  if (columns.word < 0 || rows.length < 2 || texts.length > 5) return null;
  if (columns.category >= 0 && (rows.length > 5 || !grid.isTyped || isRectangular(rows))) {
    return entryRows(grid, null, columns, `column ${columns.category + 1} repeats, as a category does`);
  }
  if (delimiter.cell === null || !isRectangular(rows) || source.sample.length > rows.length * 1.5)
    return null;
  const width = rows[0]?.cells.length ?? 0;
  const at = (place: number): Column | undefined => texts.find((column) => column.at === place);
  if (texts.length < width && texts.length <= 2)
    return entryRows(grid, null, columns, 'its other columns hold no text');
  const hasClues =
    isWordier(at(columns.clue), at(columns.word)) &&
    (columns.word > 0 || columns.clue > 1 || (width > 2 && delimiter.cell !== ','));
  return hasClues && (at(columns.word)?.words ?? 0) < 2
    ? entryRows(grid, null, columns, `column ${columns.clue + 1} reads like clues`)
    : null;
}

export function categoryRows(grid: Grid): Reading | null {
  const { rows, delimiter, isTyped } = grid;
  const others = rows.flatMap(({ cells }) => cells.slice(1));
  const areLists =
    delimiter.cell !== null && rows.length >= 2 && share(rows, ({ cells }) => cells.length > 3) > 0.8;
  const texts = textColumns(rows);
  // Even rows that start with a number, or a column that repeats, belong to a table of one entry a row.
  const areRecords =
    (isRectangular(rows) && texts[0]?.at !== 0) || texts.some((column) => column.at > 0 && repeats(column));
  if (
    !areLists ||
    isTyped ||
    areRecords ||
    !standOut(
      rows.map(({ cells }) => cells[0] ?? ''),
      others,
      true,
    )
  )
    return null;
  const readRow = byCells(({ cells }, at) => (at === 0 ? undefined : cells[0]));
  return tableReading(
    tableOf(grid, null),
    'a table with a row per category',
    'its first column stands out as headings',
    readRow,
  );
}

/** Even rows of short cells could be a list, or words and their translations. A wrong guess would be silent. */
export function unclearTable({ rows, delimiter, isTyped, source }: Grid): null {
  const width = rows[0]?.cells.length ?? 0;
  const isEven = rows.length >= 3 && isRectangular(rows) && rows.length >= source.sample.length - 2;
  const looksTabular =
    textColumns(rows).length < width ||
    (delimiter.cell === ',' ? width === 2 || (source.isTableFile && width <= 4) : width <= 4);
  if (
    delimiter.cell === null ||
    !isEven ||
    !looksTabular ||
    isTyped ||
    source.options.separator !== undefined
  )
    return null;
  throw askForColumn(rows[0]);
}
