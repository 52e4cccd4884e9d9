import { isUtf8 } from 'node:buffer';
import { NotText } from '../../errors.js';
import { readBytes } from './read-bytes.js';

/** A file's text, and what is needed to write it back as it was. */
export interface Decoded {
  readonly text: string;
  readonly encoding: string;
  readonly hasBom: boolean;
  /** Whether the encoding was guessed from the bytes, with no BOM and no name given. */
  readonly isGuess: boolean;
}

const BOM = '\ufeff';

/** Both are loaded on demand, since they are large and plain UTF-8 needs neither. */
const iconv = async (): Promise<typeof import('iconv-lite')> => (await import('iconv-lite')).default;
const jschardet = (): Promise<typeof import('jschardet')> => import('jschardet');

/** The encoding that a label names, as browsers read it (`latin1` is Windows-1252), else as iconv-lite does. */
export async function encodingNamed(label: string): Promise<string | null> {
  let name = label
    .toLowerCase()
    .replace(/-([bl]e)$/, '$1')
    .replace(/-sig$/, '');
  try {
    // Only iconv-lite's `utf-16` takes its byte order from the file.
    if (name !== 'utf-16') name = new TextDecoder(label).encoding.replace(/^x-/, '');
  } catch {}
  // iconv-lite also takes Node's base64 and hex, which are not character sets.
  return (await iconv()).encodingExists(name) && !/base64|hex/.test(name) ? name : null;
}

async function detect(bytes: Buffer): Promise<string | null> {
  // UTF-16 is often valid UTF-8 too, and only its NULs give it away.
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf-8';
  const found = (await jschardet()).detectAll(bytes);
  // jschardet takes some short Western files, which users have stored, for Central European.
  const western = found.find((one) => one.encoding === 'Windows-1252');
  const isClose = western && western.confidence * 2 >= (found[0]?.confidence ?? 0);
  const encoding = (isClose ? western : found[0])?.encoding ?? null;
  // A crash can leave NULs in a file, which is still UTF-8.
  if (encoding === null) return isUtf8(bytes) ? 'utf-8' : null;
  // jschardet leaves the byte order to the BOM, but an edit must write the same order back.
  const order = bytes[0] === 0xff ? 'le' : 'be';
  return encodingNamed(/^UTF-(16|32)$/.test(encoding) ? encoding + order : encoding);
}

/** Decodes with the encoding that is given, or else with the one that is detected. */
export async function decode(bytes: Buffer, told?: string): Promise<Decoded> {
  const encoding = told ?? (await detect(bytes));
  if (encoding === null) throw new NotText();
  const text =
    encoding === 'utf-8' ? bytes.toString() : (await iconv()).decode(bytes, encoding, { stripBOM: false });
  const hasBom = text.startsWith(BOM);
  return { text: hasBom ? text.slice(1) : text, encoding, hasBom, isGuess: told === undefined && !hasBom };
}

export const textAt = async (path: string): Promise<string> => (await decode(await readBytes(path))).text;

export async function encode({ text, encoding, hasBom }: Decoded): Promise<Buffer> {
  const whole = hasBom ? BOM + text : text;
  return encoding === 'utf-8'
    ? Buffer.from(whole)
    : (await iconv()).encode(whole, encoding, { addBOM: false });
}
