import { en as englishRule } from 'make-plural/cardinals';
import type { AgainstPar, Stats, Streaks } from '../../../game/record/tally.js';
import { pluralsBy } from '../wording.js';

const plural = pluralsBy(englishRule);
const days = plural({ one: '# day', other: '# days' });
const wins = plural({ one: '# win', other: '# wins' });
const pupils = plural({ one: '# pupil', other: '# pupils' });

/** The words of a player's figures, and of the class report. */
export const stats = {
  none: 'No round has been recorded yet.',
  noneChosen: 'No such round has been recorded.',
  noCategory: (name: string, known: string): string =>
    `No round is in the category "${name}".${known && ` Those played are: ${known}.`}`,
  since: 'Since',
  category: 'Category',
  played: 'Played',
  rounds: ({ played, won, lost }: Stats, percent: number): string =>
    `${played}, ${won} won (${percent}%), ${lost} lost`,
  strokes: 'Strokes',
  /** `each` is the difference in an average round, with its sign. */
  againstPar: ({ strokes, par, rounds: count }: AgainstPar, each: string): string =>
    `${strokes} against par ${par} (${each} a round), in ${wins(count)} with a par`,
  unfinished: 'Unfinished',
  streak: 'Streak',
  best: ({ streak, bestStreak }: Streaks): string => `${streak}, best ${bestStreak}`,
  daily: 'Daily',
  dailies: ({ played, streak, bestStreak }: Stats['daily']): string =>
    `${played} played, ${days(streak)} running, best ${bestStreak}`,
  missesPerRound: 'Misses per round',
  missedMost: 'Words missed most',
  wholeClass: (count: number): string => `The class: ${pupils(count)}`,
  /** These head columns, as `played` and `unfinished` do, so they are short. */
  pupil: 'Pupil',
  percentWon: 'Won',
  lastPlayed: 'Last round',
  namesakes:
    'Where two of one name are the same pupil, join their files into one, and delete its "# owner:" lines.',
  pupils,
  won: 'won',
  lost: 'lost',
  rightFirstTime: 'Right first time',
  words: 'Words',
  metBy: 'Met by',
  wrongAnswers: 'Wrong answers',
  ofPupils: (count: number, all: number): string => `${count} of ${all}`,
  firstTimeMeans:
    'Words: how many a pupil has met. Right first time: those won in their first round, with no miss and no hint.',
  forDetail: "Add --words for a row for each word, or --detail for each pupil's own figures.",
  missedByClass: 'Words that the class got wrong most at first',
};
