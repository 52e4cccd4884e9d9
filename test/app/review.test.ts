import { expect, test } from 'vitest';
import { displayOf } from '../../src/app/options.js';
import { Pars } from '../../src/app/pars.js';
import { adviseFromBank } from '../../src/app/ports/opponents.js';
import { isSolved, makeMove, missCount, newRound, positionOf } from '../../src/game/round.js';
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
  expect(review.guesses.map(({ guess, odds }) => [guess, odds])).toEqual([
    ['o', 3 / 4],
    ['n', 1 / 3],
    ['rot', 1 / 2],
  ]);
  expect(review.guesses[0].best).toBe('t');
});

test.each(['jazz', 'window'])(
  "the par of %s is the solver's misses from the dictionary, whatever the bank",
  async (word) => {
    let round = newRound({ word, clue: null, category: null }, 'en', 6);
    while (!isSolved(round)) {
      const livesLeft = Math.max(1, 6 - missCount(round));
      round = makeMove(
        round,
        'letter',
        (await adviseFromBank([], { ...positionOf(round), livesLeft })).letter,
      );
    }
    for (const bank of [[], [word]])
      expect((await run({ word, bank }, '!', '/review')).review).toEqual({
        strokes: 0,
        par: missCount(round),
        guesses: [],
      });
  },
);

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

test('par is asked for once a word, from its deal, and a result learns when it comes late', async () => {
  const asked = [];
  const pars = new Pars(async ({ entry }) => asked.push(entry.word) && { solver: [{ text: 'e', hits: 0 }] });
  const [cat, dog] = ['cat', 'dog'].map((word) => newRound({ word }, 'en', 6));
  expect(await pars.follow({ round: cat, result: null })).toBe(false);
  await pars.find(cat);
  expect(await pars.follow({ round: cat, result: { round: cat } })).toBe(false);
  expect(await pars.follow({ round: { ...dog, keeper: {} }, result: null })).toBe(false);
  expect([asked, pars.known(cat), pars.known(dog)]).toEqual([['cat'], 1, undefined]);
  expect(await pars.follow({ round: dog, result: { round: dog } })).toBe(true);
});
