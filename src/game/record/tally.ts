import { keyOf } from '../entry.js';
import { isOnItsDay } from './daily.js';
import { dayOf, missesADay } from './days.js';
import type { FinishedRound } from './stored.js';

export interface Streaks {
  readonly streak: number;
  readonly bestStreak: number;
}

/** The sums of a record, which one more round updates without the rest. */
export interface Tally extends Streaks {
  readonly played: number;
  readonly won: number;
  readonly dailiesPlayed: number;
  /** When each daily word that counts for the streak was begun, and whether it was won. */
  readonly days: readonly (readonly [dealt: string, isWon: boolean])[];
  readonly lastId: string | null;
}

export const NO_ROUNDS: Tally = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  dailiesPlayed: 0,
  days: [],
  lastId: null,
};

export function tallyOf(rounds: readonly FinishedRound[], before = NO_ROUNDS): Tally {
  const sums = { ...before, days: [...before.days] };
  for (const round of rounds) {
    const isWon = round.outcome === 'won';
    sums.played++;
    sums.won += Number(isWon);
    sums.streak = isWon ? sums.streak + 1 : 0;
    sums.bestStreak = Math.max(sums.bestStreak, sums.streak);
    sums.dailiesPlayed += Number(round.daily !== null);
    sums.lastId = round.id;
    if (isOnItsDay(round)) sums.days.push([round.dealt, isWon]);
  }
  // Yesterday's word may have been finished after today's.
  sums.days.sort(([a], [b]) => (a < b ? -1 : 1));
  return sums;
}

/** Days running on which the daily word was won. Today's still to be played breaks nothing. */
export function dailyStreaks({ days }: Tally, now: string): Streaks {
  let [streak, bestStreak, last] = [0, 0, now];
  for (const [dealt, isWon] of days) {
    streak = isWon ? (missesADay(last, dealt) ? 1 : streak + 1) : 0;
    [bestStreak, last] = [Math.max(bestStreak, streak), dealt];
  }
  return { streak: missesADay(last, now) ? 0 : streak, bestStreak };
}

export function hasPlayedOn(day: string, { days }: Tally): boolean {
  return days.some(([dealt]) => dayOf(dealt) === day);
}

/** What `hangman stats --json` prints. */
export interface Stats extends Streaks {
  readonly played: number;
  readonly won: number;
  readonly lost: number;
  readonly daily: Streaks & { readonly played: number };
  /** The words lost, most often first, and then the latest. */
  readonly missed: readonly { word: string; clue: string | null; times: number }[];
  /** How many rounds had no miss, one, two and so on. */
  readonly misses: readonly number[];
}

/** No round has more lives than this, and one with no limit is counted with those. */
const MOST_MISSES = 99;

export function statsOf(rounds: readonly FinishedRound[], now: string): Stats {
  const tally = tallyOf(rounds);
  const { played, won, streak, bestStreak } = tally;
  const missed = new Map<string, Stats['missed'][number]>();
  const misses: number[] = [];
  for (const round of rounds.toReversed()) {
    const bar = Math.min(round.misses, MOST_MISSES);
    misses[bar] = (misses[bar] ?? 0) + 1;
    if (round.outcome === 'won') continue;
    const { word, clue, times } = missed.get(keyOf(round.word)) ?? { ...round, times: 0 };
    missed.set(keyOf(word), { word, clue: clue ?? round.clue, times: times + 1 });
  }
  return {
    played,
    won,
    lost: played - won,
    streak,
    bestStreak,
    daily: { played: tally.dailiesPlayed, ...dailyStreaks(tally, now) },
    missed: [...missed.values()].sort((a, b) => b.times - a.times),
    misses: Array.from(misses, (rounds = 0) => rounds),
  };
}
