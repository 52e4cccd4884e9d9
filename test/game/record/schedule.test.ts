import { expect, test } from 'vitest';
import { dueWords } from '../../../src/game/record/schedule.js';

const moment = (day) => `${new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10)}T15:00:00+01:00`;
const round = (day, outcome, misses = 0) => ({
  word: 'ox',
  dealt: moment(day),
  ended: moment(day),
  outcome,
  misses,
  lives: 6,
  hints: [],
});

/** The first day, from that of the last round, on which the word is due. */
function dueOn(rounds) {
  let day = 0;
  while (moment(day) < rounds.at(-1).ended) day++;
  while (dueWords(rounds, moment(day)).length === 0) day++;
  return day;
}

test('a lost word is due at once, however well it was known', () =>
  expect(dueOn([round(0, 'won'), round(3, 'won'), round(4, 'lost')])).toBe(4));

test('each win on its day puts a word off for longer than the last', () => {
  const [rounds, gaps] = [[round(0, 'lost')], []];
  for (let day = 0; gaps.length < 5; day += gaps.at(-1)) {
    rounds.push(round(day, 'won'));
    gaps.push(dueOn(rounds) - day);
  }
  expect([gaps[0], ...gaps.slice(1).map((gap, at) => gap > gaps[at])]).toEqual([1, true, true, true, true]);
});

test('so does a win that comes early', () =>
  expect(dueOn([round(0, 'won'), round(1, 'won')])).toBeGreaterThan(dueOn([round(0, 'won')])));

test('a narrow win comes back sooner than a clean one', () =>
  expect(dueOn([round(0, 'won', 5)])).toBeLessThan(dueOn([round(0, 'won')])));

test.each([[[]], [[round(0, 'lost')]], [[round(0, 'won'), round(5, 'lost')]]])(
  'twenty wins in a day put a word off no further than one',
  (before) => {
    const wins = (count) => [...before, ...Array(count).fill(round(5, 'won'))];
    expect(dueOn(wins(20))).toBe(dueOn(wins(1)));
  },
);

test('a loss after a win that day counts, and so does the win after it', () => {
  const rounds = [round(0, 'won'), round(0, 'lost')];
  expect([dueOn(rounds), dueOn([...rounds, round(0, 'won')])]).toEqual([0, 1]);
});

test('a round dated in the future changes no review', () => {
  expect(dueWords([round(0, 'lost'), round(900, 'won')], moment(1))).toEqual(['ox']);
  expect(dueWords([round(0, 'won'), round(900, 'lost')], moment(1))).toEqual([]);
});
