import { hasLetter, sameLetters } from '../game/letters/letters.js';
import { isTried, type Position, spells } from '../game/round.js';
import { graphemes, isSimple } from '../game/text.js';
import { Alphabet } from './alphabet.js';

/** Words of one length. The code of word `w`'s character `at` is `codes[w * length + at]`. */
interface WordTable {
  readonly words: readonly string[];
  readonly length: number;
  readonly codes: Uint32Array;
  readonly alphabet: Alphabet;
}

/** Some words of a table, by their indexes in it. */
export interface Candidates {
  readonly table: WordTable;
  readonly indexes: readonly number[];
}

/** A list of words, made ready to be searched. Each length is encoded when first asked for. */
export class Lexicon {
  readonly words: readonly string[];
  readonly alphabet: Alphabet;
  readonly #tables = new Map<number, WordTable>();

  constructor(words: readonly string[], lang: string) {
    this.words = words;
    this.alphabet = new Alphabet(lang);
  }

  /** The words that fit a position. With `isExact`, what is shown must match in case and accent too. */
  fitting(position: Position, isExact = false): Candidates {
    const { slots, wrongWords, lang } = position;
    const table = this.table(slots.length);
    const { words, length, codes } = table;
    const { characters } = this.alphabet;
    const allowing = (test: (character: string) => boolean): Uint8Array =>
      Uint8Array.from(characters, (character) => Number(test(character)));
    const hidden = allowing((character) => hasLetter(character) && !isTried(position, character));

    let indexes = words.map((_, index) => index);
    // Shown characters go first, as they rule out the most.
    const order = [...slots.entries()].sort(([, a], [, b]) => Number(a === null) - Number(b === null));
    for (const [at, slot] of order) {
      const isAlike = (character: string): boolean =>
        !isExact && hasLetter(character) && sameLetters(slot ?? '', character, lang);
      const allowed =
        slot === null ? hidden : allowing((character) => character === slot || isAlike(character));
      indexes = indexes.filter((index) => allowed[codes[index * length + at] ?? 0]);
    }
    return {
      table,
      indexes: indexes.filter(
        (index) => !wrongWords.some((wrong) => spells(wrong, words[index] ?? '', lang)),
      ),
    };
  }

  /** The words of a length, which are encoded now if they have not been. */
  table(length: number): WordTable {
    const known = this.#tables.get(length);
    if (known) return known;
    const words = this.words.filter(
      (word) => word.length >= length && (isSimple(word) ? word : graphemes(word)).length === length,
    );
    const codes = new Uint32Array(words.length * length);
    let at = 0;
    for (const word of words) {
      for (const character of isSimple(word) ? word : graphemes(word))
        codes[at++] = this.alphabet.codeOf(character);
    }
    const table = { words, length, codes, alphabet: this.alphabet };
    this.#tables.set(length, table);
    return table;
  }
}
