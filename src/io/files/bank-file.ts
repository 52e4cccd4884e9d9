import { count } from '../../game/text.js';
import type { Reading } from '../../words/layout.js';
import { declaredFormat } from '../../words/own-format.js';
import { collect, type WordList } from '../../words/read.js';
import type { FileOptions } from './bank-location.js';
import { type Decoded, decode } from './encoding.js';
import { fileError } from './file-errors.js';
import { readBytes } from './read-bytes.js';

interface BankFile {
  readonly decoded: Decoded;
  readonly list: WordList;
}

/** The other layouts and their parsers are loaded only for a file that needs guessing. */
export async function readingOf(text: string, fileName: string, options: FileOptions): Promise<Reading> {
  const { separator, column } = options;
  return (
    declaredFormat(text) ??
    (await import('../../words/import/recognise.js')).recognise(text, { separator, column, fileName })
  );
}

export async function readBankFile(path: string, options: FileOptions): Promise<BankFile> {
  try {
    const decoded = await decode(readBytes(path), options.encoding);
    return { decoded, list: collect(await readingOf(decoded.text, path, options)) };
  } catch (error) {
    throw fileError('read', path, error);
  }
}

/** Quotes a path for a command that the user may paste into a shell. */
function shellWord(text: string): string {
  return /^[\w./:\\@+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** The command that copies a list into our format. */
export function importCommand(path: string, options: FileOptions): string {
  const stem = path.replace(/\.\w+$/, '');
  const flags = (['encoding', 'separator', 'column'] as const).flatMap((flag) => {
    const value = options[flag];
    return value === undefined
      ? []
      : [`--${flag}`, shellWord(value.replace('\t', 'tab').replace('\n', 'line'))];
  });
  const target = /\.txt$/i.test(path) ? `${stem}-bank.txt` : `${stem}.txt`;
  return ['hangman words import', shellWord(path), '--bank', shellWord(target), ...flags].join(' ');
}

export function neverRewritten(path: string, { layout }: WordList, options: FileOptions): string {
  return `Its layout (${layout}) is never rewritten. Convert it with: ${importCommand(path, options)}`;
}

/** What whoever uses the list should know about how it was read, a line each. */
export function remarksOn(path: string, { notes, skippedEntries }: WordList): string[] {
  const skipped = `Skipped ${count(skippedEntries, 'entry', 'entries')}. To see why: hangman words check ${shellWord(path)}`;
  return [...notes.map((text) => `${path}: ${text}`), ...(skippedEntries > 0 ? [skipped] : [])];
}
