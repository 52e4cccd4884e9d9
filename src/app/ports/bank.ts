import { categoriesIn, type Entry, keyOf } from '../../game/entry.js';
import { type BankName, ProblemError, type Reason } from '../../game/problem.js';
import { tidy } from '../../game/text.js';
import { applyChange, type Change, type ChangeResult, entriesAfter } from '../../words/change.js';
import type { WordList } from '../../words/read.js';

export interface Bank {
  readonly name: BankName;
  readonly entries: readonly Entry[];
  readonly language: string | null;
  /** Why the bank cannot be edited, or null when it can. */
  readonly readOnly: Reason | null;
  /** Where in its file it was found, if that is a workbook or a table with clues. */
  readonly sheet?: string | undefined;
  readonly columns?: WordList['columns'];
}

/** Where the words live: a file, or memory. `read` gives the same object until the bank changes. */
export interface BankStore {
  read(): Promise<Bank>;
  edit(change: Change): Promise<ChangeResult>;
}

export function memoryStore(start: Bank): BankStore {
  let bank = start;
  return {
    read: async () => bank,
    edit: async (change) => {
      const changed = applyChange(bank.entries, bank.language, change);
      bank = { ...bank, entries: entriesAfter(bank.entries, changed) };
      return changed;
    },
  };
}

const MOST_FOR_SOLVER = 1_000_000;

/** Throws for a bank so large that the solver's tables would not fit in memory. */
export function checkSolvable(entries: readonly Entry[]): void {
  if (entries.length > MOST_FOR_SOLVER)
    throw new ProblemError({ code: 'too-many-to-solve', facts: { most: MOST_FOR_SOLVER } });
}

export function categoriesOf(entries: readonly Entry[]): string[] {
  const names = new Map<string, string>();
  let previous: string | null = null;
  for (const entry of entries) {
    if (entry.category === previous && !entry.categories) continue;
    for (const name of categoriesIn(entry)) if (!names.has(keyOf(name))) names.set(keyOf(name), name);
    previous = entry.category;
  }
  return [...names.values()];
}

/**
 * Up to `most` entries that contain the text. A match at the start of the word ranks first, then one inside
 * the word, then one in the clue.
 */
export function search(entries: readonly Entry[], text: string, most: number): Entry[] {
  // Accents are ignored, since the keyboard may lack them.
  const plain = (one: string): string =>
    /[^ -~]/.test(one)
      ? keyOf(one)
          .normalize('NFD')
          .replace(/[\u0300-\u036f]/g, '')
      : keyOf(one);
  const wanted = plain(tidy(text));
  const ranks: Entry[][] = [[], [], []];
  for (const entry of entries) {
    const at = plain(entry.word).indexOf(wanted);
    const rank =
      at >= 0 ? ranks[Math.min(at, 1)] : plain(entry.clue ?? '').includes(wanted) ? ranks[2] : undefined;
    if (rank && rank.length < most) rank.push(entry);
    if (ranks[0]?.length === most) break;
  }
  return ranks.flat().slice(0, most);
}
