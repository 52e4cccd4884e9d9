import { statSync } from 'node:fs';
import type { Bank, BankStore } from '../../app/ports/bank.js';
import { neverRewritten, readBankFile, remarksOn } from './bank-file.js';
import { type BankOptions, locateBank } from './bank-location.js';

/** Changes when the file does. A pipe can be read only once, so its stamp never changes. */
function stampOf(path: string): string | null {
  try {
    const stats = statSync(path);
    return stats.isFile() ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : 'stream';
  } catch {
    return null;
  }
}

/** The bank on disk, for the menu and the commands alike. Each note is given once. */
export function fileStore(options: BankOptions, onNote: (text: string) => void): BankStore {
  let location = locateBank(options);
  let cached: { stamp: string | null; bank: Bank } | undefined;
  const noted = new Set<string>();
  const noteOnce = (text: string): void => {
    if (!noted.has(text)) onNote(text);
    noted.add(text);
  };

  return {
    read: async () => {
      const { path, name } = location;
      const stamp = stampOf(path);
      if (cached && stamp !== null && stamp === cached.stamp) return cached.bank;
      const { list } = await readBankFile(path, options);
      for (const remark of remarksOn(path, list)) noteOnce(remark);
      const readOnly = list.isEditable ? null : `Cannot edit ${name}. ${neverRewritten(path, list, options)}`;
      cached = { stamp, bank: { name, entries: list.entries, language: list.language, readOnly } };
      return cached.bank;
    },

    edit: async (change) => {
      const { editBankFile } = await import('./bank-edit.js');
      const changed = await editBankFile(location, change, options);
      const { path, savePath } = location;
      if (changed.applied.length > 0 && path !== savePath) {
        noteOnce(`Your own copy of the bank is now at ${savePath}`);
        location = { path: savePath, name: savePath, savePath };
      }
      cached = undefined;
      return changed;
    },
  };
}
