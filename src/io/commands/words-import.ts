import fs from 'fs-extra';
import type { Bank } from '../../app/ports/bank.js';
import { type Entry, filedUnder, isIn } from '../../game/entry.js';
import { strangeLetters } from '../../game/letters/alphabets.js';
import { baseLanguage, DEFAULT_LANGUAGE } from '../../game/letters/letters.js';
import { formatEntry } from '../../game/notation.js';
import { excerpt } from '../../game/text.js';
import { canAsk, note, printLines } from '../../statechart/node/output.js';
import { en } from '../../view/locales/en/index.js';
import { say } from '../../view/problems.js';
import { applyChange, type Change, type ChangeResult } from '../../words/change.js';
import { readListFile } from '../files/bank/list-file.js';
import { readingNotes } from '../files/bank/reading-notes.js';
import { fileStore } from '../files/bank/store.js';
import { type BankOptions, bankFileOf, listFileOf, resolveAmbiguity } from './bank-options.js';
import { sampleOf, save, sheetHint } from './words.js';

interface ImportOptions extends BankOptions {
  lang?: string;
  category?: string;
  update?: boolean;
  yes?: boolean;
}

const MOST_LISTED = 10;

/** An import holds its entries several times over, and more would not fit in a heap of 1 GB. */
const MOST_IMPORTED = 1_000_000;

/** An entry as the bank has it, and as the file would make it. */
type Alteration = readonly [from: Entry, to: Entry | null];

function listed(title: string, alterations: readonly Alteration[]): string[] {
  const shown = (entry: Entry | null): string => excerpt(entry ? formatEntry(entry) : '', 100);
  const more = alterations.length > MOST_LISTED ? [`  and ${alterations.length - MOST_LISTED} more`] : [];
  const rows = alterations.slice(0, MOST_LISTED).map(([from, to]) => `  ${shown(from)} -> ${shown(to)}`);
  return alterations.length > 0 ? [title, ...rows, ...more] : [];
}

const wouldAlter = (known: Entry, { clue, category }: Entry): boolean =>
  (clue ?? known.clue) !== known.clue || (category !== null && !isIn(known, category));

/** Lists the entries that differ between the bank and the file. */
function differences({ replaced, rejected }: ChangeResult, given: readonly Entry[]): string[] {
  const byWord = new Map(given.map((entry) => [entry.word, entry]));
  const unlike = [
    ...[...rejected].map(([to, from]) => ({ from, to })),
    ...[...replaced.values()].map((from) => ({ from, to: byWord.get(from?.word ?? '') })),
  ].flatMap(({ from, to }): Alteration[] => (from && to && wouldAlter(from, to) ? [[from, to]] : []));
  return listed(
    `${en.entries(unlike.length)} in the file ${unlike.length > 1 ? 'differ' : 'differs'} from the bank's. To take the file's, give --update:`,
    unlike,
  );
}

function languageWarning(bank: Bank | null, { entries, language }: Change): string[] {
  const theirs = bank?.language ?? (bank?.entries.length ? DEFAULT_LANGUAGE : (language ?? DEFAULT_LANGUAGE));
  const way = bank?.entries.length
    ? 'To keep them apart, import into a new bank: --bank FILE --lang TAG'
    : 'Name it with --lang TAG, so that its letters count rightly.';
  if (language && baseLanguage(language) !== baseLanguage(theirs))
    return [`Warning: the file's language is ${language}, but the bank's is ${theirs}. ${way}`];
  if (language) return [];
  const wordsOf = (list: readonly Entry[] = []): string[] => list.map(({ word }) => word);
  const letters = strangeLetters(wordsOf(entries), wordsOf(bank?.entries), theirs);
  const shown = letters.slice(0, 6).join(' ');
  return shown
    ? [`Warning: the words may be in another language than the bank's, ${theirs}: they have ${shown}. ${way}`]
    : [];
}

/** `hangman words import`. */
export async function importList(source: string, given: ImportOptions): Promise<void> {
  const options = given.yes ? given : await resolveAmbiguity(given, source);
  const { category, update } = options;
  const file = listFileOf(source, options);
  const read = await readListFile(file);
  for (const problem of readingNotes(file, read)) note(say(problem));
  for (const line of options.sheet ? [] : sheetHint(read.decoded)) note(line);
  const told = options.lang;
  const named = read.list.language;
  if (told && named && baseLanguage(told) !== baseLanguage(named))
    note(`Warning: the file's language is ${named}, but --lang ${told} is used.`);
  if (read.list.entries.length === 0)
    throw new Error(`There are no entries in ${source}. Nothing was changed.`);
  if (read.list.entries.length > MOST_IMPORTED)
    throw new Error(
      `${source} has over ${MOST_IMPORTED} entries, the most that one import takes. Play from it with --bank.`,
    );
  const change: Change = {
    action: 'add',
    entries: read.list.entries.map((entry) => (category ? filedUnder(entry, [category]) : entry)),
    updates: update,
    language: options.lang ?? read.list.language,
  };
  const target = { bank: options.bank, builtin: options.builtin, overridden: options.overridden };
  const bankFile = bankFileOf(target);
  const name = say(bankFile.name);
  // If the bank cannot be read, the save says why.
  const bank = fs.existsSync(bankFile.path)
    ? await fileStore(bankFile, () => {})
        .read()
        .catch(() => null)
    : null;
  for (const line of languageWarning(bank, change)) note(line);

  const planned =
    canAsk() &&
    !options.yes &&
    !bank?.readOnly &&
    applyChange(bank?.entries ?? [], bank?.language ?? null, change);
  if (planned && planned.added.length + planned.replaced.size > 0) {
    const { added, replaced } = planned;
    printLines([
      ...(added[0] ? ['New:', ...sampleOf(added).map((line) => `  ${line}`)] : []),
      ...listed('Changed:', [...replaced]),
    ]);
    const question = `Add ${en.entries(added.length)} to ${name}${replaced.size ? `, and change ${replaced.size}` : ''}?`;
    if (!(await (await import('../terminal/one-question.js')).confirm(question)))
      throw new Error('Nothing was changed.');
  }
  const changed = await save(target, change);
  const { added, replaced, rejected } = changed;
  const known = rejected.size > 0 ? ` The bank already had ${rejected.size}.` : '';
  printLines([
    `Imported ${en.entries(added.length)} into ${name}.${replaced.size ? ` Changed ${en.entries(replaced.size)}.` : ''}${known}`,
    ...(planned ? [] : listed('Changed:', [...replaced])),
  ]);
  for (const line of differences(changed, change.entries)) note(line);
}
