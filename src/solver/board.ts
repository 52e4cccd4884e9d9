import { compareLetters, reveals } from '../game/letters/letters.js';
import type { Candidates } from './lexicon.js';

/** A search looks at this many letters, the commonest, so that a word's letters are one 32-bit mask. */
const MOST_LETTERS = 32;

/** Some candidate words, by their indexes in a `Board`. */
export type Group = readonly number[];

/** What each guess would tell about each candidate, as tables that a search can run over. */
export class Board {
  /** The letters still to guess, in alphabetical order. Elsewhere a letter is its index here. */
  readonly letters: readonly string[];
  readonly all: Group;
  readonly #masks: Int32Array;
  /** By letter, then candidate: a number for the places where the letter stands. 0 is nowhere. */
  readonly #families: Uint32Array[];
  readonly #counts = new Int32Array(MOST_LETTERS);
  /** Scratch space for `split`: the group that each family is in, counted from 1. */
  readonly #groupOf: Uint32Array;

  constructor({ table, indexes }: Candidates, hiddenSlots: readonly number[]) {
    const { codes, length, alphabet } = table;
    const uses = new Float64Array(alphabet.characters.length);
    for (const index of indexes)
      for (const at of hiddenSlots)
        uses[codes[index * length + at] ?? 0] = (uses[codes[index * length + at] ?? 0] ?? 0) + 1;
    const present = [...uses.keys()]
      .filter((code) => uses[code])
      .sort((a, b) => (uses[b] ?? 0) - (uses[a] ?? 0));
    const guesses = new Set(present.flatMap((code) => alphabet.guessesFor[code] ?? []));
    this.letters = [...guesses].slice(0, MOST_LETTERS).sort((a, b) => compareLetters(a, b, alphabet.lang));
    const lettersIn = alphabet.characters.map((character, code) =>
      uses[code]
        ? this.letters.flatMap((letter, at) => (reveals(letter, character, alphabet.lang) ? at : []))
        : [],
    );

    this.all = indexes.map((_, candidate) => candidate);
    this.#masks = new Int32Array(indexes.length);
    this.#families = this.letters.map(() => new Uint32Array(indexes.length));
    // Slot by slot, each family that has the letter there becomes a new family.
    let families = 0;
    for (const at of hiddenSlots) {
      const renamed = new Map<number, number>();
      for (let candidate = 0; candidate < indexes.length; candidate++) {
        for (const letter of lettersIn[codes[(indexes[candidate] ?? 0) * length + at] ?? 0] ?? []) {
          const column = this.#families[letter] ?? new Uint32Array();
          const key = (column[candidate] ?? 0) * MOST_LETTERS + letter;
          if (!renamed.has(key)) renamed.set(key, ++families);
          column[candidate] = renamed.get(key) ?? 0;
          this.#masks[candidate] = (this.#masks[candidate] ?? 0) | (1 << letter);
        }
      }
    }
    this.#groupOf = new Uint32Array(families + 1);
  }

  /** How many of the group have the letter. */
  hits(group: Group, letter: number): number {
    return group.filter((candidate) => this.#families[letter]?.[candidate]).length;
  }

  /**
   * Up to `most` letters that tell the group apart, commonest first and ties alphabetical.
   * One that every candidate has is a free guess, so it comes alone.
   */
  bestLetters(group: Group, most: number): number[] {
    const counts = this.#counts.fill(0);
    for (const candidate of group) {
      for (let mask = this.#masks[candidate] ?? 0; mask !== 0; mask &= mask - 1) {
        const letter = 31 - Math.clz32(mask & -mask);
        counts[letter] = (counts[letter] ?? 0) + 1;
      }
    }
    const best: number[] = [];
    while (best.length < most) {
      let top = 0;
      for (let letter = 1; letter < this.letters.length; letter++)
        if ((counts[letter] ?? 0) > (counts[top] ?? 0)) top = letter;
      if (counts[top] === 0) break;
      if (counts[top] !== group.length) best.push(top);
      else if (this.#tellsApart(group, top)) return [top];
      counts[top] = 0;
    }
    return best;
  }

  /** The group as a guess divides it: those that miss (perhaps none), then each family that hits. */
  split(group: Group, letter: number): Group[] {
    const column = this.#families[letter] ?? new Uint32Array();
    const groupOf = this.#groupOf;
    const groups: number[][] = [[]];
    groupOf[0] = 1;
    for (const candidate of group) {
      const family = column[candidate] ?? 0;
      const number = groupOf[family] ?? 0;
      if (number === 0) groupOf[family] = groups.push([candidate]);
      else groups[number - 1]?.push(candidate);
    }
    for (let at = 1; at < groups.length; at++) groupOf[column[groups[at]?.[0] ?? 0] ?? 0] = 0;
    return groups;
  }

  #tellsApart(group: Group, letter: number): boolean {
    const column = this.#families[letter];
    const first = column?.[group[0] ?? 0];
    return group.some((candidate) => column?.[candidate] !== first);
  }
}

export function hiddenSlots(slots: readonly (string | null)[]): number[] {
  return slots.flatMap((slot, at) => (slot === null ? at : []));
}
