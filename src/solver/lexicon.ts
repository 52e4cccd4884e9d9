import { hasLetter, sameLetters } from '../game/letters/letters.js';
import { isTried, type Position, spells } from '../game/round.js';
import { graphemes, isSimple } from '../game/text.js';
import { Alphabet } from './alphabet.js';

/** Words of one length. The code of word `w`'s character `at` is `codes[w * length + at]`. */
interface WordTable {
  readonly words: readonly string[];
  readonly weights: readonly number[];
  readonly length: number;
  readonly codes: Uint32Array;
  readonly alphabet: Alphabet;
}

/** Some words of a table, by their indexes in it. */
export interface Candidates {
  readonly table: WordTable;
  readonly indexes: readonly number[];
}

export const weightOf = ({ table, indexes }: Candidates): number =>
  indexes.reduce((sum, index) => sum + (table.weights[index] ?? 0), 0);

/** How likely each word is, before any guess. */
export interface Prior {
  /** One for each word. */
  readonly weights: readonly number[];
  /** The weight of all the words that the lexicon lacks. */
  readonly unknown: number;
  /** The words from which to learn how those are spelt, and the longest run of letters to learn. */
  readonly sample: readonly string[];
  readonly order: number;
}

/** A list of words, made ready to be searched. Each length is encoded when first asked for. */
export class Lexicon {
  readonly words: readonly string[];
  readonly alphabet: Alphabet;
  readonly prior: Prior;
  /** The weight of every word, known or not. */
  readonly totalWeight: number;
  readonly #tables = new Map<number, WordTable>();

  /** By default the words are equally likely, and the word is as likely to be known as not. */
  constructor(words: readonly string[], lang: string, prior?: Prior) {
    this.prior = prior ?? {
      weights: words.map(() => 1),
      unknown: words.length || 1,
      sample: words,
      order: 6,
    };
    this.totalWeight = this.prior.weights.reduce((sum, weight) => sum + weight, this.prior.unknown);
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
    const words: string[] = [];
    const weights: number[] = [];
    for (const [at, word] of this.words.entries()) {
      if (word.length < length || (isSimple(word) ? word : graphemes(word)).length !== length) continue;
      words.push(word);
      weights.push(this.prior.weights[at] ?? 1);
    }
    const codes = new Uint32Array(words.length * length);
    let at = 0;
    for (const word of words) {
      for (const character of isSimple(word) ? word : graphemes(word))
        codes[at++] = this.alphabet.codeOf(character);
    }
    const table = { words, weights, length, codes, alphabet: this.alphabet };
    this.#tables.set(length, table);
    return table;
  }
}
