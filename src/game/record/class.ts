import { keyOf } from '../entry.js';
import { dayOf, isInFuture } from './days.js';
import type { Pupil } from './pupils.js';
import { type Stats, statsOf } from './tally.js';

/** A pupil, under a name that no other in the class has. */
export type NamedPupil = Pupil & { readonly name: string };

export interface PupilRow {
  readonly name: string;
  readonly stats: Stats;
  readonly lastDay: string | null;
}

/** A word that was lost, by whom, and how often in all. */
export interface ClassMiss {
  readonly word: string;
  clue: string | null;
  readonly players: string[];
  times: number;
}

export interface ClassReport {
  /** The sums of everyone's rounds, in which a streak means nothing. */
  readonly whole: Stats;
  /** In the order of their names. */
  readonly pupils: readonly PupilRow[];
  /** The words lost by the most pupils first. */
  readonly missed: readonly ClassMiss[];
}

function rowOf({ name, rounds, left }: NamedPupil, now: string): PupilRow {
  const days = rounds.filter((round) => !isInFuture(round, now)).map(({ ended }) => dayOf(ended));
  return { name, stats: statsOf(rounds, now, left.length), lastDay: days.sort().at(-1) ?? null };
}

function missedBy(pupils: readonly PupilRow[]): ClassMiss[] {
  const words = new Map<string, ClassMiss>();
  for (const { name, stats } of pupils) {
    for (const { word, clue, times } of stats.missed) {
      const miss = words.get(keyOf(word)) ?? { word, clue, players: [], times: 0 };
      words.set(keyOf(word), miss);
      miss.clue ??= clue;
      miss.times += times;
      miss.players.push(name);
    }
  }
  return [...words.values()].sort((a, b) => b.players.length - a.players.length || b.times - a.times);
}

export function classReport(named: readonly NamedPupil[], now: string): ClassReport {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const pupils = named.map((pupil) => rowOf(pupil, now)).sort((a, b) => compare(a.name, b.name));
  const everyRound = named.flatMap(({ rounds }) => rounds);
  const unfinished = named.reduce((sum, { left }) => sum + left.length, 0);
  return { whole: statsOf(everyRound, now, unfinished), pupils, missed: missedBy(pupils) };
}
