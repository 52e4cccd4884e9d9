import { boardOf, type Round } from '../round.js';
import { specialLetters } from './alphabets.js';
import { isExact } from './letters.js';
import { EVERY_SIGN, keysFor } from './marks.js';
import { shareScript } from './scripts.js';

const FEW = 6;

/**
 * The letters that a round shows how to type: all of its language's, or for short one for each sign. They
 * reveal nothing of the word but its script.
 */
export function signedLetters(round: Round, isInFull = false): readonly string[] {
  const [first = ''] = isExact(round.lang) ? boardOf(round) : [];
  const fit = (letters: readonly string[]): string[] =>
    letters.filter((letter) => first && shareScript(letter, first));
  const own = fit(specialLetters(round.lang));
  const all = own.length > 0 ? own : fit(isInFull ? EVERY_SIGN : [...'öéèñßč']);
  const signs = all.map((letter) => keysFor(letter)[0]);
  return isInFull || all.length <= FEW ? all : all.filter((_, at) => signs.indexOf(signs[at]) === at);
}
