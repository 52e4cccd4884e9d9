import { en as englishRule } from 'make-plural/cardinals';
import type { Stats, Streaks } from '../../../game/record/tally.js';
import { pluralsBy } from '../wording.js';

const plural = pluralsBy(englishRule);
const days = plural({ one: '# day', other: '# days' });
const pupils = plural({ one: '# pupil', other: '# pupils' });

/** The words of a player's figures, and of the class report. */
export const stats = {
  none: 'No round has been recorded yet.',
  played: 'Played',
  rounds: ({ played, won, lost }: Stats, percent: number): string =>
    `${played}, ${won} won (${percent}%), ${lost} lost`,
  streak: 'Streak',
  best: ({ streak, bestStreak }: Streaks): string => `${streak}, best ${bestStreak}`,
  daily: 'Daily',
  dailies: ({ played, streak, bestStreak }: Stats['daily']): string =>
    `${played} played, ${days(streak)} running, best ${bestStreak}`,
  missesPerRound: 'Misses per round',
  missedMost: 'Words missed most',
  wholeClass: (count: number): string => `The class: ${pupils(count)}`,
  missedByClass: 'Words that the class missed most',
  pupils,
  won: 'won',
  lost: 'lost',
};
