import { expect, test } from 'vitest';
import { dueWords } from '../../../src/game/record/schedule.js';

const moment = (day) => `${new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10)}T15:00:00+01:00`;
const round = (day, outcome, misses = 0) => ({
  word: 'ox',
  ended: moment(day),
  outcome,
  misses,
  lives: 6,
  hints: [],
});

function dueOn(rounds) {
  let day = 0;
  while (dueWords(rounds, moment(day)).length === 0) day++;
  return day;
}

test('a lost word is due at once, however well it was known', () =>
  expect(dueOn([round(0, 'won'), round(3, 'won'), round(4, 'lost')])).toBe(0));

test('each win on its day puts a word off for longer than the last', () => {
  const [rounds, gaps] = [[round(0, 'lost')], []];
  for (let day = 0; gaps.length < 5; day += gaps.at(-1)) {
    rounds.push(round(day, 'won'));
    gaps.push(dueOn(rounds) - day);
  }
  expect([gaps[0], ...gaps.slice(1).map((gap, at) => gap > gaps[at])]).toEqual([1, true, true, true, true]);
});

test('so does a win that comes early', () =>
  expect(dueOn([round(0, 'won'), round(0, 'won')])).toBeGreaterThan(dueOn([round(0, 'won')])));

test('a narrow win comes back sooner than a clean one', () =>
  expect(dueOn([round(0, 'won', 5)])).toBeLessThan(dueOn([round(0, 'won')])));
