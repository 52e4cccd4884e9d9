import type { Entry } from '../../../game/entry.js';
import { formatEntry } from '../../../game/notation.js';
import type { Problem, Reason } from '../../../game/problem.js';
import { excerpt } from '../../../game/text.js';
import { wayAsFlags } from '../../../view/read-flags.js';
import type { ReadList } from './list-file.js';
import type { ListFile } from './location.js';

/** Quotes a path for a command that the user may paste into a shell. */
function shellWord(text: string): string {
  return /^[\w./:\\@+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** The file as a command names it, with the options that say how to read it. */
function asArguments({ path, encoding, ...way }: ListFile): string[] {
  return [path, ...(encoding ? ['--encoding', encoding] : []), ...wayAsFlags(way)].map(shellWord);
}

/** The command that copies a list into our format. */
export function importCommand(file: ListFile): string {
  const [source, ...flags] = asArguments(file);
  const stem = file.path.replace(/\.\w+$/, '');
  const target = /\.txt$/i.test(file.path) ? `${stem}-bank.txt` : `${stem}.txt`;
  return ['hangman words import', source, '--bank', shellWord(target), ...flags].join(' ');
}

/** Masks an entry, so that a note can reveal a misreading without giving the word away. */
function hidden({ word, clue, category }: Entry): Entry {
  return { word: word.replace(/\p{L}\p{M}*/gu, '_'), clue: clue && '...', category: category && '...' };
}

function readAs({ decoded, list }: ReadList, hidesWords: boolean): Problem[] {
  const sheet = decoded.sheet ?? null;
  const { layout, firstLine: line, leftOut } = list;
  const [entry] = list.entries;
  if (!entry || (list.isPlain && sheet === null && leftOut.rows === 0)) return [];
  const first = excerpt(formatEntry(hidesWords ? hidden(entry) : entry), 60);
  return [{ code: 'read-as', facts: { layout, sheet, line, first, leftOut } }];
}

/** The notes that tell the user how the list was read, one line each. */
export function readingNotes(file: ListFile, read: ReadList, hidesWords = false): Problem[] {
  const { encoding, isGuess } = read.decoded;
  const { notes, skipped, skippedEntries: count } = read.list;
  const guess: Reason[] =
    isGuess && !encoding.startsWith('utf') ? [{ code: 'not-unicode', facts: { encoding } }] : [];
  const problems = [...readAs(read, hidesWords), ...guess, ...notes].map(
    (reason): Problem => ({ code: 'about-file', facts: { name: file.path, reason } }),
  );
  const { line = null, reason = '' } = skipped.find(({ mayBeEntry }) => mayBeEntry) ?? {};
  const command = `hangman words check ${asArguments(file).join(' ')}`;
  return count > 0
    ? [...problems, { code: 'skipped-entries', facts: { count, line, reason, command } }]
    : problems;
}
