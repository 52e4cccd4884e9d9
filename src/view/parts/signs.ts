import { specialLetters } from '../../game/letters/alphabets.js';
import { EVERY_SIGN, keysFor } from '../../game/letters/marks.js';

const FEW = 6;

/** The keys for each letter, and that letter. */
const pairs = (letters: readonly string[]): [keys: string, letter: string][] =>
  letters.map((letter) => [keysFor(letter) ?? letter, letter]);

/** The language's letters, or if they are many, one for each sign. They say nothing of the word. */
export function signExamples(lang: string): [keys: string, letter: string][] {
  const all = pairs(specialLetters(lang)[0] ? specialLetters(lang) : [...'öéèñßč']);
  return all.length <= FEW
    ? all
    : all.filter(([keys], at) => all.findIndex(([other]) => other[0] === keys[0]) === at);
}

export const everySign = (): [keys: string, letter: string][] => pairs([...EVERY_SIGN]);

export const signsText = (examples: readonly [string, string][]): string =>
  examples.map(([keys, letter]) => `${keys}→${letter}`).join('  ');
