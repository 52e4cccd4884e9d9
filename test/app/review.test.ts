import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { displayOf } from '../../src/app/options.js';
import { Pars } from '../../src/app/pars.js';
import { bankFrom, memoryPorts } from '../../src/app/ports/in-memory.js';
import { newRound } from '../../src/game/round.js';
import { widthOf } from '../../src/statechart/text.js';
import { compose } from '../../src/view/compose.js';
import { catalogueFor, UI_LANGUAGES } from '../../src/view/locales/languages.js';
import { screenOf } from '../../src/view/screen.js';
import { textOf } from '../../src/view/spans.js';
import { run } from '../support/session.js';

const RHYMES = { lang: 'de', bank: ['rot (a colour)', 'tot', 'not', 'rat'], word: 'rot' };

test('each guess gets its share of the words that still fit, and a timeout and a hint are strokes', async () => {
  const { review, notice, state, steps } = await run(
    { ...RHYMES, timer: 5 },
    'o',
    5000,
    'n',
    '?',
    '/word rot',
    '/review',
  );
  expect([notice.code, state, steps.at(-2).review]).toEqual(['review', 'playAgain', null]);
  expect(review.strokes).toBe(3);
  expect(review.guesses.slice(1).map(({ guess, odds }) => [guess, odds])).toEqual([
    ['n', expect.closeTo(1 / 3)],
    ['rot', expect.closeTo(1 / 2, 1)],
  ]);
});

const SHIPPED = { bank: [], ports: memoryPorts(bankFrom(fs.readFileSync('wordbank.txt', 'utf8')), {}) };

const reviewOf = (word, ...moves) => run({ ...SHIPPED, word }, ...moves, '/review');

test.each(['banana', 'dog', 'Fiji', 'colour', 'color', 'fire', 'out of the blue'])(
  '%s is a word that a well-read player knows, and has a low par',
  async (word) => expect((await reviewOf(word, '!')).review.par).toBeLessThan(5),
);

test('par is at most six, and the screen then says that the solver would have lost', async () => {
  const { review, text } = await reviewOf('zyzzyx', '!');
  expect([review.par, text]).toEqual([6, expect.stringContaining('The solver would have lost too.')]);
});

test('a win with a hint is under par, but does not beat the solver', async () => {
  const under = async (...moves) =>
    /\d under par.*/.exec((await reviewOf('dog', ...moves, '/word dog')).text)[0];
  expect([await under(), await under('?')]).toEqual([
    expect.stringContaining('beat'),
    expect.stringMatching(/par\.$/),
  ]);
});

test('the same board gets the same odds and advice, whatever the secret', async () => {
  const [first, ...others] = await Promise.all(
    ['sparrow', 'pharaoh', 'xqzvkjw'].map(
      async (word) => (await reviewOf(word, 'e', 'i', '!')).review.guesses,
    ),
  );
  expect(others).toEqual([first, first]);
});

test('the last word left is named, and its letter is the best', async () => {
  const { review, text } = await reviewOf('Australia', ...'austri', '/word Australia');
  expect(review.guesses.at(-1)).toMatchObject({ best: 'l', odds: expect.closeTo(1, 1) });
  expect(text).toMatch(/ 1 .* Australia\n[\s\S]*\[australia\] .* as good/);
});

test('the lengths of its words do not give a phrase away', async () =>
  expect((await reviewOf('out of the blue', 'b', '!')).review.guesses[0].odds).toBeLessThan(0.6));

test('a review ends by telling skill from luck', async () => {
  const ending = async (...args) =>
    (await reviewOf(...args)).text.match(/Skill: (\d+).*\n.*Luck (.*)\./).slice(1);
  const [[poor, lucky], [good, unlucky]] = [
    await ending('jazz', ...'jza'),
    await ending('cyst', ...'eaoiu', '!'),
  ];
  expect([Number(poor) < 50, lucky, Number(good) > 90, unlucky]).toEqual([
    true,
    'was with you',
    true,
    'was against you',
  ]);
});

test('a review names no offensive word, although the solver knows them', async () => {
  const { text, review } = await reviewOf('moron', ...'moro', 'r', 'z', '!');
  expect([review.guesses.at(-1).best, text.split('\n').slice(1).join()]).toEqual([
    'n',
    expect.not.stringContaining('moron'),
  ]);
});

test('a practice has no par on the screen', async () => {
  const { text, review } = await run(
    { start: 'practice', bank: ['cat (purrs)', 'ox'], word: 'cat' },
    'z',
    '!',
    '/review',
  );
  expect([text.match(/\bpar\b|solver/g), review.par]).toEqual([null, expect.any(Number)]);
});

test('a word that the solver lacks still has a par, and no hit of it had no chance', async () => {
  const { review } = await run({ word: 'quokka dance' }, ...'quokadnce', '/review');
  expect(review.par).toBeGreaterThan(0);
  expect(review.guesses.filter(({ odds }) => !(odds > 0 && odds <= 1))).toEqual([]);
});

test.each(UI_LANGUAGES)('in %s, the review of a round of any length fits 80 by 24', async (tag) => {
  const display = displayOf({}, await catalogueFor(tag));
  for (const length of [1, 11, 12, 26]) {
    const setup = {
      lang: 'de',
      bank: ['rot'],
      word: 'eine recht lange Wendung mit viel Zubehör und Quax',
      lives: 99,
    };
    const { session } = await run(
      setup,
      ...[...'jepsykfabcdghilmnoqrtuvwxz'].slice(0, length),
      '!',
      '/review',
    );
    const rows = compose(screenOf(session.turn.snapshot, display), { width: 80, height: 20 }).map(textOf);
    expect(rows.filter((row) => widthOf(row) > 79 || row.includes(display.text.screen.tooShort))).toEqual([]);
    expect(
      rows
        .slice(1, -3)
        .join(' ')
        .match(/\[\w\]|\w×/g).length,
    ).toBeGreaterThanOrEqual(length);
  }
});

test('par is asked for once a word, and never for a practice', async () => {
  const asked = [];
  const pars = new Pars(async ({ entry }) => asked.push(entry.word) && { solver: [{ text: 'e', hits: 0 }] });
  const [cat, dog] = ['cat', 'dog'].map((word) => newRound({ word }, 'en', 6));
  await Promise.all([pars.find(cat), pars.find(cat), pars.find({ ...dog, isPractice: true })]);
  expect([asked, pars.known(cat), pars.known(dog)]).toEqual([['cat'], 1, undefined]);
});
