import type { Entry } from '../entry.js';
import { DEFAULT_LANGUAGE } from '../letters/letters.js';
import { newRound, type Round, type RoundStamp } from '../round.js';
import { DEFAULT_RULES } from '../rules.js';
import { dayNumber, dayOf, hoursBetween } from './days.js';

/** The day of the list's first word. Like the list, it never changes. */
export const FIRST_DAY = '2026-12-25';

export function dailyRound(list: readonly Entry[], stamp: RoundStamp & { daily: string }): Round {
  const entry = list.at((dayNumber(stamp.daily) - dayNumber(FIRST_DAY)) % list.length);
  if (!entry) throw new RangeError('The daily list is empty.');
  return { ...newRound(entry, DEFAULT_LANGUAGE, DEFAULT_RULES.lives), stamp };
}

/** Whether it is a daily word that was begun on its own day. */
export function isOnItsDay({ daily, dealt }: RoundStamp): boolean {
  return daily === dayOf(dealt);
}

/** Time enough to finish a round that runs past midnight. */
const HOURS_OF_GRACE = 3;

/** Whether a daily word counts for the streak. One that is played or resumed on a later day does not. */
export function countsForStreak(stamp: RoundStamp, ended: string): boolean {
  return (
    isOnItsDay(stamp) && (dayOf(ended) === stamp.daily || hoursBetween(stamp.dealt, ended) <= HOURS_OF_GRACE)
  );
}
