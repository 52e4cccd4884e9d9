import { Unzip, UnzipInflate, zipSync } from 'fflate';
import { readXlsx, type Workbook } from 'hucre/xlsx';
import { ProblemError } from '../../../game/problem.js';
import { MAX_MEBIBYTES } from '../../../statechart/node/files/read-bytes.js';

/**
 * Bytes unpacked at a time. Deflate packs about a thousand to one, so one step cannot overshoot the limit
 * far.
 */
const STEP = 8 * 1024;

export function checkUnpacked(size: number): void {
  if (size > MAX_MEBIBYTES * 2 ** 20)
    throw new ProblemError({ code: 'unpacks-too-large', facts: { mebibytes: MAX_MEBIBYTES } });
}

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

/**
 * Counts a sheet's cells. The parser fills in all empty cells up to the last, so one far cell could take
 * gigabytes.
 */
function cellsIn(xml: string): number {
  let columns = 1;
  let rows = 0;
  for (const [, letters = '', row] of xml.matchAll(
    /<(?:\w+:)?(?:c|row)\s[^<>]*?\br=["']([A-Z]*)(\d+)[^<>]*>/g,
  )) {
    rows = Math.max(rows, Number(row));
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    columns = Math.max(columns, column);
  }
  return columns * rows;
}

/**
 * Removes what the parser gets wrong. It takes a chart's tab for damage, counts empty cells that only have a
 * style, and adds to a cell's text the phonetic runs that only show above it.
 */
function plainer(part: Buffer): string {
  return part
    .toString('latin1')
    .replaceAll('/relationships/chartsheet"', '/relationships/worksheet"')
    .replace(/<(\w+:)?rPh\s[^<>]*>\s*<\1t\b[^<>]*>[^<]*<\/\1t>\s*<\/\1rPh>/g, '')
    .replace(/<(?:\w+:)?(?:c|row)(?=\s[^<>]*\/>)[^<>]*?\sr=[^<>]*>/g, '');
}

/** Parses an `.xlsx` file. Throws if its sheets would not fit in memory. */
export async function workbookOf(bytes: Buffer): Promise<Workbook> {
  try {
    const parts = unpack(bytes);
    if (!parts['xl/workbook.xml']) throw new ProblemError({ code: 'not-a-list', facts: { kind: 'zip' } });
    let cells = 0;
    for (const [name, part] of Object.entries(parts)) {
      const xml = plainer(part);
      cells += cellsIn(xml);
      parts[name] = Buffer.from(xml, 'latin1');
    }
    checkUnpacked(8 * cells);
    return await readXlsx(zipSync(parts, { level: 0 }), { readStyles: true });
  } catch (error) {
    throw error instanceof ProblemError ? error : new ProblemError({ code: 'not-a-workbook' });
  }
}
