import type { RuleSet } from '../../game/rules.js';
import { translated } from '../../machines/prompts.js';
import type { Catalogue } from '../locales/en/index.js';

/** A rule set in one line, for a menu. */
export function ruleSummary(rules: RuleSet, { rules: words, lives }: Catalogue): string {
  const letters = rules.lettersPerGuess === 1 ? words.oneLetter : words.twoLetters;
  const guess = { dropped: letters, refused: letters, solution: words.solution, word: words.word };
  return [
    rules.lives === null ? words.unlimited : lives(rules.lives),
    rules.sentBy === 'key' ? words.noEnter : guess[rules.longerInput],
    ...(rules.afterRound === 'deal' ? [words.noPause] : []),
  ].join(', ');
}

/** What one guess is, as in "a letter or a word". */
export function oneGuess({ lettersPerGuess, longerInput }: RuleSet, { guess }: Catalogue): string {
  const letters = lettersPerGuess === 1 ? guess.one : guess.two;
  return longerInput === 'solution' || longerInput === 'word' ? `${letters} ${guess[longerInput]}` : letters;
}

/** What a rule set, or any other choice, is called on the screen. */
export const nameOf = (id: string, { names }: Catalogue): string => translated(id, names);
