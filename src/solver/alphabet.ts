import { lowerCase, partsOf, reveals } from '../game/letters/letters.js';

/** Numbers each distinct character, and knows which guess uncovers it, so that words become typed arrays. */
export class Alphabet {
  /** Each character, at the index that is its code. */
  readonly characters: string[] = [];
  /** By code: the plainest letters that the character is written with. A digit or symbol has none. */
  readonly guessesFor: string[][] = [];
  readonly #codes = new Map<string, number>();

  constructor(readonly lang: string) {}

  codeOf(character: string): number {
    let code = this.#codes.get(character);
    if (code === undefined) {
      code = this.characters.push(character) - 1;
      this.guessesFor.push([...new Set(partsOf(character).map((part) => this.#plainest(part)))]);
      this.#codes.set(character, code);
    }
    return code;
  }

  /** In English é and ß give e and s. In Swedish å stays å. */
  #plainest(character: string): string {
    const lower = lowerCase(character, this.lang).replace('ς', 'σ');
    const [base = lower] = lower.normalize('NFD');
    const plainer = /^[a-z]$/.test(lower) ? [] : [...'abcdefghijklmnopqrstuvwxyz', base];
    return plainer.find((letter) => reveals(letter, character, this.lang)) ?? lower;
  }
}
