import { parseEntries } from '../../game/notation.js';
import type { Reason, WayToRead } from '../../game/problem.js';
import { tidy } from '../../game/text.js';
import { pageCount, required } from '../context.js';
import type { BankSummary, Edit, PortOutput, SaveResult } from '../ports.js';
import { noteFailure, type Update, update, updateIn } from '../update.js';

const prepare = (action: Edit['action']): Update<string> =>
  updateIn('editor', ({ editor: { page } }, text: string) => {
    const read = parseEntries(text);
    const [entry, ...others] = 'entries' in read ? read.entries : [];
    return { edit: entry ? { action, entry, others, word: page?.entries[0]?.word } : null };
  });

function undoOf(
  edit: Edit,
  { outcome, before: [entry, ...others] = [edit.entry, ...edit.others] }: SaveResult,
): Edit | null {
  if (entry && outcome === 'removed') return { action: 'add', entry, others };
  return entry && outcome === 'edited' ? { action: 'edit', entry, others, word: edit.entry.word } : null;
}

/** The actions of the word bank's menu. */
export const bankActions = {
  keepBank: update((_, summary: BankSummary) => ({ bank: { summary, problem: null } })),
  keepBankProblem: update((_, problem: Reason) => ({ bank: { summary: null, problem } })),
  turnPage: updateIn('editor', (context, turn: number) => {
    const pages = pageCount(context);
    return {
      page: {
        index: turn === 0 ? 0 : ((context.editor.page?.index ?? 0) + turn + pages) % pages,
        entries: [],
      },
    };
  }),
  showPage: updateIn('editor', ({ editor: { page } }, entries: PortOutput<'list'>) => ({
    page: { ...required(page, 'a page'), entries },
  })),
  closePage: updateIn('editor', () => ({ page: null })),
  noteListFailed: noteFailure('list-failed'),
  noteReadOnly: update(({ bank }) => ({
    notice: { code: 'read-only', reason: bank.summary?.readOnly ?? '' },
  })),
  notePasted: update((_, choice: string) => ({ notice: { code: 'pasted-choice', choice } })),
  noteBadEntry: update((_, text: string) => {
    const read = parseEntries(text);
    return { notice: { code: 'bad-entry', reason: 'problem' in read ? read.problem : '' } };
  }),
  prepareAdd: prepare('add'),
  prepareRemove: prepare('remove'),
  prepareChange: prepare('edit'),
  prepareUndo: updateIn('editor', ({ editor }) => ({ edit: editor.undo, undo: null })),
  noteSaved: update(({ editor }, saved: SaveResult) => {
    const edit = required(editor.edit, 'an edit');
    const { outcome, similar, count } = saved;
    const given = edit.others.length + 1;
    return {
      editor: { ...editor, edit: null, undo: undoOf(edit, saved) ?? editor.undo },
      notice: { code: outcome, word: edit.entry.word, similar, given, saved: count ?? given },
    };
  }),
  noteSaveFailed: noteFailure('save-failed'),

  keepSearch: updateIn('editor', (_, text: string) => ({
    page: { index: 0, entries: [], search: tidy(text) },
  })),
  noteNotFound: update(({ editor }) => ({
    editor: { ...editor, page: null },
    notice: { code: 'absent', word: editor.page?.search ?? '', similar: [], given: 1, saved: 0 },
  })),
  keepPath: updateIn('editor', (_, path: string) => ({ opening: { path: path.trim() } })),
  keepWayToRead: updateIn('editor', ({ editor: { opening } }, way: WayToRead) => ({
    opening: { ...required(opening, 'a list'), way: { ...opening?.way, ...way } },
  })),
  keepAmbiguity: updateIn('editor', ({ editor: { opening } }, ambiguity: PortOutput<'open'>) => ({
    opening: { ...required(opening, 'a list'), ambiguity },
  })),
  leaveOldBank: update(({ settings, editor }) => ({
    settings: { ...settings, category: null },
    editor: { ...editor, edit: null, undo: null },
  })),
  noteOpenFailed: noteFailure('open-failed'),
};
