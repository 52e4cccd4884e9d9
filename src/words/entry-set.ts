import { categoriesIn, type Entry, filedUnder, isIn, keyOf, MOST_CATEGORIES } from '../game/entry.js';

/** The most entries that one word can have by differing in case. */
const MOST_SPELLINGS = 8;

/** FNV-1a, going on from a sum. */
export function hashed(text: string | null, sum = 0x811c9dc5): number {
  let value = Math.imul(sum, 0x01000193);
  for (let at = 0; text && at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  return value ^ (value >>> 15);
}

/** Entries that differ only in case are one entry, unless their clues differ too, as for sie and Sie. */
export class EntrySet {
  readonly entries: Entry[] = [];
  /**
   * A hash table: pairs of a hash and an index plus one. A `Map` would take longer than all the rest of
   * reading.
   */
  #slots = new Int32Array(1024);

  /** Adds the entry and gives -1, or gives the index of the one that it repeats. */
  add(entry: Entry, language: string | null, keepsCasesApart = true): number {
    const key = keyOf(entry.word, language);
    const hash = hashed(key);
    let alike = -1;
    let spellings = 0;
    for (let slot = this.#wrapped(hash); this.#slots[slot + 1]; slot = this.#wrapped(slot + 2)) {
      const at = (this.#slots[slot + 1] ?? 0) - 1;
      const known = this.#slots[slot] === hash ? this.entries[at] : undefined;
      if (!known || keyOf(known.word, language) !== key) continue;
      if (known.word === entry.word || ++spellings === MOST_SPELLINGS) return at;
      if (alike < 0 && !(keepsCasesApart && known.clue && entry.clue && known.clue !== entry.clue))
        alike = at;
    }
    if (alike < 0) this.#put(hash, this.entries.push(entry));
    return alike;
  }

  #wrapped(slot: number): number {
    return slot & (this.#slots.length - 2);
  }

  #put(hash: number, indexPlusOne: number): void {
    const old = this.#slots;
    if (indexPlusOne * 3 > old.length) {
      this.#slots = new Int32Array(old.length * 4);
      for (let at = 0; at < old.length; at += 2) if (old[at + 1]) this.#put(old[at] ?? 0, old[at + 1] ?? 0);
    }
    let slot = this.#wrapped(hash);
    while (this.#slots[slot + 1]) slot = this.#wrapped(slot + 2);
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = indexPlusOne;
  }
}

/** The entry, also in the other's categories. It is the same object when that adds none. */
export function joined(entry: Entry, other: Entry): Entry {
  const has = categoriesIn(entry);
  const more = categoriesIn(other).filter((name) => !isIn(entry, name));
  return more.length > 0 && has.length < MOST_CATEGORIES ? filedUnder(entry, [...has, ...more]) : entry;
}
