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

/** Two files of one name that share a round are copies of one record. */
export function withoutCopies(pupils: readonly Pupil[]): Pupil[] {
  const merged: { player: string | null; rounds: Map<string, FinishedRound> }[] = [];
  for (const { player, rounds } of pupils) {
    // Every pupil's daily round has the same id.
    const isShared = (known: Map<string, FinishedRound>): boolean =>
      rounds.some(({ id, ended }) => known.get(id)?.ended === ended);
    const same = merged.find((one) => one.player === player && isShared(one.rounds));
    if (!same) merged.push({ player, rounds: new Map(rounds.map((round) => [round.id, round])) });
    else for (const round of rounds) same.rounds.set(round.id, round);
  }
  return merged.map(({ player, rounds }) => ({ player, rounds: [...rounds.values()] }));
}

/** The words lost by the most pupils first. */
export function missedByClass(pupils: readonly Pupil[]): ClassMiss[] {
  const words = new Map<string, ClassMiss>();
  for (const { player, rounds } of pupils) {
    const name = player ?? '';
    for (const { word, clue } of rounds.filter(({ outcome }) => outcome === 'lost')) {
      const miss = words.get(word) ?? { word, clue, players: [], times: 0 };
      words.set(word, miss);
      miss.times++;
      if (!miss.players.includes(name)) miss.players.push(name);
    }
  }
  return [...words.values()].sort((a, b) => b.players.length - a.players.length || b.times - a.times);
}
