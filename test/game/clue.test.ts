import { expect, test } from 'vitest';
import { makeEntry } from '../../src/game/entry.js';
import { newRound, safeClue } from '../../src/game/round.js';

test.each([
  ['otter', 'Otters float, and this OTTER sleeps', '...s float, and this ... sleeps'],
  ['Ärger', 'nichts als ärger', 'nichts als ...'],
  ['cat', 'no catalogue has it', 'no catalogue has it'],
])('the clue of %s hides that word, in any case', (word, clue, shown) => {
  expect(safeClue(newRound(makeEntry(word, clue), 'en', 6))).toBe(shown);
});
