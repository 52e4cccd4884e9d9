import { expect, test } from 'vitest';
import { makeEntry } from '../../src/game/entry.js';
import { newRound } from '../../src/game/round.js';
import { dodge } from '../../src/solver/keeper.js';
import { Lexicon } from '../../src/solver/lexicon.js';

/** What the keeper holds once "a" is guessed. */
function afterA(bank, { holding = bank[0], lives = 6 } = {}) {
  const round = newRound(makeEntry(holding), 'en', lives);
  const guess = { kind: 'letter', parts: ['a'], refusal: null };
  const { entry, wordsLeft } = dodge(new Lexicon(bank, 'en'), round, guess);
  return { word: entry.word, wordsLeft };
}

// Anagrams cost a guesser no miss. Words that differ in one letter cost one for each but the last.

test('the family that costs most misses beats a miss now, and a larger family', () =>
  expect(afterA(['opt', 'pot', 'top', 'tpo', 'bad', 'bag', 'bay'])).toEqual({ word: 'bag', wordsLeft: 3 }));

test('at equal cost, a miss now beats a larger family', () =>
  expect(afterA(['bad', 'bag', 'top'])).toEqual({ word: 'top', wordsLeft: 1 }));

test('misses beyond the last life add nothing, so there too a miss now wins', () =>
  expect(afterA(['bad', 'bag', 'bay', 'top'], { lives: 1 })).toEqual({ word: 'top', wordsLeft: 1 }));

test('of hits at equal cost, the largest family wins', () =>
  expect(afterA(['ask', 'pat', 'tap', 'sea'])).toEqual({ word: 'tap', wordsLeft: 2 }));

test('of families that are equal in all, the first in the bank wins', () =>
  expect(afterA(['sea', 'ask'], { holding: 'ask' })).toEqual({ word: 'sea', wordsLeft: 1 }));

test('within the family, the word that is held stays', () =>
  expect(afterA(['bad', 'bag', 'bay'])).toEqual({ word: 'bad', wordsLeft: 3 }));
