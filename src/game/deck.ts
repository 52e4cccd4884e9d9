import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { type Difficulty, type Entry, keyOf, makeEntry } from './entry.js';

/** One category, several, or null for any. */
export type Categories = string | readonly string[] | null;

export const categoryNames = (categories: Categories): string[] => [categories ?? []].flat();

/** Names the entries that a word is dealt from, so that they can be found again. */
export interface Pool {
  readonly isDictionary: boolean;
  readonly category: Categories;
  readonly difficulty: Difficulty | null;
  readonly length: { readonly min: number; readonly max: number } | null;
}

/**
 * All that decides the next deal, as plain JSON. It holds the words dealt, not an order, so the pool may
 * change.
 */
export interface Deck {
  /** Words to deal before any is drawn. */
  readonly first: readonly string[];
  readonly random: readonly number[];
  /** The keys of the words dealt since their pool was last used up, the latest last. */
  readonly dealt: readonly string[];
}

export interface Draw {
  readonly entry: Entry;
  readonly deck: Deck;
}

/** FNV-1a, so that any text is a seed and means the same on every platform. */
function hash(seed: string): number {
  let value = 0x811c9dc5;
  for (let at = 0; at < seed.length; at++) value = Math.imul(value ^ seed.charCodeAt(at), 0x01000193);
  return value;
}

const QUICK_TRIES = 16;

export function newDeck(seed = 'hangman', first: readonly string[] = []): Deck {
  const random = xoroshiro128plus(hash(seed));
  // Without the jump, similar seeds give similar first numbers.
  random.jump();
  return { first, random: random.getState(), dealt: [] };
}

/**
 * An entry's key. Case counts only where there is a clue, since only clues make "sie" and "Sie" two entries.
 */
export const entryKey = ({ word, clue }: Entry): string => (clue === null ? keyOf(word) : word);

function dealing(entry: Entry, deck: Deck): Draw {
  return { entry, deck: { ...deck, dealt: deck.dealt.concat(entryKey(entry)) } };
}

/** Deals the next word of `deck.first`, or returns null if none is left. */
export function drawFirst({ first: [word, ...first], ...deck }: Deck): Draw | null {
  return word === undefined ? null : dealing(makeEntry(word), { ...deck, first });
}

/** Draws at random, with no repeat until the pool is used up, and never the same word twice running. */
export function draw(deck: Deck, pool: readonly Entry[]): Draw {
  const random = xoroshiro128plusFromState(deck.random);
  const pick = (entries: readonly Entry[]): Entry => {
    const entry = entries[uniformInt(random, 0, Math.max(0, entries.length - 1))];
    if (!entry) throw new RangeError('An empty pool was drawn from.');
    return entry;
  };
  const take = (entry: Entry, dealt = deck.dealt): Draw =>
    dealing(entry, { ...deck, random: random.getState(), dealt });

  // A few random tries usually find a new word, which saves filtering a large pool at every deal.
  for (let tries = 0; tries < QUICK_TRIES; tries++) {
    const entry = pick(pool);
    if (!deck.dealt.includes(entryKey(entry))) return take(entry);
  }
  const dealt = new Set(deck.dealt);
  const fresh = pool.filter((entry) => !dealt.has(entryKey(entry)));
  if (fresh.length > 0) return take(pick(fresh));

  for (const entry of pool) dealt.delete(entryKey(entry));
  const others = pool.filter((entry) => entryKey(entry) !== deck.dealt.at(-1));
  return take(pick(others.length > 0 ? others : pool), [...dealt]);
}
