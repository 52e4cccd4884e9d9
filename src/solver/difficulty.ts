import { DIFFICULTIES, type Difficulty, type Entry, keyOf } from '../game/entry.js';
import { lettersOf } from '../game/letters/letters.js';

const distinctLetters = ({ word }: Entry): Set<string> => new Set(lettersOf(keyOf(word)));

/**
 * One third of the entries. A word's ease is the sum, over its distinct letters, of how many entries
 * have that letter: many common letters give a guesser early hits, and a few rare ones give none.
 */
export function thirdOf(entries: readonly Entry[], difficulty: Difficulty): Entry[] {
  const counts = new Map<string, number>();
  for (const entry of entries)
    for (const letter of distinctLetters(entry)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const easeOf = (entry: Entry): number =>
    [...distinctLetters(entry)].reduce((sum, letter) => sum + (counts.get(letter) ?? 0), 0);
  const sorted = entries.map((entry) => ({ entry, ease: easeOf(entry) })).sort((a, b) => b.ease - a.ease);

  const boundary = (thirds: number): number => Math.floor((entries.length * thirds) / DIFFICULTIES.length);
  const third = DIFFICULTIES.indexOf(difficulty);
  // With fewer than three entries the thirds overlap, so that none is empty.
  return sorted
    .slice(boundary(third), Math.max(boundary(third) + 1, boundary(third + 1)))
    .map(({ entry }) => entry);
}
