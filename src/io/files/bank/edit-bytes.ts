import { ProblemError } from '../../../game/problem.js';
import { encode } from '../../../statechart/node/files/encoding.js';
import { checkSize } from '../../../statechart/node/files/read-bytes.js';
import { applyChange, type Change, type ChangeResult, entriesAfter } from '../../../words/change.js';
import { editedText } from '../../../words/edit.js';
import { haveSameEntries, scanForEdit } from '../../../words/edit-scan.js';
import { blankBank, inFormat2 } from '../../../words/own-format.js';
import type { PlainStyle } from '../../../words/plain.js';
import { collect } from '../../../words/read.js';
import { type ListText, readerFor, textOf } from './list-file.js';
import type { ListFile } from './location.js';
import { importCommand } from './reading-notes.js';
import { checkCanCreate, matchesOurOutput, writerFor } from './whole-formats.js';

export interface Edited {
  /** Null when nothing changes. */
  readonly bytes: Buffer | null;
  readonly changed: ChangeResult;
  readonly isUpgraded?: boolean;
}

const isEmpty = ({ added, replaced }: ChangeResult): boolean => added.length + replaced.size === 0;

const refusal = (code: 'never-rewritten' | 'cannot-hold-edit', file: ListFile): Error =>
  new ProblemError({ code, facts: { command: importCommand(file) } });

/** Quotes keep a word from being taken for a title, a bullet or a word with its clue. */
const quoting = (style: PlainStyle): PlainStyle => ({
  ...style,
  write: (entry) => style.write(entry).replace(entry.word, () => `"${entry.word.replaceAll('"', '""')}"`),
});

/** Edits the text in place. Returns null unless the new bytes read back as exactly the change. */
async function editInPlace(old: ListText, file: ListFile, change: Change): Promise<Edited | null> {
  const reader = await readerFor(old);
  const { style, version } = reader;
  if (!style) return editWhole(old, file, change);
  const before = scanForEdit(reader, change);
  const changed = applyChange(before.entries, before.language, change);
  if (isEmpty(changed)) return { bytes: null, changed };
  for (const variant of [style, quoting(style)]) {
    const text = editedText({ ...before, text: old.text, style: variant, isFormat1: version === 1 }, changed);
    const bytes = await encode({ ...old, text });
    checkSize(bytes.length);
    const back = await textOf(bytes, file)
      .then(readerFor)
      .catch(() => null);
    const after = back?.style && scanForEdit(back, change);
    if (after?.rest === before.rest && haveSameEntries(after.entries, entriesAfter(before.entries, changed)))
      return { bytes, changed };
  }
  return null;
}

async function editWhole(old: ListText, file: ListFile, change: Change): Promise<Edited | null> {
  const write = writerFor(file.path);
  const isNew = old.text === '';
  const list = isNew
    ? { entries: [], language: change.language ?? null }
    : write && collect(await readerFor(old));
  if (!write || !list || !(isNew || (await matchesOurOutput(file.path, old.text, list))))
    throw refusal('never-rewritten', file);
  const changed = applyChange(list.entries, list.language, change);
  if (isEmpty(changed)) return { bytes: null, changed };
  const entries = entriesAfter(list.entries, changed);
  const text = await write(entries, list.language);
  // Excel takes a file for UTF-8 only by its BOM, which JSON must not have.
  const bytes = await encode({ ...old, text, encoding: 'utf-8', hasBom: !text.startsWith('{') });
  checkSize(bytes.length);
  return haveSameEntries(collect(await readerFor({ ...old, text })).entries, entries)
    ? { bytes, changed }
    : null;
}

export async function editBytes(bytes: Buffer, file: ListFile, change: Change): Promise<Edited> {
  const old = await textOf(bytes, file);
  if (old.sheet !== undefined) throw refusal('never-rewritten', file);
  const isNew = old.text.trim() === '';
  if (isNew) checkCanCreate(file.path);
  if (!(await encode(old)).equals(bytes)) throw refusal('cannot-hold-edit', file);
  const text = isNew ? blankBank(change.language ?? null) : old.text;
  const edited =
    isNew && writerFor(file.path)
      ? await editWhole({ ...old, text: '' }, file, change)
      : await editInPlace({ ...old, text }, file, change);
  if (edited) return edited;
  const upgraded = inFormat2(text);
  const second = upgraded === text ? null : await editInPlace({ ...old, text: upgraded }, file, change);
  if (second) return { ...second, isUpgraded: !isNew };
  throw refusal('cannot-hold-edit', file);
}
