import type { Entry } from '../entry.js';
import { DEFAULT_LANGUAGE } from '../letters/letters.js';
import { newRound, type Round, type Stamp } from '../round.js';
import { DEFAULT_RULES } from '../rules.js';
import { dayNumber, dayOf } from './days.js';

/** The day of the list's first word. Like the list, it never changes. */
export const FIRST_DAY = '2026-12-25';

export function dailyRound(list: readonly Entry[], stamp: Stamp & { daily: string }): Round {
  const entry = list.at((dayNumber(stamp.daily) - dayNumber(FIRST_DAY)) % list.length);
  if (!entry) throw new RangeError('The daily list is empty.');
  return { ...newRound(entry, DEFAULT_LANGUAGE, DEFAULT_RULES.lives), stamp };
}

/** Only a daily word that was begun on its own day counts for the streak, whenever it ended. */
export function isOnItsDay({ daily, dealt }: Stamp): boolean {
  return daily === dayOf(dealt);
}
