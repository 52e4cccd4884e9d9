import { type Entry, keyOf } from '../game/entry.js';

export interface Change {
  readonly action: 'add' | 'remove';
  readonly entries: readonly Entry[];
  /** The entries' language, which a bank created for them takes on. */
  readonly language?: string | null;
}

export interface Changed {
  /** The whole bank afterwards. */
  readonly entries: readonly Entry[];
  readonly applied: readonly Entry[];
  /** The duplicates of an addition, or the absent words of a removal. */
  readonly rejected: readonly Entry[];
}

/** What a change means, wherever the bank is kept. One absent word cancels a whole removal. */
export function applyChange(
  bank: { entries: readonly Entry[]; language: string | null },
  { action, entries }: Change,
): Changed {
  const before = bank.entries;
  const key = ({ word }: Entry): string => keyOf(word, bank.language);
  const keys = new Set(before.map(key));
  if (action === 'remove') {
    const rejected = entries.filter((entry) => !keys.has(key(entry)));
    if (rejected.length > 0) return { entries: before, applied: [], rejected };
    const unwanted = new Set(entries.map(key));
    const isUnwanted = (entry: Entry): boolean => unwanted.has(key(entry));
    return {
      entries: before.filter((entry) => !isUnwanted(entry)),
      applied: before.filter(isUnwanted),
      rejected,
    };
  }
  const [applied, rejected]: [Entry[], Entry[]] = [[], []];
  for (const entry of entries) {
    (keys.has(key(entry)) ? rejected : applied).push(entry);
    keys.add(key(entry));
  }
  return { entries: before.concat(applied), applied, rejected };
}
