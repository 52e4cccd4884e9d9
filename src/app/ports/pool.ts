import type { Pool } from '../../game/deck.js';
import { type Entry, keyOf } from '../../game/entry.js';
import { lettersOf } from '../../game/letters.js';
import { ProblemError } from '../../game/problem.js';
import { type Bank, categoriesOf } from './bank.js';

async function filtered(
  { name: bank, entries }: Bank,
  { category, difficulty, length }: Pool,
): Promise<readonly Entry[]> {
  if (entries.length === 0) throw new ProblemError({ code: 'empty-bank', facts: { bank } });
  let found = entries;
  if (category !== null) {
    found = found.filter((entry) => entry.category !== null && keyOf(entry.category) === keyOf(category));
    if (found.length === 0)
      throw new ProblemError({
        code: 'no-category',
        facts: { bank, category, known: categoriesOf(entries) },
      });
  }
  if (length !== null) {
    found = found.filter(({ word }) => {
      const letters = lettersOf(word).length;
      return letters >= length.min && letters <= length.max;
    });
    if (found.length === 0)
      throw new ProblemError({ code: 'no-length', facts: { bank, category, ...length } });
  }
  return difficulty === null
    ? found
    : (await import('../../solver/difficulty.js')).thirdOf(found, difficulty);
}

const latest = new WeakMap<Bank, { key: string; entries: readonly Entry[] }>();

/** The bank's entries that may be dealt. Throws, naming the filter, when there are none. */
export async function entriesIn(bank: Bank, pool: Pool): Promise<readonly Entry[]> {
  const [key, known] = [JSON.stringify(pool), latest.get(bank)];
  const entries = known?.key === key ? known.entries : await filtered(bank, pool);
  latest.set(bank, { key, entries });
  return entries;
}
