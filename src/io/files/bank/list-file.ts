import type { Problem, Reason } from '../../../game/problem.js';
import type { Reading } from '../../../words/layout.js';
import { declaredFormat } from '../../../words/own-format.js';
import { collect, type WordList } from '../../../words/read.js';
import { fileError } from '../file-errors.js';
import { packageFile } from '../package-files.js';
import { readBytes } from '../read-bytes.js';
import { type Decoded, decode } from './encoding.js';
import type { ListFile } from './location.js';
import { unpackList } from './packed-list.js';

interface ReadList {
  readonly decoded: Decoded;
  readonly list: WordList<Reason>;
}

/** The other layouts and their parsers are loaded only for a file that needs guessing. */
export async function readingOf(text: string, { path, separator, column }: ListFile): Promise<Reading> {
  return (
    declaredFormat(text) ??
    (await import('../../../words/import/recognise.js')).recognise(text, {
      separator,
      column,
      fileName: path,
    })
  );
}

export async function readListFile(file: ListFile): Promise<ReadList> {
  try {
    const decoded = await decode(await readBytes(file.path), file.encoding);
    const built = file.path === packageFile('wordbank.txt') ? unpackList(decoded.text) : null;
    return { decoded, list: built ?? collect(await readingOf(decoded.text, file)) };
  } catch (error) {
    throw fileError('read', file.path, error);
  }
}

/** Quotes a path for a command that the user may paste into a shell. */
function shellWord(text: string): string {
  return /^[\w./:\\@+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** The command that copies a list into our format. */
export function importCommand(file: ListFile): string {
  const stem = file.path.replace(/\.\w+$/, '');
  const flags = (['encoding', 'separator', 'column'] as const).flatMap((flag) => {
    const value = file[flag]?.replace('\t', 'tab').replace('\n', 'line');
    return value === undefined ? [] : [`--${flag}`, shellWord(value)];
  });
  const target = /\.txt$/i.test(file.path) ? `${stem}-bank.txt` : `${stem}.txt`;
  return ['hangman words import', shellWord(file.path), '--bank', shellWord(target), ...flags].join(' ');
}

/** What whoever uses the list should know about how it was read, a line each. */
export function remarksOn(file: ListFile, { decoded: { encoding }, list }: ReadList): Problem[] {
  const notes = [...list.notes];
  if (!file.encoding && !encoding.startsWith('utf'))
    notes.unshift({ code: 'not-unicode', facts: { encoding } });
  const remarks = notes.map(
    (reason): Problem => ({ code: 'about-file', facts: { name: file.path, reason } }),
  );
  const facts = { count: list.skippedEntries, command: `hangman words check ${shellWord(file.path)}` };
  return facts.count > 0 ? [...remarks, { code: 'skipped-entries', facts }] : remarks;
}
