import { commonWords } from '../scripts/build-dictionary.js';
import { advise } from '../src/solver/advice.js';
import { Lexicon } from '../src/solver/lexicon.js';

/** Picks the next letter for some words that all fit a pattern. */
export type Guesser = (words: readonly string[], pattern: string, missed: string) => string;

export const WORDS = commonWords();

/** The letter in most candidates, ties alphabetical. It shares no code with the solver. */
export const baseline: Guesser = (words, pattern) => {
  const counts = new Map<string, number>();
  for (const word of words)
    for (const letter of new Set(word)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const untried = [...counts].filter(([letter]) => !pattern.includes(letter));
  return untried.sort(([a, inA], [b, inB]) => inB - inA || (a < b ? -1 : 1))[0]?.[0] ?? '';
};

/** Our solver, asked afresh at every position. `onAnswer` gets the time that each answer took. */
export function solver(lives: number, onAnswer: (query: string[], ms: number) => void): Guesser {
  const lexicon = new Lexicon(WORDS, 'en');
  return (_, pattern, missed) => {
    const slots = [...pattern].map((slot) => (slot === '_' ? null : slot));
    const used = [...pattern.replaceAll('_', ''), ...missed];
    const start = performance.now();
    const { letter } = advise(lexicon, {
      slots,
      used,
      wrongWords: [],
      livesLeft: lives - missed.length,
      lang: 'en',
    });
    onAnswer([pattern, missed], performance.now() - start);
    return letter ?? '';
  };
}

/** Plays every word, and gives its misses. Words that have had the same answers share their next guess. */
export function missesByWord(guesser: Guesser, lives: number): Map<string, number> {
  const misses = new Map<string, number>();
  const playEach = (
    words: readonly string[],
    patternOf: (word: string) => string,
    play: (family: string[], pattern: string) => void,
  ): void => {
    const families = new Map<string, string[]>();
    for (const word of words)
      if (!families.get(patternOf(word))?.push(word)) families.set(patternOf(word), [word]);
    for (const [pattern, family] of families) play(family, pattern);
  };
  const play = (words: string[], pattern: string, missed: string): void => {
    if (missed.length === lives || !pattern.includes('_')) {
      for (const word of words) misses.set(word, missed.length);
      return;
    }
    const letter = guesser(words, pattern, missed);
    const shown = (word: string): string =>
      [...word].map((has, at) => (has === letter ? has : pattern[at])).join('');
    playEach(words, shown, (family, next) => play(family, next, next === pattern ? missed + letter : missed));
  };
  playEach(
    WORDS,
    (word) => '_'.repeat(word.length),
    (family, pattern) => play(family, pattern, ''),
  );
  return misses;
}

export function wordsLost(guesser: Guesser): number {
  return [...missesByWord(guesser, 6).values()].filter((misses) => misses === 6).length;
}
