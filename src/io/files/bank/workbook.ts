import { dateToSerial } from 'hucre';
import type { CellValue, Sheet } from 'hucre/xlsx';
import { format } from 'numfmt';
import Papa from 'papaparse';
import { hasLetter } from '../../../game/letters/letters.js';
import { ProblemError, type Reason, type WayToRead } from '../../../game/problem.js';
import { excerpt, tidy } from '../../../game/text.js';
import { columnCalled, namesIn, namesLeft } from '../../../words/chosen-columns.js';
import { hasTwoNames } from '../../../words/import/recognise.js';
import { checkUnpacked, workbookOf } from './workbook-sheets.js';

/** This format shows as each computer's own short date, so the file does not say which number is the month. */
const LOCAL_DATE = /^(m\/d\/yy(yy)?|mm-dd-yy|General)$/;
/** A format such as `[h]:mm` counts from the workbook's own first day, which may be in 1904. */
const DURATION = /\[(h+|m+|s+)\]/i;

function shown(value: CellValue, is1904: boolean, pattern = 'General'): string {
  if (value === null || typeof value === 'string') return value ?? '';
  if (value instanceof Date) {
    const serial = dateToSerial(value, is1904 && DURATION.test(pattern));
    return format(LOCAL_DATE.test(pattern) ? 'yyyy-mm-dd' : pattern, serial, { throws: false });
  }
  if (typeof value === 'number' && pattern === 'General') return String(Number(value.toPrecision(15)));
  return format(pattern, value, { throws: false }).trim();
}

function rowsAsShown({ rows, cells, merges = [] }: Sheet, is1904: boolean): string[][] {
  const texts = rows.map((row, y) =>
    row.map((value, x) => {
      const cell = cells?.get(`${y},${x}`);
      return cell?.type === 'error' ? '' : shown(value, is1904, cell?.style?.numFmt);
    }),
  );
  for (const { startRow, endRow, startCol, endCol } of merges) {
    // A cell that is merged downwards stands beside each of its rows, unless it is a title or a tall header.
    if (startCol !== endCol || (startRow === 0 && endRow === 1)) continue;
    for (const row of texts.slice(startRow + 1, endRow + 1))
      if (row[startCol] === '' && row.some(Boolean)) row[startCol] = texts[startRow]?.[startCol] ?? '';
  }
  return texts;
}

/** Hidden rows are read, with a note, because a filter that was left on must not cost the bank its words. */
function hiddenRowsNote({ rowDefs = new Map() }: Sheet, rows: readonly string[][]): Reason[] {
  const hidden = [...rowDefs].flatMap(([at, row]) => (row.hidden && rows[at]?.some(Boolean) ? at + 1 : []));
  return hidden[0] ? [{ code: 'hidden-rows', facts: { count: hidden.length, first: hidden[0] } }] : [];
}

const keyOf = (name: string): string => tidy(name).toLowerCase();
const isHiddenColumn = ({ columns }: Sheet, at: number): boolean =>
  Boolean(columns?.[at]?.hidden) || columns?.[at]?.width === 0;

/** The hidden columns that have something in them, and that no option names by their number or header. */
function columnsToHide(sheet: Sheet, rows: readonly string[][], way: WayToRead): number[] {
  const { column = '', clueColumn = '' } = way;
  const hidden = [...(rows[0] ?? []).keys()].filter(
    (at) => isHiddenColumn(sheet, at) && rows.some((row) => row[at]),
  );
  const top = rows.slice(0, 10);
  const words = /^(all|headings|rows)$/.test(column) ? [] : namesIn(column, top.flat());
  // If a visible column has the same name as a hidden one, the name means the visible column.
  const headers = [...top.map((row) => namesLeft(row, hidden)), ...top];
  const named = [...words, clueColumn].map((name) =>
    headers.map((row) => columnCalled(name, row)).find((at) => at >= 0),
  );
  return hidden.filter((at) => !named.includes(at));
}

/** The texts on show in each row that has any. */
function wordsOf(sheet: Sheet): string[][] {
  const isWord = (cell: CellValue, at: number): cell is string =>
    typeof cell === 'string' && hasLetter(cell) && !isHiddenColumn(sheet, at);
  return sheet.rows.map((row) => row.filter(isWord)).filter((row) => row.length > 0);
}

/** A sheet with a header is a list. One with a row or two, or whose rows start with sentences, may be notes. */
function kindOf(rows: readonly string[][]): 'headed' | 'words' | 'notes' {
  const top = rows.slice(0, 10);
  if (top.some((cells) => hasTwoNames({ cells }))) return 'headed';
  const sentences = top.filter(([first = '']) => /\S \S+ \S|:$/.test(first));
  return top.length < 3 || sentences.length * 2 >= top.length ? 'notes' : 'words';
}

/** The first visible sheet that has words. Throws `unclear` if a later sheet looks more like a list. */
function firstList(sheets: readonly Sheet[]): Sheet | undefined {
  const filled = sheets.map((sheet) => ({ sheet, rows: wordsOf(sheet) })).filter(({ rows }) => rows[0]);
  const onShow = filled.filter(({ sheet }) => !sheet.hidden && !sheet.veryHidden);
  const [first, ...later] = onShow;
  if (!first) return filled[0]?.sheet;
  const kind = kindOf(first.rows);
  const isRival = ({ rows }: typeof first): boolean =>
    kindOf(rows) === 'headed' ||
    (kind === 'notes' && (kindOf(rows) === 'words' || rows.length > first.rows.length));
  if (kind === 'headed' || !later.some(isRival)) return first.sheet;
  const lines = first.rows.slice(0, 5).map((row) => excerpt(row.join(', '), 70));
  const ways = onShow.slice(0, 20).map(({ sheet }) => ({ sheet: sheet.name }));
  throw new ProblemError({ code: 'unclear', facts: { lines, ways } });
}

function sheetCalled(wanted: string, sheets: readonly Sheet[]): Sheet {
  const found = sheets.find(({ name }) => keyOf(name) === keyOf(wanted));
  if (found) return found;
  const names = excerpt(sheets.map(({ name }) => name).join(', '), 300);
  throw new ProblemError({ code: 'no-such-sheet', facts: { name: wanted, names } });
}

/** One sheet of an `.xlsx` file as CSV. Its hidden columns are left empty, so that the others keep their numbers. */
export async function sheetAsCsv(
  bytes: Buffer,
  way: WayToRead = {},
): Promise<{ sheet: string; otherSheets: string[]; text: string; notes: Reason[] }> {
  const { sheets, dateSystem } = await workbookOf(bytes);
  const found = way.sheet === undefined ? firstList(sheets) : sheetCalled(way.sheet, sheets);
  const rows = found ? rowsAsShown(found, dateSystem === '1904') : [];
  const hidden = found ? columnsToHide(found, rows, way) : [];
  for (const row of rows) for (const at of hidden) row[at] = '';
  const numbers = excerpt(hidden.map((at) => at + 1).join(', '), 100);
  const notes: Reason[] = numbers ? [{ code: 'hidden-columns', facts: { numbers } }] : [];
  // The size is checked again, because many cells can share one long string.
  checkUnpacked(rows.reduce((sum, row) => row.reduce((size, cell) => size + cell.length, sum), 0));
  // Unquoted, these would be taken for a separator, or make a whole row a comment.
  const hashed = new Set(
    rows.flatMap(([first = '', second]) => (second && first.startsWith('#') ? first : [])),
  );
  const quotes = (cell: string): boolean => /[;|\t]/.test(cell) || hashed.has(cell);
  return {
    sheet: found?.name ?? '',
    otherSheets: sheets.filter((one) => one !== found && one.rows[0]).map(({ name }) => name),
    text: Papa.unparse(rows, { newline: '\n', quotes }),
    notes: found ? [...notes, ...hiddenRowsNote(found, rows)] : [],
  };
}
