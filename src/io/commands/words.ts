import { resolve } from 'node:path';
import { categoriesOf } from '../../app/ports/bank.js';
import { categoriesIn, type Entry, filedUnder, makeEntry, wordProblem } from '../../game/entry.js';
import { formatEntry } from '../../game/notation.js';
import { count, excerpt, tidy } from '../../game/text.js';
import { UsageError } from '../../statechart/errors.js';
import { note, printLines, toJson } from '../../statechart/node/output.js';
import { dieOnSignals } from '../../statechart/node/signals.js';
import { say } from '../../view/problems.js';
import { type Change, type ChangeResult, entryFinder } from '../../words/change.js';
import { type ListText, readListFile } from '../files/bank/list-file.js';
import type { BankFile } from '../files/bank/location.js';
import { type BankOptions, bankFileOf, listFileOf, openBank, resolveAmbiguity } from './bank-options.js';

const SAMPLES = 5;
const MOST_SKIPPED_SHOWN = 10;

const quoted = (entries: Iterable<Entry>): string =>
  excerpt([...entries].map(({ word }) => `"${word}"`).join(', '), 200);

const absent = (entries: Iterable<Entry>): Error =>
  new Error(`Not in the bank: ${quoted(entries)}. Nothing was changed.`);

function checkWord({ word }: Entry): void {
  const problem = wordProblem(word);
  if (problem) throw new Error(`Cannot use "${excerpt(word)}": ${say(problem)}. Nothing was changed.`);
}

export async function save(options: BankOptions, change: Change): Promise<ChangeResult> {
  // The lock's package adds signal listeners as it loads, so it is loaded before `dieOnSignals`.
  await import('../files/bank/edit.js');
  dieOnSignals();
  return openBank(options).edit(change);
}

export async function list(options: BankOptions & { json?: boolean }): Promise<void> {
  const { entries } = await openBank(await resolveAmbiguity(options)).read();
  printLines(options.json ? [toJson(entries)] : entries.map(formatEntry));
}

export async function add(
  words: string[],
  options: BankOptions & { clue?: string; category?: string },
): Promise<void> {
  const entries = words.map((word) => makeEntry(word, options.clue, options.category));
  for (const entry of entries) checkWord(entry);
  const { added, replaced, rejected } = await save(options, { action: 'add', entries });
  if (rejected.size > 0) note(`Already in the bank: ${quoted(rejected.keys())}.`);
  if (added.length > 0) printLines([`Added ${quoted(added)}.`]);
  if (replaced.size > 0) printLines([`Filed ${quoted(replaced.keys())} under "${options.category}" too.`]);
}

export async function remove(words: string[], options: BankOptions): Promise<void> {
  const { replaced, rejected } = await save(options, {
    action: 'remove',
    entries: words.map((word) => makeEntry(word)),
  });
  if (rejected.size > 0) throw absent(rejected.keys());
  printLines([`Removed ${quoted(replaced.keys())}.`]);
}

export async function edit(
  word: string,
  options: BankOptions & { to?: string; clue?: string; category?: string[] },
): Promise<void> {
  const { to, clue, category } = options;
  if ((to ?? clue ?? category) === undefined)
    throw new UsageError('Say what changes: --to, --clue or --category.');
  const { entries, language } = (await readListFile(bankFileOf(options))).list;
  const [before, other] = entryFinder(entries, language)(tidy(word));
  if (!before) throw absent([makeEntry(word)]);
  if (other) throw new Error(`The bank has ${quoted([before, other])}. Name one as it is spelt.`);
  const after = filedUnder(
    makeEntry(to ?? before.word, clue ?? before.clue),
    category ?? categoriesIn(before),
  );
  checkWord(after);
  const { rejected } = await save(options, { action: 'edit', word: before.word, entries: [after] });
  if (rejected.size > 0)
    throw new Error(
      `Already in the bank: ${quoted([...rejected.values()].map((known) => known ?? after))}. Nothing was changed.`,
    );
  printLines([`Changed ${formatEntry(before)} to ${formatEntry(after)}`]);
}

/** The first few entries and the last, which is where a misread title or footer would show. */
export function sampleOf(entries: readonly Entry[]): string[] {
  const sample =
    entries.length > SAMPLES ? [...entries.slice(0, SAMPLES - 1), ...entries.slice(-1)] : entries;
  return sample.map((entry) => excerpt(formatEntry(entry), 100));
}

export function sheetHint({ otherSheets = [] }: ListText): string[] {
  return otherSheets[0] ? [`For another sheet, give --sheet: ${excerpt(otherSheets.join(', '), 200)}`] : [];
}

export async function check(file: string | undefined, options: BankOptions): Promise<void> {
  const { path, savePath, isReadOnly }: Partial<BankFile> & { path: string } = file
    ? { path: file }
    : bankFileOf(options);
  const { decoded, list } = await readListFile(listFileOf(path, await resolveAmbiguity(options, path)));
  const where = isReadOnly
    ? 'never, with --builtin'
    : savePath && savePath !== path
      ? `in a copy, at ${savePath}`
      : 'in place';
  const { entries, skipped } = list;
  const { columns } = list.leftOut;
  const clues = entries.filter(({ clue }) => clue !== null).length;
  const categories = count(categoriesOf(entries).length, 'category', 'categories');
  const total = Math.max(skipped.length, list.skippedEntries);
  // Lines that may have been entries are chosen for the list before lines that surely were not.
  const shown = skipped
    .toSorted((a, b) => Number(b.mayBeEntry) - Number(a.mayBeEntry))
    .slice(0, MOST_SKIPPED_SHOWN);
  printLines([
    `File:      ${path}`,
    decoded.sheet === undefined
      ? `Encoding:  ${decoded.encoding}${decoded.hasBom ? ' with a BOM' : ''}`
      : `Sheet:     ${decoded.sheet}`,
    `Layout:    ${say(list.layout)}, because ${list.reason}`,
    ...(columns[0] ? [`Left out:  ${columns[1] ? 'columns' : 'column'} ${columns.join(', ')}`] : []),
    `Language:  ${list.language ?? 'not given'}`,
    `Entries:   ${entries.length}, ${clues} with a clue, in ${categories}`,
    `Editing:   ${list.isEditable ? where : 'not in place; use hangman words import'}`,
    ...sampleOf(entries).map((line, at) => `${at === 0 ? 'Sample:   ' : ' '.repeat(10)} ${line}`),
    `Skipped:   ${total}`,
    ...skipped
      .filter((one) => shown.includes(one))
      .map(({ line, text, reason }) => `  ${line === null ? '' : `line ${line}: `}"${text}": ${say(reason)}`),
    ...(total > shown.length ? [`  and ${total - shown.length} more`] : []),
    ...sheetHint(decoded),
    ...list.notes.map((reason) => say(reason)),
  ]);
  if (entries.length === 0) throw new Error(`There are no entries in ${path}.`);
}

export function path(options: BankOptions): void {
  printLines([resolve(bankFileOf(options).path)]);
}
