import { specialLetters } from '../../game/letters/alphabets.js';
import { EVERY_SIGN, keysFor } from '../../game/letters/marks.js';

const FEW = 6;

/** A letter, and the keys that type it. */
export interface SignExample {
  readonly keys: string;
  readonly letter: string;
}

const exampleOf = (letter: string): SignExample => ({ keys: keysFor(letter) ?? letter, letter });

/** The language's letters, or if they are many, one for each sign. They say nothing of the word. */
export function signExamples(lang: string): SignExample[] {
  const all = (specialLetters(lang)[0] ? specialLetters(lang) : [...'öéèñßč']).map(exampleOf);
  return all.length <= FEW
    ? all
    : all.filter(({ keys }, at) => all.findIndex((other) => other.keys[0] === keys[0]) === at);
}

export const everySign = (): SignExample[] => [...EVERY_SIGN].map(exampleOf);

export const signsText = (examples: readonly SignExample[]): string =>
  examples.map(({ keys, letter }) => `${keys}→${letter}`).join('  ');
