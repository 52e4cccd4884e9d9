import { categoryNames, entryKey, type Pool } from '../../game/deck.js';
import { type Entry, filedUnder, isIn, keyOf, makeEntry } from '../../game/entry.js';
import { lettersOf } from '../../game/letters/letters.js';
import { ProblemError } from '../../game/problem.js';
import { tidy } from '../../game/text.js';
import { type Bank, categoriesOf, checkSolvable } from './bank.js';

/** The category that a name, or the start of one, stands for. */
function categoryNamed(category: string, known: readonly string[], bank: Bank['name']): string {
  const fitting = known.filter((name) => category !== '' && keyOf(name).startsWith(keyOf(category)));
  const found =
    fitting.find((name) => keyOf(name) === keyOf(category)) ?? (fitting[1] ? undefined : fitting[0]);
  if (found !== undefined) return found;
  throw new ProblemError(
    fitting[1]
      ? { code: 'ambiguous-category', facts: { category, known: fitting } }
      : { code: 'no-category', facts: { bank, category, known } },
  );
}

async function filtered(
  { name: bank, entries }: Bank,
  { category, difficulty, length }: Pool,
): Promise<readonly Entry[]> {
  if (entries.length === 0) throw new ProblemError({ code: 'empty-bank', facts: { bank } });
  let found = entries;
  const known = category === null ? [] : categoriesOf(entries);
  const names = categoryNames(category).map((name) => categoryNamed(name, known, bank));
  if (names.length > 0) {
    // An entry in several categories is dealt under the category that was asked for.
    found = found.flatMap((entry) => {
      const name = names.find((one) => isIn(entry, one));
      return name === undefined ? [] : entry.categories ? filedUnder(entry, [name]) : entry;
    });
  }
  if (length !== null) {
    found = found.filter(({ word }) => {
      const letters = lettersOf(word).length;
      return letters >= length.min && letters <= length.max;
    });
    if (found.length === 0)
      throw new ProblemError({
        code: 'no-length',
        facts: { bank, category: names.join(', ') || null, ...length },
      });
  }
  if (difficulty === null) return found;
  checkSolvable(found);
  return (await import('../../solver/difficulty.js')).thirdOf(found, difficulty);
}

const latest = new WeakMap<Bank, { key: string; entries: readonly Entry[] }>();

/** The bank's entries that may be dealt. Throws, naming the filter, when there are none. */
export async function entriesIn(bank: Bank, pool: Pool): Promise<readonly Entry[]> {
  const key = JSON.stringify(pool);
  const known = latest.get(bank);
  const entries = known?.key === key ? known.entries : await filtered(bank, pool);
  latest.set(bank, { key, entries });
  return entries;
}

/** The words of a practice. Those given with `--word` are included, with the bank's clue if it has one. */
export async function practiceList(bank: Bank, pool: Pool, words: readonly string[]): Promise<Entry[]> {
  const given = words.map(
    (word) => bank.entries.find((entry) => entry.word === tidy(word)) ?? makeEntry(word),
  );
  const entries = given[0] && !bank.entries[0] ? [] : await entriesIn(bank, pool);
  return [...new Map([...given, ...entries].map((entry) => [entryKey(entry), entry])).values()];
}
