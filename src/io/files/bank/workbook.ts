import { dateToSerial } from 'hucre';
import type { CellValue, Sheet } from 'hucre/xlsx';
import { format } from 'numfmt';
import Papa from 'papaparse';
import { hasLetter } from '../../../game/letters/letters.js';
import { ProblemError, type Reason } from '../../../game/problem.js';
import { excerpt, tidy } from '../../../game/text.js';
import { checkUnpacked, sheetsOf } from './workbook-sheets.js';

/** This format shows as each computer's own short date, so the file does not say which number is the month. */
const LOCAL_DATE = /^(m\/d\/yy(yy)?|mm-dd-yy|General)$/;

function shown(value: CellValue, pattern = 'General'): string {
  if (value === null || typeof value === 'string') return value ?? '';
  if (value instanceof Date)
    return format(LOCAL_DATE.test(pattern) ? 'yyyy-mm-dd' : pattern, dateToSerial(value), { throws: false });
  if (typeof value === 'number' && pattern === 'General') return String(Number(value.toPrecision(15)));
  return format(pattern, value, { throws: false }).trim();
}

function rowsAsShown({ rows, cells, merges = [] }: Sheet): string[][] {
  const texts = rows.map((row, y) =>
    row.map((value, x) => shown(value, cells?.get(`${y},${x}`)?.style?.numFmt)),
  );
  for (const { startRow, endRow, startCol, endCol } of merges) {
    // A cell that is merged downwards stands beside each of its rows, unless it is a title or a tall header.
    if (startCol !== endCol || (startRow === 0 && endRow === 1)) continue;
    for (const row of texts.slice(startRow + 1, endRow + 1))
      if (row[startCol] === '' && row.some(Boolean)) row[startCol] = texts[startRow]?.[startCol] ?? '';
  }
  return texts;
}

/** A filter hides rows too, and one that was left on must not cost the bank its words. */
function hiddenRowsNote({ rowDefs = new Map() }: Sheet, rows: readonly string[][]): Reason[] {
  const hidden = [...rowDefs].flatMap(([at, row]) => (row.hidden && rows[at]?.some(Boolean) ? at + 1 : []));
  return hidden[0] ? [{ code: 'hidden-rows', facts: { count: hidden.length, first: hidden[0] } }] : [];
}

const hasWords = ({ rows }: Sheet): boolean =>
  rows.some((row) => row.some((cell) => typeof cell === 'string' && hasLetter(cell)));

function sheetToRead(sheets: readonly Sheet[], wanted?: string): Sheet | undefined {
  if (wanted === undefined)
    return (
      sheets.find((sheet) => !sheet.hidden && !sheet.veryHidden && hasWords(sheet)) ?? sheets.find(hasWords)
    );
  const found = sheets.find(({ name }) => tidy(name).toLowerCase() === tidy(wanted).toLowerCase());
  if (found) return found;
  const names = excerpt(sheets.map(({ name }) => name).join(', '), 300);
  throw new ProblemError({ code: 'no-such-sheet', facts: { name: wanted, names } });
}

/** One sheet of an `.xlsx` file as CSV: the one named, or else the first on show that has words. */
export async function sheetAsCsv(
  bytes: Buffer,
  wanted?: string,
): Promise<{ sheet: string; otherSheets: string[]; text: string; notes: Reason[] }> {
  const sheets = await sheetsOf(bytes);
  const found = sheetToRead(sheets, wanted);
  const rows = found ? rowsAsShown(found) : [];
  // Many cells can share one long string.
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
    notes: found ? hiddenRowsNote(found, rows) : [],
  };
}
