import { Deck } from '../game/deck.js';
import { type Entry, makeEntry } from '../game/entry.js';
import { DEFAULT_LANGUAGE } from '../game/letters.js';
import type { Ports } from '../machines/ports.js';
import { type Bank, type BankStore, categoriesOf, search } from './bank.js';
import type { PlayOptions } from './options.js';
import { type Filters, poolOf } from './pool.js';

const MOST_SIMILAR = 8;

/** The real ports, over a bank in a file or in memory. */
export function createPorts(store: BankStore, options: PlayOptions & { seed: string }): Ports {
  const deck = new Deck(options.seed);
  const firstWords = [...(options.word ?? [])];
  const languageOf = (bank: Bank | null): string => options.lang ?? bank?.language ?? DEFAULT_LANGUAGE;

  let last: { bank: Bank; key: string; pool: readonly Entry[] } | undefined;
  const cachedPool = (bank: Bank, filters: Filters): readonly Entry[] => {
    const key = JSON.stringify(filters);
    if (last?.bank !== bank || last.key !== key) last = { bank, key, pool: poolOf(bank, filters) };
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

    deal: async (request) => {
      const word = firstWords.shift();
      if (word !== undefined) {
        // Only the bank's language is wanted here, so a bank that cannot be read is no obstacle.
        const bank = options.lang ? null : await store.read().catch(() => null);
        return { entry: deck.take(makeEntry(word)), language: languageOf(bank) };
      }
      const bank = await store.read();
      const pool = cachedPool(bank, { ...request, length: options.length ?? null });
      return { entry: deck.draw(pool), language: languageOf(bank) };
    },

    list: async ({ from, count }) => (await store.read()).entries.slice(from, from + count),

    save: async ({ action, entry }) => {
      const { entries, applied } = await store.edit({ action, entries: [entry] });
      if (action === 'add') return { outcome: applied.length ? 'added' : 'duplicate', similar: [] };
      if (applied.length) return { outcome: 'removed', similar: [] };
      return { outcome: 'absent', similar: search(entries, entry.word, MOST_SIMILAR) };
    },
  };
}
