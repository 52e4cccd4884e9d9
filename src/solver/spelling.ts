import { graphemes } from '../game/text.js';
import type { Alphabet } from './alphabet.js';
import { Lattice } from './lattice.js';
import type { Lexicon } from './lexicon.js';
import { EDGE, Ngrams } from './ngrams.js';

/** A longer list is sampled evenly, which bounds the time and memory that learning takes. */
const MOST_CHARACTERS = 500_000;

/** The commonest letters get a symbol each. All others share one, so that a large alphabet costs no more. */
const MOST_LETTERS = 64;
const RARE = EDGE + 1;

/** What one model of spelling says about a word's slots. */
export interface WordEstimate {
  /** The log of the chance that a word would look like this. */
  readonly logChance: number;
  /** The chance that a letter not yet tried is in it. */
  oddsOf(letter: string): number;
}

/** A sample's letters, as the guesses that uncover them, with a null after each word, in a phrase too. */
function sampleOf({ prior: { sample: words }, alphabet }: Lexicon): (string | null)[] {
  const stride = Math.ceil(words.reduce((sum, { length }) => sum + length, 0) / MOST_CHARACTERS) || 1;
  const sample: (string | null)[] = [];
  for (let at = 0; at < words.length; at += stride) {
    for (const character of graphemes(`${words[at]} `)) {
      const letter = alphabet.guessesFor[alphabet.codeOf(character)]?.[0] ?? null;
      if (letter || sample.at(-1)) sample.push(letter);
    }
  }
  return sample;
}

/** A model of how a lexicon's words are spelt, which predicts the letters of words that the lexicon lacks. */
export class Spelling {
  /** The letters that it knows of, commonest first. */
  readonly letters: readonly string[];
  readonly #alphabet: Alphabet;
  readonly #symbols: ReadonlyMap<string, number>;
  readonly #ngrams: Ngrams;

  constructor(lexicon: Lexicon) {
    const sample = sampleOf(lexicon);
    const counts = new Map<string, number>();
    for (const letter of sample) if (letter) counts.set(letter, (counts.get(letter) ?? 0) + 1);
    this.letters = [...counts]
      .sort(([, a], [, b]) => b - a)
      .slice(0, MOST_LETTERS)
      .map(([letter]) => letter);
    this.#alphabet = lexicon.alphabet;
    this.#symbols = new Map(this.letters.map((letter, at) => [letter, RARE + 1 + at]));
    this.#ngrams = new Ngrams(
      sample.map((letter) => (letter ? this.#symbolOf(letter) : EDGE)),
      RARE + 1 + this.letters.length,
      lexicon.prior.order,
    );
  }

  /** Estimates one word from its slots. `untried` are the letters that a hidden slot may still hold. */
  estimate(slots: readonly (string | null)[], untried: readonly string[]): WordEstimate {
    const alphabet = this.#alphabet;
    const hidden = [RARE, ...untried.map((letter) => this.#symbolOf(letter))];
    const lattice = new Lattice(
      this.#ngrams,
      slots.map((slot) =>
        slot === null ? hidden : [this.#symbolOf(alphabet.guessesFor[alphabet.codeOf(slot)]?.[0] ?? '')],
      ),
    );
    return {
      logChance: lattice.logChance,
      oddsOf: (letter) => (this.#symbols.has(letter) ? lattice.oddsOf(this.#symbolOf(letter)) : 0),
    };
  }

  #symbolOf(letter: string): number {
    return this.#symbols.get(letter) ?? RARE;
  }
}
