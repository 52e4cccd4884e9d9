import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { type Entry, keyOf } from './entry.js';

/** FNV-1a, so that any text is a seed and means the same on every platform. */
function hash(seed: string): number {
  let value = 0x811c9dc5;
  for (let at = 0; at < seed.length; at++) value = Math.imul(value ^ seed.charCodeAt(at), 0x01000193);
  return value;
}

const QUICK_TRIES = 16;

/**
 * Deals at random with no repeat until the pool is used up, and never the same word twice running.
 * It remembers words rather than an order, so the pool may change between deals.
 */
export class Deck {
  readonly #random: ReturnType<typeof xoroshiro128plus>;
  readonly #dealt = new Set<string>();
  #last: string | null = null;

  constructor(seed: string) {
    this.#random = xoroshiro128plus(hash(seed));
    // Without the jump, similar seeds give similar first numbers.
    this.#random.jump();
  }

  /** Counts an entry as dealt. */
  take(entry: Entry): Entry {
    this.#last = keyOf(entry.word);
    this.#dealt.add(this.#last);
    return entry;
  }

  draw(pool: readonly Entry[]): Entry {
    const isFresh = (entry: Entry): boolean => !this.#dealt.has(keyOf(entry.word));
    // A few blind tries spare a large pool from being filtered at every deal.
    for (let tries = 0; tries < QUICK_TRIES; tries++) {
      const entry = this.#pick(pool);
      if (isFresh(entry)) return this.take(entry);
    }
    const fresh = pool.filter(isFresh);
    if (fresh.length > 0) return this.take(this.#pick(fresh));

    for (const entry of pool) this.#dealt.delete(keyOf(entry.word));
    const others = pool.filter((entry) => keyOf(entry.word) !== this.#last);
    return this.take(this.#pick(others.length > 0 ? others : pool));
  }

  #pick(pool: readonly Entry[]): Entry {
    const entry = pool[uniformInt(this.#random, 0, Math.max(0, pool.length - 1))];
    if (!entry) throw new Error('There is nothing to deal.');
    return entry;
  }
}
