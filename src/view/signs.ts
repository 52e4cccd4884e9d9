import { specialLetters } from '../game/alphabets.js';
import { EVERY_SIGN, keysFor } from '../game/marks.js';

/** The keys for each letter, and that letter. */
const pairs = (letters: readonly string[]): [keys: string, letter: string][] =>
  letters.map((letter) => [keysFor(letter) ?? letter, letter]);

/** One example of each sign that the language needs. They say nothing of the word. */
export function signExamples(lang: string): [keys: string, letter: string][] {
  const all = pairs(specialLetters(lang)[0] ? specialLetters(lang) : [...EVERY_SIGN.slice(0, 5)]);
  return all.filter(([keys], at) => all.findIndex(([other]) => other[0] === keys[0]) === at);
}

export const everySign = (): [keys: string, letter: string][] => pairs([...EVERY_SIGN]);

export const signsText = (examples: readonly [string, string][]): string =>
  examples.map(([keys, letter]) => `${keys} ${letter}`).join('  ');
