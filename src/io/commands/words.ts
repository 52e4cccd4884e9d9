import { resolve } from 'node:path';
import { categoriesOf } from '../../app/ports/bank.js';
import { type Entry, makeEntry, wordProblem } from '../../game/entry.js';
import { formatEntry } from '../../game/notation.js';
import { count, excerpt } from '../../game/text.js';
import { en } from '../../view/locales/en.js';
import { say } from '../../view/notices.js';
import type { Change, Changed } from '../../words/change.js';
import { readListFile, remarksOn } from '../files/bank/list-file.js';
import { note, printLines, toJson } from '../terminal/output.js';
import { type BankOptions, bankFileOf, listFileOf, openBank } from './bank-options.js';
import { dieOnSignals } from './process.js';

const SAMPLES = 5;

const quoted = (entries: readonly Entry[]): string =>
  excerpt(entries.map(({ word }) => `"${word}"`).join(', '), 200);

async function edit(options: BankOptions, change: Change): Promise<Changed> {
  // The lock's package listens for signals as it loads.
  await import('../files/bank/edit.js');
  dieOnSignals();
  return openBank(options).edit(change);
}

export async function list(options: BankOptions & { json?: boolean }): Promise<void> {
  const { entries } = await openBank(options).read();
  printLines(options.json ? [toJson(entries)] : entries.map(formatEntry));
}

export async function add(
  words: string[],
  options: BankOptions & { clue?: string; category?: string },
): Promise<void> {
  const entries = words.map((word) => makeEntry(word, options.clue, options.category));
  for (const { word } of entries) {
    const problem = wordProblem(word);
    if (problem) throw new Error(`Cannot add "${excerpt(word)}": ${say(problem)}. Nothing was changed.`);
  }
  const { applied, rejected } = await edit(options, { action: 'add', entries });
  if (rejected.length > 0) note(`Already in the bank: ${quoted(rejected)}.`);
  if (applied.length > 0) printLines([`Added ${quoted(applied)}.`]);
}

export async function remove(words: string[], options: BankOptions): Promise<void> {
  const { applied, rejected } = await edit(options, {
    action: 'remove',
    entries: words.map((word) => makeEntry(word)),
  });
  if (rejected.length > 0) throw new Error(`Not in the bank: ${quoted(rejected)}. Nothing was changed.`);
  printLines([`Removed ${quoted(applied)}.`]);
}

export async function importList(source: string, options: BankOptions & { lang?: string }): Promise<void> {
  const file = listFileOf(source, options);
  const read = await readListFile(file);
  const { list } = read;
  for (const remark of remarksOn(file, read)) note(say(remark));
  if (list.entries.length === 0) throw new Error(`There are no entries in ${source}. Nothing was changed.`);
  const change = { action: 'add', entries: list.entries, language: options.lang ?? list.language } as const;
  const { applied, rejected } = await edit({ bank: options.bank }, change);
  const known = rejected.length > 0 ? ` The bank already had ${rejected.length}.` : '';
  printLines([`Imported ${en.entries(applied.length)} into ${say(bankFileOf(options).name)}.${known}`]);
}

export async function check(file: string | undefined, options: BankOptions): Promise<void> {
  const path = file ?? bankFileOf(options).path;
  const { decoded, list } = await readListFile(listFileOf(path, options));
  const { entries, skipped } = list;
  const clues = entries.filter(({ clue }) => clue !== null).length;
  const categories = count(categoriesOf(entries).length, 'category', 'categories');
  // The first and the last are where a title or a footer would show.
  const sample =
    entries.length > SAMPLES ? [...entries.slice(0, SAMPLES - 1), ...entries.slice(-1)] : entries;
  printLines([
    `File:      ${path}`,
    `Encoding:  ${decoded.encoding}${decoded.hasBom ? ' with a BOM' : ''}`,
    `Layout:    ${list.layout}, because ${list.reason}`,
    `Language:  ${list.language ?? 'not given'}`,
    `Entries:   ${entries.length}, ${clues} with a clue, in ${categories}`,
    `Editing:   ${list.isEditable ? 'in place' : 'not in place; use hangman words import'}`,
    ...sample.map(
      (entry, at) => `${at === 0 ? 'Sample:   ' : ' '.repeat(10)} ${excerpt(formatEntry(entry), 100)}`,
    ),
    `Skipped:   ${Math.max(skipped.length, list.skippedEntries)}`,
    ...skipped.map(
      ({ line, text, reason }) => `  ${line === null ? '' : `line ${line}: `}"${text}": ${say(reason)}`,
    ),
    ...list.notes.map((reason) => say(reason)),
  ]);
  if (entries.length === 0) throw new Error(`There are no entries in ${path}.`);
}

export function path(options: BankOptions): void {
  printLines([resolve(bankFileOf(options).path)]);
}
