import { keyOf } from '../entry.js';
import { HIGHEST_PAR, PAR_VERSION } from '../round-review.js';
import { MAX_LIVES } from '../rules.js';
import { countsForStreak } from './daily.js';
import { isInFuture, missesADay } from './days.js';
import type { FinishedRound } from './stored.js';
import { wordResults } from './words.js';

export interface Streaks {
  readonly streak: number;
  readonly bestStreak: number;
}

/** The sums of a record. */
export interface Tally extends Streaks {
  readonly played: number;
  readonly won: number;
  /** `last` is when the latest daily word that counts for the streak was begun. */
  readonly daily: Streaks & { readonly played: number; readonly last: string | null };
}

const NO_STREAKS: Streaks = { streak: 0, bestStreak: 0 };

function after({ streak, bestStreak }: Streaks, { outcome }: FinishedRound): Streaks {
  return outcome === 'won'
    ? { streak: streak + 1, bestStreak: Math.max(bestStreak, streak + 1) }
    : { streak: 0, bestStreak };
}

/**
 * The streaks of days on which the daily word was won. Not having played today's word yet breaks no streak.
 */
export function dailyStreaks({ streak, bestStreak, last }: Tally['daily'], now: string): Streaks {
  return { streak: last !== null && missesADay(last, now) ? 0 : streak, bestStreak };
}

/** A round dated in the future was played, but has no place in a streak. */
export function tallyOf(rounds: readonly FinishedRound[], now: string): Tally {
  const past = rounds.filter((round) => !isInFuture(round, now));
  const counted = past.filter((round) => countsForStreak(round, round.ended));
  const dailies = rounds.filter(({ daily }) => daily !== null);
  let daily: Tally['daily'] = { played: dailies.length, ...NO_STREAKS, last: null };
  for (const round of counted.sort((a, b) => (a.dealt < b.dealt ? -1 : 1)))
    daily = { ...daily, ...after(dailyStreaks(daily, round.dealt), round), last: round.dealt };
  const won = rounds.filter(({ outcome }) => outcome === 'won').length;
  return { played: rounds.length, won, ...past.reduce(after, NO_STREAKS), daily };
}

/** The sums over the wins that have a par. A loss is left out, since it ends early and could score better than a win. */
export interface AgainstPar {
  readonly rounds: number;
  readonly strokes: number;
  readonly par: number;
}

function againstPar(rounds: readonly FinishedRound[]): AgainstPar {
  // The first solver gave a par to a practice too, and one over the highest to a word that it lacked.
  const wins = rounds.filter(
    ({ par, outcome, practice }) => par !== undefined && par <= HIGHEST_PAR && !practice && outcome === 'won',
  );
  // Its other pars are higher than today's, so they count only until there is a newer one.
  const current = wins.filter(({ parVersion }) => parVersion === PAR_VERSION);
  const sums = { rounds: 0, strokes: 0, par: 0 };
  for (const { misses, hints, par = 0 } of current.length > 0 ? current : wins) {
    sums.rounds++;
    sums.strokes += misses + hints.length;
    sums.par += par;
  }
  return sums;
}

/** What `hangman stats --json` prints. */
export interface Stats extends Omit<Tally, 'daily'> {
  readonly lost: number;
  readonly daily: Omit<Tally['daily'], 'last'>;
  /** The words lost, most often first, and then the latest. */
  readonly missed: readonly { word: string; clue: string | null; times: number }[];
  /** How many rounds had no miss, one, two and so on. */
  readonly misses: readonly number[];
  readonly againstPar: AgainstPar;
  /** The rounds that were left after a move or a hint. */
  readonly unfinished: number;
  /** How many different words were met, and how many of them were right first time. */
  readonly words: { readonly met: number; readonly rightFirstTime: number };
  /** Each word that got a wrong answer, the latest first. */
  readonly wrongAnswers: readonly { word: string; answers: readonly string[] }[];
}

export function statsOf(rounds: readonly FinishedRound[], now: string, unfinished = 0): Stats {
  const { played, won, streak, bestStreak, daily } = tallyOf(rounds, now);
  const missed = new Map<string, Stats['missed'][number]>();
  const misses: number[] = [];
  for (const round of rounds.toReversed()) {
    // A round with no limit is counted with those that had the most lives.
    const bar = Math.min(round.misses, MAX_LIVES);
    misses[bar] = (misses[bar] ?? 0) + 1;
    if (round.outcome === 'won') continue;
    const { word, clue, times } = missed.get(keyOf(round.word)) ?? { ...round, times: 0 };
    missed.set(keyOf(word), { word, clue: clue ?? round.clue, times: times + 1 });
  }
  const words = wordResults(rounds);
  return {
    played,
    won,
    lost: played - won,
    streak,
    bestStreak,
    daily: { played: daily.played, ...dailyStreaks(daily, now) },
    missed: [...missed.values()].sort((a, b) => b.times - a.times),
    misses: Array.from(misses, (rounds = 0) => rounds),
    againstPar: againstPar(rounds),
    unfinished,
    words: {
      met: words.length,
      rightFirstTime: words.filter(({ isRightFirstTime }) => isRightFirstTime).length,
    },
    wrongAnswers: words
      .flatMap(({ word, wrongAnswers: answers }) => (answers[0] ? { word, answers } : []))
      .reverse(),
  };
}
