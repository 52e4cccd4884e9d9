import { specialLetters } from '../../game/letters/alphabets.js';
import { keysFor } from '../../game/letters/marks.js';

const FEW = 6;

/** The language's letters, or if they are many, one for each sign. They say nothing of the word. */
export function signExamples(lang: string): string[] {
  const all = specialLetters(lang)[0] ? specialLetters(lang) : [...'öéèñßč'];
  const signs = all.map((letter) => keysFor(letter)[0]);
  return all.length <= FEW ? all : all.filter((_, at) => signs.indexOf(signs[at]) === at);
}

export const signsText = (letters: readonly string[]): string =>
  letters.map((letter) => `${keysFor(letter)}→${letter}`).join('  ');
