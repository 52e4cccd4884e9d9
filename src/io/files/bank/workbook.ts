import { Unzip, UnzipInflate, zipSync } from 'fflate';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import { hasLetter } from '../../../game/letters/letters.js';
import { ProblemError } from '../../../game/problem.js';
import { excerpt, tidy } from '../../../game/text.js';
import { checkSize } from '../read-bytes.js';

/** Deflate packs about a thousand to one, so this much cannot unpack far past the limit. */
const STEP = 8 * 1024;

const checkUnpacked = (size: number): void => checkSize(size, 'unpacks-too-large');

/** Counts the bytes as they come out, since the sizes that a zip file states can be false. */
function unpack(bytes: Buffer): Record<string, Buffer> {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  let failure: Error | undefined;
  const zip = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      failure ??= error ?? undefined;
      size += chunk?.length ?? 0;
      chunks.push(chunk);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) {
    zip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    checkUnpacked(size);
    if (failure) throw failure;
  }
  return Object.fromEntries([...parts].map(([name, chunks]) => [name, Buffer.concat(chunks)]));
}

/** The parser fills in every empty cell up to the last, so one far corner would take gigabytes. */
function cellsIn(xml: string): number {
  let columns = 1;
  let rows = 0;
  for (const [tag, letters = '', row] of xml.matchAll(
    /<(?:\w+:)?(?:c|row)\s[^<>]*?\br=["']([A-Z]*)(\d+)[^<>]*>/g,
  )) {
    rows = Math.max(rows, Number(row));
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    if (!tag.endsWith('/>')) columns = Math.max(columns, column);
  }
  return columns * rows;
}

async function sheetsOf(bytes: Buffer): ReturnType<typeof readWorkbook<number>> {
  try {
    const parts = unpack(bytes);
    if (!parts['xl/workbook.xml']) throw new ProblemError({ code: 'not-a-list', facts: { kind: 'zip' } });
    checkUnpacked(8 * Object.values(parts).reduce((sum, part) => sum + cellsIn(part.toString('latin1')), 0));
    return await readWorkbook(new Blob([zipSync(parts, { level: 0 })]));
  } catch (error) {
    throw error instanceof ProblemError ? error : new ProblemError({ code: 'not-a-workbook' });
  }
}

/** One sheet of an `.xlsx` file as CSV: the one named, or else the first with words. */
export async function sheetAsCsv(
  bytes: Buffer,
  wanted?: string,
): Promise<{ sheet: string; otherSheets: string[]; text: string }> {
  const sheets = await sheetsOf(bytes);
  const found = sheets.find(({ sheet, data }) =>
    wanted === undefined
      ? data.some((row) => row.some((cell) => typeof cell === 'string' && hasLetter(cell)))
      : tidy(sheet).toLowerCase() === tidy(wanted).toLowerCase(),
  );
  const names = excerpt(sheets.map(({ sheet }) => sheet).join(', '), 300);
  if (!found && wanted !== undefined)
    throw new ProblemError({ code: 'no-such-sheet', facts: { name: wanted, names } });
  const rows = (found?.data ?? []).map((row) =>
    row.map((cell) =>
      cell instanceof Date
        ? cell.toISOString().slice(0, 10)
        : typeof cell === 'boolean'
          ? String(cell).toUpperCase()
          : String(cell ?? ''),
    ),
  );
  // Many cells can share one long string.
  checkUnpacked(rows.reduce((sum, row) => row.reduce((size, cell) => size + cell.length, sum), 0));
  const quotes = (cell: string): boolean => /[;|\t]/.test(cell);
  const otherSheets = sheets.filter((one) => one !== found && one.data[0]).map(({ sheet }) => sheet);
  return { otherSheets, sheet: found?.sheet ?? '', text: Papa.unparse(rows, { newline: '\n', quotes }) };
}
