import fs from 'fs-extra';
import type { Bank, BankStore } from '../../../app/ports/bank.js';
import { type OnNote, type Problem, ProblemError } from '../../../game/problem.js';
import { readListFile } from './list-file.js';
import type { BankFile } from './location.js';
import { importCommand, readingNotes } from './reading-notes.js';

const READ_ONLY: Problem = { code: 'bank-read-only' };

/**
 * A text that changes whenever the file does. For a pipe it never changes, since a pipe can be read only
 * once.
 */
function stampOf(path: string): string | null {
  try {
    const stats = fs.statSync(path);
    return stats.isFile() ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : 'stream';
  } catch {
    return null;
  }
}

/** The bank on disk, for the menu and the commands alike. */
export function fileStore(start: BankFile, onNote: OnNote, hidesWords = true): BankStore {
  let file = start;
  let cached: { stamp: string | null; bank: Bank } | undefined;

  return {
    read: async () => {
      const stamp = stampOf(file.path);
      if (cached && stamp !== null && stamp === cached.stamp) return cached.bank;
      const read = await readListFile(file);
      for (const problem of readingNotes(file, read, hidesWords)) onNote(problem);
      const { entries, language, isEditable, columns } = read.list;
      const reason: Problem = { code: 'never-rewritten', facts: { command: importCommand(file) } };
      const readOnly: Problem = { code: 'cannot', facts: { verb: 'edit', name: file.path, reason } };
      cached = {
        stamp,
        bank: {
          name: file.name,
          entries,
          language,
          sheet: read.decoded.sheet,
          columns,
          readOnly: file.isReadOnly ? READ_ONLY : isEditable ? null : readOnly,
        },
      };
      return cached.bank;
    },

    edit: async (change) => {
      if (file.isReadOnly) throw new ProblemError(READ_ONLY);
      const { changed, bytes, isUpgraded } = await (await import('./edit.js')).editBankFile(file, change);
      const { path, savePath } = file;
      if (isUpgraded)
        onNote({ code: 'about-file', facts: { name: savePath, reason: { code: 'now-format-2' } } });
      if (bytes !== null && path !== savePath) {
        onNote({ code: 'own-copy', facts: { path: savePath } });
        file = { ...file, path: savePath, name: savePath };
      }
      cached = undefined;
      return changed;
    },
  };
}
