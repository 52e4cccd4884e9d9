import { type Difficulty, type Entry, keyOf } from '../../game/entry.js';
import { lettersOf } from '../../game/letters.js';
import { excerpt } from '../../game/text.js';
import { type Bank, categoriesOf } from './bank.js';

export interface Filters {
  readonly category: string | null;
  readonly difficulty: Difficulty | null;
  readonly length: { readonly min: number; readonly max: number } | null;
}

/** The entries that may be dealt. Throws, naming the filter, when there are none. */
export async function poolOf(
  { name, entries }: Bank,
  { category, difficulty, length }: Filters,
): Promise<readonly Entry[]> {
  if (entries.length === 0)
    throw new Error(
      `There are no words in ${name}: it is empty. Add one from the menu, or with: hangman words add WORD`,
    );
  let pool = entries;
  if (category !== null) {
    pool = pool.filter((entry) => entry.category !== null && keyOf(entry.category) === keyOf(category));
    if (pool.length === 0) {
      const known = excerpt(categoriesOf(entries).join(', '), 300);
      throw new Error(
        `There is no category "${category}" in ${name}. It has${known ? `: ${known}` : ' no categories'}.`,
      );
    }
  }
  if (length !== null) {
    const { min, max } = length;
    pool = pool.filter(({ word }) => {
      const letters = lettersOf(word).length;
      return letters >= min && letters <= max;
    });
    if (pool.length === 0) {
      const where = category === null ? name : `the category "${category}"`;
      throw new Error(
        `No word in ${where} has ${min === max ? min : `${min} to ${max}`} letters. Try another --length.`,
      );
    }
  }
  return difficulty === null ? pool : (await import('../../solver/difficulty.js')).thirdOf(pool, difficulty);
}
