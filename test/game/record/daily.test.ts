import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import list from '#daily';
import { countsForStreak, dailyRound } from '../../../src/game/record/daily.js';
import { dailyStreaks, tallyOf } from '../../../src/game/record/tally.js';

const wordOn = (daily) => dailyRound(list, { daily }).entry.word;

test('the list is frozen, and so is the word of each day', () => {
  expect(
    createHash('sha256')
      .update(list.map(({ word }) => word).join())
      .digest('hex')
      .slice(0, 16),
  ).toBe('f74d6a7651a0b83f');
  expect(['2026-12-24', '2026-12-25', '2026-12-26', '2028-02-29', '2040-01-01'].map(wordOn)).toEqual([
    'whistle',
    'hatchling',
    'gambit',
    'adjective',
    'peppermint',
  ]);
});

test('no word comes twice in three years, wherever they begin', () => {
  for (const year of [2020, 2026, 2029]) {
    const days = Array.from({ length: 1096 }, (_, at) =>
      new Date(Date.UTC(year, 0, at + 1)).toISOString().slice(0, 10),
    );
    expect(new Set(days.map(wordOn)).size).toBe(1096);
  }
});

/** A daily word won at that moment, on its own day unless another is given. */
const won = (dealt, daily = dealt.slice(0, 10), outcome = 'won') => ({ dealt, ended: dealt, daily, outcome });

test.each([
  [
    'either side of midnight',
    [won('2027-01-01T23:59:59+01:00'), won('2027-01-02T00:00:01+01:00')],
    '2027-01-02T09:00:00+01:00',
    2,
  ],
  [
    'nearly 48 hours apart',
    [won('2027-01-01T00:00:01+01:00'), won('2027-01-02T23:59:59+01:00')],
    '2027-01-03T23:59:00+01:00',
    2,
  ],
  [
    'over a day of 25 hours',
    [won('2027-10-30T00:10:00+02:00'), won('2027-10-31T23:50:00+01:00')],
    '2027-11-01T23:50:00+01:00',
    2,
  ],
  [
    'over a day of 23 hours',
    [won('2027-03-27T23:50:00+01:00'), won('2027-03-28T03:10:00+02:00')],
    '2027-03-28T12:00:00+02:00',
    2,
  ],
  [
    'across the date line, which skips a day',
    [won('2027-01-01T20:00:00-08:00'), won('2027-01-03T09:00:00+11:00')],
    '2027-01-03T10:00:00+11:00',
    2,
  ],
  [
    'back across it, to the day before',
    [won('2027-01-02T09:00:00+11:00'), won('2027-01-03T09:00:00+11:00')],
    '2027-01-02T18:00:00-08:00',
    2,
  ],
  [
    'finished out of order',
    [won('2027-01-02T09:00:00+00:00'), won('2027-01-01T09:00:00+00:00')],
    '2027-01-03T09:00:00+00:00',
    2,
  ],
  [
    'with a day missed',
    [won('2027-01-01T23:00:00+00:00'), won('2027-01-03T01:00:00+00:00')],
    '2027-01-03T09:00:00+00:00',
    1,
  ],
  [
    'with the missed day played late',
    [won('2027-01-01T09:00:00+00:00'), won('2027-01-03T08:00:00+00:00', '2027-01-02')],
    '2027-01-03T09:00:00+00:00',
    0,
  ],
  [
    'with a round that was left, and won days later',
    [
      won('2027-01-01T09:00:00+00:00'),
      won('2027-01-03T09:00:00+00:00'),
      { ...won('2027-01-02T09:00:00+00:00'), ended: '2027-01-03T10:00:00+00:00' },
    ],
    '2027-01-03T11:00:00+00:00',
    1,
  ],
  [
    'beside one dated in the future',
    [won('2027-01-01T09:00:00+00:00'), won('2037-01-01T09:00:00+00:00'), won('2027-01-02T09:00:00+00:00')],
    '2027-01-02T10:00:00+00:00',
    2,
  ],
  [
    'and then lost',
    [won('2027-01-01T09:00:00+00:00'), won('2027-01-02T09:00:00+00:00', undefined, 'lost')],
    '2027-01-02T10:00:00+00:00',
    0,
  ],
])('daily words won %s', (_, rounds, now, streak) => {
  expect(dailyStreaks(tallyOf(rounds, now).daily, now)).toEqual({ streak, bestStreak: Math.max(1, streak) });
});

test.each([
  ['01T00:05:00', '01T23:59:59', true],
  ['01T23:00:00', '02T02:00:00', true],
  ['01T23:00:00', '02T02:00:01', false],
  ['01T09:00:00', '02T00:00:01', false],
  ['02T00:00:01', '02T00:01:00', false],
])('the word of the 1st, dealt on %s and ended on %s, counts for the streak: %s', (dealt, ended, counts) => {
  const stamp = { daily: '2027-01-01', dealt: `2027-01-${dealt}+01:00` };
  expect(countsForStreak(stamp, `2027-01-${ended}+01:00`)).toBe(counts);
});
