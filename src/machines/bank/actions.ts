import { parseEntries } from '../../game/notation.js';
import type { Reason, WayToRead } from '../../game/problem.js';
import { tidy } from '../../game/text.js';
import { pageCount, required } from '../context.js';
import type { BankSummary, Edit, PortOutput, Saved } from '../ports.js';
import { noteFailure, type Update, update } from '../update.js';

const prepare = (action: Edit['action']): Update<string> =>
  update(({ page }, text: string) => {
    const read = parseEntries(text);
    const [entry, ...others] = 'entries' in read ? read.entries : [];
    return { edit: entry ? { action, entry, others, word: page?.entries[0]?.word } : null };
  });

function undoOf(
  edit: Edit,
  { outcome, before: [entry, ...others] = [edit.entry, ...edit.others] }: Saved,
): Edit | null {
  if (entry && outcome === 'removed') return { action: 'add', entry, others };
  return entry && outcome === 'edited' ? { action: 'edit', entry, others, word: edit.entry.word } : null;
}

/** The actions of the word bank's menu. */
export const bankActions = {
  keepBank: update((_, bank: BankSummary) => ({ bank, bankProblem: null })),
  keepBankProblem: update((_, bankProblem: Reason) => ({ bank: null, bankProblem })),
  turnPage: update((context, turn: number) => {
    const pages = pageCount(context);
    return {
      page: { index: turn === 0 ? 0 : ((context.page?.index ?? 0) + turn + pages) % pages, entries: [] },
    };
  }),
  showPage: update(({ page }, entries: PortOutput<'list'>) => ({
    page: { ...required(page, 'a page'), entries },
  })),
  closePage: update(() => ({ page: null })),
  noteListFailed: noteFailure('list-failed'),
  noteReadOnly: update(({ bank }) => ({ notice: { code: 'read-only', reason: bank?.readOnly ?? '' } })),
  notePasted: update((_, choice: string) => ({ notice: { code: 'pasted-choice', choice } })),
  noteBadEntry: update((_, text: string) => {
    const read = parseEntries(text);
    return { notice: { code: 'bad-entry', reason: 'problem' in read ? read.problem : '' } };
  }),
  prepareAdd: prepare('add'),
  prepareRemove: prepare('remove'),
  prepareChange: prepare('edit'),
  prepareUndo: update(({ undo }) => ({ edit: undo, undo: null })),
  noteSaved: update((context, saved: Saved) => {
    const edit = required(context.edit, 'an edit');
    const { outcome, similar, count } = saved;
    const given = edit.others.length + 1;
    return {
      edit: null,
      undo: undoOf(edit, saved) ?? context.undo,
      notice: { code: outcome, word: edit.entry.word, similar, given, saved: count ?? given },
    };
  }),
  noteSaveFailed: noteFailure('save-failed'),

  keepSearch: update((_, text: string) => ({ page: { index: 0, entries: [], search: tidy(text) } })),
  noteNotFound: update(({ page }) => ({
    page: null,
    notice: { code: 'absent', word: page?.search ?? '', similar: [], given: 1, saved: 0 },
  })),
  keepPath: update((_, path: string) => ({ opening: { path: path.trim() } })),
  keepWayToRead: update(({ opening }, way: WayToRead) => ({
    opening: { ...required(opening, 'a list'), way: { ...opening?.way, ...way } },
  })),
  keepDoubt: update(({ opening }, doubt: PortOutput<'open'>) => ({
    opening: { ...required(opening, 'a list'), doubt },
  })),
  leaveOldBank: update(({ settings }) => ({
    settings: { ...settings, category: null, dictionary: false },
    edit: null,
    undo: null,
  })),
  noteOpenFailed: noteFailure('open-failed'),
};
