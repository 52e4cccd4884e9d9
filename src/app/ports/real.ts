import { Deck } from '../../game/deck.js';
import { type Entry, makeEntry } from '../../game/entry.js';
import { DEFAULT_LANGUAGE } from '../../game/letters.js';
import type { Ports } from '../../machines/ports.js';
import type { PlayOptions } from '../options.js';
import { type Bank, type BankStore, categoriesOf, search } from './bank.js';
import { loadDictionary } from './dictionary.js';
import { type Filters, poolOf } from './pool.js';

interface PortOptions extends PlayOptions {
  readonly seed: string;
  /** Whether the bank was named outright. Only then does the evil keeper prefer it to the dictionary. */
  readonly isBankGiven: boolean;
}

const MOST_SIMILAR = 8;

/** Longer dictionary words have too few look-alikes for the keeper to dodge among. */
const KEEPER_LENGTHS = { min: 4, max: 8 };

/** The solver is loaded only by a game that uses it. */
const opponents = (): Promise<typeof import('./opponents.js')> => import('./opponents.js');

/** The real ports, over a bank in a file or in memory. */
export function createPorts(store: BankStore, options: PortOptions): Ports {
  const deck = new Deck(options.seed);
  const firstWords = [...(options.word ?? [])];
  const languageOf = (bank: Bank | null): string => options.lang ?? bank?.language ?? DEFAULT_LANGUAGE;
  const readIfAble = (): Promise<Bank | null> => store.read().catch(() => null);
  let dodge: Ports['dodge'] = async ({ round }) => ({ entry: round.entry, wordsLeft: 1 });

  let last: { bank: Bank; key: string; pool: readonly Entry[] } | undefined;
  const cachedPool = async (bank: Bank, filters: Filters): Promise<readonly Entry[]> => {
    const key = JSON.stringify(filters);
    if (last?.bank !== bank || last.key !== key) last = { bank, key, pool: await poolOf(bank, filters) };
    return last.pool;
  };

  return {
    load: async () => {
      const bank = await store.read();
      const { name, entries, readOnly } = bank;
      return {
        name,
        size: entries.length,
        language: languageOf(bank),
        categories: categoriesOf(entries),
        readOnly,
      };
    },

    deal: async ({ category, difficulty, dictionary, evil }) => {
      const word = firstWords.shift();
      if (word !== undefined) {
        // Only the bank's language is wanted here, so a bank that cannot be read is no obstacle.
        return {
          entry: deck.take(makeEntry(word)),
          language: languageOf(options.lang ? null : await readIfAble()),
        };
      }
      const usesDictionary = dictionary || (evil && !options.isBankGiven && category === null);
      const bank = await (usesDictionary ? loadDictionary() : store.read());
      const length = options.length ?? (evil && usesDictionary ? KEEPER_LENGTHS : null);
      const pool = await cachedPool(bank, { category, difficulty, length });
      const deal = { entry: deck.draw(pool), language: languageOf(bank) };
      if (!evil) return deal;
      const keeper = await (await opponents()).hireKeeper(pool, deal);
      dodge = keeper.dodge;
      return keeper.deal;
    },

    list: async ({ from, count }) => (await store.read()).entries.slice(from, from + count),

    save: async ({ action, entry }) => {
      const { entries, applied } = await store.edit({ action, entries: [entry] });
      if (action === 'add') return { outcome: applied.length ? 'added' : 'duplicate', similar: [] };
      if (applied.length) return { outcome: 'removed', similar: [] };
      return { outcome: 'absent', similar: search(entries, entry.word, MOST_SIMILAR) };
    },

    advise: async (position) => (await opponents()).coach((await readIfAble())?.entries ?? [], position),

    dodge: (request) => dodge(request),
  };
}
