import { type Entry, keyOf } from '../../game/entry.js';
import type { BankName, Reason } from '../../game/problem.js';
import { tidy } from '../../game/text.js';
import { applyChange, type Change, type Changed } from '../../words/change.js';

export interface Bank {
  readonly name: BankName;
  readonly entries: readonly Entry[];
  readonly language: string | null;
  /** Why it cannot be edited, or null when it can. */
  readonly readOnly: Reason | null;
}

/** Where the words live: a file, or memory. `read` gives the same object until the bank changes. */
export interface BankStore {
  read(): Promise<Bank>;
  edit(change: Change): Promise<Changed>;
}

export function memoryStore(start: Bank): BankStore {
  let bank = start;
  return {
    read: async () => bank,
    edit: async (change) => {
      const changed = applyChange(bank, change);
      bank = { ...bank, entries: changed.entries };
      return changed;
    },
  };
}

export function categoriesOf(entries: readonly Entry[]): string[] {
  const names = new Map<string, string>();
  let previous: string | null = null;
  for (const { category } of entries) {
    if (category !== null && category !== previous && !names.has(keyOf(category)))
      names.set(keyOf(category), category);
    previous = category;
  }
  return [...names.values()];
}

/** Up to `most` entries whose word contains the text. */
export function search(entries: readonly Entry[], text: string, most: number): Entry[] {
  const wanted = keyOf(tidy(text));
  const found: Entry[] = [];
  for (const entry of entries) if (keyOf(entry.word).includes(wanted) && found.push(entry) >= most) break;
  return found;
}
