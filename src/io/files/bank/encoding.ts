import { isUtf8 } from 'node:buffer';
import { type FileKind, ProblemError } from '../../../game/problem.js';

/** A file's text, and what is needed to write it back as it was. */
export interface Decoded {
  readonly text: string;
  readonly encoding: string;
  readonly hasBom: boolean;
  /** Whether nothing but the look of its bytes named the encoding. */
  readonly isGuess: boolean;
}

const BOM = '\ufeff';

/** What a file declares itself to be by its first bytes, read as Latin-1. */
const BOMS: Record<string, string> = {
  '\xef\xbb\xbf': 'utf-8',
  '\xff\xfe\0\0': 'utf-32le',
  '\0\0\xfe\xff': 'utf-32be',
  '\xff\xfe': 'utf-16le',
  '\xfe\xff': 'utf-16be',
};
const NOT_TEXT: Record<string, FileKind> = {
  'PK\x03\x04': 'zip',
  '\xd0\xcf\x11\xe0': 'office',
  '%PDF-': 'pdf',
  '{\\rtf': 'rtf',
  '\x1f\x8b': 'compressed',
};

/** What jschardet may choose from. */
const CANDIDATES =
  'ascii utf-8 utf-16-le utf-16-be utf-32-le utf-32-be cp1252 cp1250 iso8859-2 cp1251 koi8-r cp1253 cp1255 cp1256 cp874 cp932 euc-jp gb18030 big5 cp949';

/** These must be twice as likely as the next. On equal terms they take one short French list in eight. */
const WEIGHTS: Record<string, number> = { 'Windows-1250': 0.5, 'ISO-8859-2': 0.5 };

/** Each is large, and plain UTF-8 needs neither. */
const iconv = async (): Promise<typeof import('iconv-lite')> => (await import('iconv-lite')).default;
const jschardet = (): Promise<typeof import('jschardet')> => import('jschardet');

function declared<Value>(table: Record<string, Value>, bytes: Buffer): Value | undefined {
  const head = bytes.toString('latin1', 0, 8);
  return Object.entries(table).find(([start]) => head.startsWith(start))?.[1];
}

/** The encoding that a label names, as browsers read it (`latin1` is Windows-1252), else as iconv-lite does. */
export async function encodingNamed(label: string): Promise<string | null> {
  let name = label.toLowerCase().replace(/-([bl]e)$/, '$1');
  try {
    // Only iconv-lite's `utf-16` takes its byte order from the file.
    if (name !== 'utf-16') name = new TextDecoder(label).encoding.replace(/^x-/, '');
  } catch {}
  // iconv-lite also takes Node's base64 and hex, which are not character sets.
  return (await iconv()).encodingExists(name) && !/base64|hex/.test(name) ? name : null;
}

async function detect(bytes: Buffer): Promise<string | null> {
  // UTF-16 is often valid UTF-8 too, but for its NULs.
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf-8';
  const found = (await jschardet()).detectAll(bytes, { detectEncodings: CANDIDATES.split(' ') });
  const odds = ({ encoding, confidence }: (typeof found)[number]): number =>
    confidence * (WEIGHTS[encoding ?? ''] ?? 1);
  const { encoding } = found.toSorted((a, b) => odds(b) - odds(a))[0] ?? {};
  return encoding ? encodingNamed(encoding) : isUtf8(bytes) ? 'utf-8' : null;
}

/** Decodes as told, else by the BOM or an XML declaration, else as jschardet finds. */
export async function decode(bytes: Buffer, told?: string): Promise<Decoded> {
  const kind = declared(NOT_TEXT, bytes);
  const [, label] = /^<\?xml[^>]* encoding=["'](?!utf)([\w-]+)/i.exec(bytes.toString('latin1', 0, 100)) ?? [];
  const named =
    told ?? declared(BOMS, bytes) ?? (label && !isUtf8(bytes) ? await encodingNamed(label) : null);
  const encoding = kind ? null : (named ?? (await detect(bytes)));
  if (encoding === null) throw new ProblemError({ code: 'not-a-list', facts: { kind: kind ?? 'binary' } });
  const text =
    encoding === 'utf-8' ? bytes.toString() : (await iconv()).decode(bytes, encoding, { stripBOM: false });
  const hasBom = text.startsWith(BOM);
  return { text: hasBom ? text.slice(1) : text, encoding, hasBom, isGuess: named === null };
}

export async function encode({ text, encoding, hasBom }: Decoded): Promise<Buffer> {
  const whole = hasBom ? BOM + text : text;
  return encoding === 'utf-8'
    ? Buffer.from(whole)
    : (await iconv()).encode(whole, encoding, { addBOM: false });
}
