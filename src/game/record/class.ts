import { keyOf } from '../entry.js';
import type { FinishedRound } from './stored.js';

export interface Pupil {
  readonly player: string | null;
  readonly rounds: readonly FinishedRound[];
}

/** A word that was lost, by whom, and how often in all. */
export interface ClassMiss {
  readonly word: string;
  readonly clue: string | null;
  readonly players: string[];
  times: number;
}

/** The words lost by the most pupils first. A round that was handed in twice counts once. */
export function missedByClass(pupils: readonly Pupil[]): ClassMiss[] {
  const [words, counted] = [new Map<string, ClassMiss>(), new Set<string>()];
  for (const { player, rounds } of pupils) {
    const name = player ?? '';
    for (const { id, word, clue, outcome } of rounds) {
      const key = `${keyOf(name)} ${id}`;
      if (outcome === 'won' || counted.has(key)) continue;
      counted.add(key);
      const miss = words.get(word) ?? { word, clue, players: [], times: 0 };
      words.set(word, miss);
      miss.times++;
      if (!miss.players.includes(name)) miss.players.push(name);
    }
  }
  return [...words.values()].sort((a, b) => b.players.length - a.players.length || b.times - a.times);
}
