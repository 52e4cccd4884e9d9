import { isUtf8 } from 'node:buffer';

/** A file's text, and what is needed to write it back as it was. */
export interface Decoded {
  readonly text: string;
  readonly encoding: string;
  readonly hasBom: boolean;
}

const BOM = '\ufeff';

/** Keyed by the first bytes, read as Latin-1. */
const BOMS: Record<string, string> = {
  '\xef\xbb\xbf': 'utf-8',
  '\xff\xfe\0\0': 'utf-32le',
  '\0\0\xfe\xff': 'utf-32be',
  '\xff\xfe': 'utf-16le',
  '\xfe\xff': 'utf-16be',
};

const NOT_TEXT: Record<string, string> = {
  'PK\x03\x04': 'a spreadsheet, a document or a zip archive',
  '\xd0\xcf\x11\xe0': 'a spreadsheet or a document',
  '%PDF-': 'a PDF',
  '{\\rtf': 'a rich text document',
  '\x1f\x8b': 'compressed',
};

function lookUp(table: Record<string, string>, bytes: Buffer): string | undefined {
  const head = bytes.toString('latin1', 0, 8);
  return Object.entries(table).find(([start]) => head.startsWith(start))?.[1];
}

function notText(kind: string): Error {
  return new Error(`It is ${kind}, not plain text. Save it as CSV or text first.`);
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: text has none of these; escape is left out, as logs have it
const NEVER_IN_TEXT = /[\0-\x08\x0e-\x19\x1c-\x1f\ue000-\uf8ff\ufffd-\uffff]|\p{Cs}|\p{Cn}/gu;

function shareOf(pattern: RegExp, text: string): number {
  return (text.match(pattern)?.length ?? 0) / Math.max(1, text.length);
}

/** UTF-16 with no BOM shows as many control bytes, even when they happen to be valid UTF-8. */
function sniffUtf16(bytes: Buffer): string | undefined {
  const head = bytes.subarray(0, 4096);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: as above
  if (shareOf(/[\0-\x08\x0e-\x19\x1c-\x1f]/g, head.toString('latin1')) < 0.05 || head.length < 2)
    return undefined;
  const even = Buffer.from(head.subarray(0, head.length & ~1));
  const readings = { 'utf-16le': even.toString('utf16le'), 'utf-16be': even.swap16().toString('utf16le') };
  // In the wrong byte order every separator and small alphabet turns into a scatter of CJK.
  const [best] = Object.entries(readings)
    .map(([encoding, text]) => ({
      encoding,
      junk: shareOf(NEVER_IN_TEXT, text),
      fit: shareOf(/[\t-\u06ff]/g, text),
    }))
    .filter(({ junk, fit }) => junk < 0.01 && fit >= 0.1 && bytes.length % 2 === 0)
    .sort((a, b) => b.fit - a.fit);
  // A short UTF-8 list with a stray control character is still text.
  const isText = isUtf8(bytes) && head.filter((byte) => byte < 9).length < head.length / 5;
  if (best || isText) return best?.encoding;
  throw notText('a binary file');
}

async function decodeAs(bytes: Buffer, encoding: string): Promise<string> {
  if (/^utf-?8$/i.test(encoding)) return bytes.toString('utf8');
  return (await import('./legacy-encodings.js')).decodeLegacy(bytes, encoding);
}

/** Decodes as told, else by the BOM, else by what the bytes fit. Throws rather than garble letters. */
export async function decode(bytes: Buffer, told?: string): Promise<Decoded> {
  const kind = lookUp(NOT_TEXT, bytes);
  if (kind) throw notText(kind);
  const encoding =
    told ??
    lookUp(BOMS, bytes) ??
    sniffUtf16(bytes) ??
    (isUtf8(bytes) ? 'utf-8' : (await import('./legacy-encodings.js')).guessLegacy(bytes));
  const text = await decodeAs(bytes, encoding);
  const hasBom = text.startsWith(BOM);
  return { text: hasBom ? text.slice(1) : text, encoding, hasBom };
}

export async function encode({ text, encoding, hasBom }: Decoded): Promise<Buffer> {
  const whole = hasBom ? BOM + text : text;
  if (/^utf-?8$/i.test(encoding)) return Buffer.from(whole);
  return (await import('./legacy-encodings.js')).encodeLegacy(whole, encoding);
}
