import fc from 'fast-check';
import { expect, test } from 'vitest';
import { displayOf } from '../../src/app/options.js';
import { newRound } from '../../src/game/round.js';
import { widthOf } from '../../src/statechart/text.js';
import { largePicture } from '../../src/view/art/large.js';
import { picture } from '../../src/view/art/small.js';
import { compose } from '../../src/view/compose.js';
import { renderFitted } from '../../src/view/fitted.js';
import { screenOf } from '../../src/view/screen.js';
import { inAscii, span, textOf } from '../../src/view/spans.js';
import { wrap } from '../../src/view/wrap.js';
import { run } from '../support/session.js';

const drawn = (art, lives, missed) => picture(art, lives, missed).map(textOf).join('\n');
const upTo = (most) => Array.from({ length: most }, (_, at) => at + 1);

test('a round shows the set, category, mask, letters, misses, lives, last move, keys and score', async () => {
  const { text } = await run({ bank: ['[Pets] cat'], rules: 'casual' }, 'z', 'a', 'dog');
  const facts = [
    'casual | Pets',
    '\n_ a _\n',
    'Used: z a\n',
    'Missed: z, dog\n',
    'Attempts left: 6',
    'Miss:',
    '? advice',
    '0 won',
  ];
  for (const fact of facts) expect(text).toContain(fact);
  expect(text.match(/dog/g)).toHaveLength(1);
});

test('with unlimited lives, a count of misses stands in for the picture and the attempts', async () => {
  const { text, screen } = await run({ word: 'cat', rules: 'pairs' }, 'xy');
  expect([screen.picture, text.includes('Attempts'), text.includes('Misses: 2')]).toEqual([[], false, true]);
});

test('arcade keeps the result above the new round until its first guess', async () => {
  const setup = { rules: 'arcade', word: ['a', 'ox'] };
  expect((await run(setup, 'a', '5')).text).toMatch(/^Congratulations.*The word was: a\n/);
  expect((await run(setup, 'a', 'z')).text).not.toContain('Congratulations');
});

test('a loss says that the attempts ran out, with the word and its clue', async () => {
  expect((await run({ bank: ['cat (purrs)'], lives: 1 }, 'z')).text).toContain(
    'ran out of attempts. The word was: cat\nClue: purrs',
  );
});

test('a long bank pages, in both directions', async () => {
  const setup = { start: 'menu', bank: upTo(25).map((number) => `word ${number}`) };
  expect((await run(setup, 'words', 'list', 'next')).text).toMatch(/Page 2 of 3.*\nword 11\n/);
  expect((await run(setup, 'words', 'list', 'previous')).text).toMatch(/Page 3 of 3.*\nword 21\n/);
});

test.each([
  ['gallows', 19],
  ['balloons', 99],
])('the %s change at every miss, for up to %i lives', (art, most) => {
  for (const lives of upTo(most)) {
    expect(new Set([0, ...upTo(lives)].map((missed) => drawn(art, lives, missed))).size).toBe(lives + 1);
  }
});

test('the gallows are complete just when the round is lost, for any lives', () => {
  for (const lives of upTo(99)) {
    expect(drawn('gallows', lives, lives)).toBe(drawn('gallows', 6, 6));
    expect(drawn('gallows', lives, lives - 1)).not.toBe(drawn('gallows', 6, 6));
  }
});

test('any word fits any screen of 30 columns or more, with no letter lost', () =>
  fc.assert(
    fc.asyncProperty(
      fc.string({ unit: fc.constantFrom(...'qq 漢'), maxLength: 90, size: 'max' }),
      fc.integer({ min: 30, max: 100 }),
      async (text, width) => {
        const word = `q${text}z`;
        const { screen } = await run({ word }, '漢');
        const rows = renderFitted(screen, { width, height: 20 }).map(textOf);
        expect(Math.max(...rows.map((row) => row.replaceAll('漢', '..').length))).toBeLessThanOrEqual(width);
        expect(rows.length).toBeLessThanOrEqual(20);
        expect(rows.join('').match(/_/g)).toHaveLength(word.match(/[qz]/g).length);
      },
    ),
  ));

test('a short window keeps the word and the last move, and says that it is cut', async () => {
  const { screen } = await run({ word: 'otter' }, 'e', 'z');
  const rows = (height) => renderFitted(screen, { width: 80, height }).map(textOf);
  expect(rows(1)).toEqual(['_ _ _ e _']);
  expect(rows(4)).toEqual([
    '_ _ _ e _',
    'Miss: there is no "z".',
    'Attempts left: 5',
    '(More needs a taller window.)',
  ]);
});

const composed = ({ screen }, width = 80, height = 20) =>
  compose(screen, { width, height }).map(textOf).join('\n');

test('a terminal shows the word, the lives at a glance, and each letter as unused, hit or missed', async () => {
  const shown = composed(await run({ word: 'foo' }, 'f', 'b'));
  for (const fact of [
    'f _ _',
    'Attempts left: 5  ♥ ♥ ♥ ♥ ♥ ·',
    'Used: f b',
    ' a  ×  c  d  e [f] g ',
    '( o o )',
  ])
    expect(shown).toContain(fact);
});

test.each([
  ['sv', 'år', 'z  å  ä  ö'],
  ['es', 'año', 'ñ  o'],
  ['en', 'кот', 'а  б  в'],
  ['uk', 'кіт', 'і  ї  й'],
  ['el', 'γάτα', 'α  β  γ'],
])('the board in %s, for %s, has %s', async (lang, word, letters) => {
  expect(composed(await run({ lang, word }))).toContain(letters);
});

test('a loss fills in the missing letters, and marks them without colour', async () => {
  const rows = composed(await run({ word: 'otter', lives: 1 }, 't', 'z')).split('\n');
  const at = rows.findIndex((row) => row.includes('o t t e r'));
  expect(rows[at + 1].slice(rows[at].indexOf('o t t')).slice(0, 9)).toBe('^     ^ ^');
});

test('one who gives up is not hanged', async () => {
  const ended = await run({ word: 'cat' }, '!');
  expect(
    [ended.text, composed(ended)].map((shown) => [
      /Attempts left: 6/.test(shown),
      /\/ \\|x x|\(_\|/.test(shown),
    ]),
  ).toEqual([
    [true, false],
    [true, false],
  ]);
});

test('arcade shows the finished board until a key counts in the new round', async () => {
  const setup = { rules: 'arcade', word: ['ox', 'yak'] };
  expect(composed(await run(setup, 'z', 'o', 'x'))).toMatch(
    /YOU WON[\s\S]*o x[\s\S]*Missed: z[\s\S]*Next word: _ _ _/,
  );
  expect(composed(await run(setup, 'z', 'o', 'x', 'a'))).toMatch(/_ a _[\s\S]*Missed: none/);
});

test("the finished board in arcade has its own category and clue, not the next word's", async () => {
  const ended = await run({ rules: 'arcade', bank: ['[Farm] ox (pulls)', '[Wild] yak (roams)'] }, '!');
  const [category, clue] = /was: ox/.test(ended.text) ? ['Farm', 'pulls'] : ['Wild', 'roams'];
  expect(composed(ended, 60, 14)).toMatch(new RegExp(`arcade · ${category}[^]*Clue: ${clue}[^]*Next word`));
});

test('undo before any answer says that there is none', async () => {
  expect((await run({ start: 'reverse', bank: ['ox'] }, '2', 'undo')).text).toContain(
    'no answer to take back',
  );
});

test('the keys on offer are those that do something', async () => {
  const keys = async (...inputs) => (await run({ start: 'menu', bank: ['cat (purrs)'] }, ...inputs)).text;
  expect(await keys('play')).toContain('? clue   /word solve   ! give up   /back');
  expect(await keys('play', '?')).toContain('? advice');
  expect(await keys('play', '?', '?')).toMatch(/try "\w". Its odds [\s\S]*\n\/word solve {3}! give up/);
});

test.each([
  ['gallows', 19],
  ['balloons', 99],
])('the large %s keep their size, and change at every miss, for up to %i lives', (art, most) => {
  for (const lives of upTo(most)) {
    const pictures = [0, ...upTo(lives)].map((missed) =>
      largePicture(art, lives, missed, 'calm').map(textOf),
    );
    expect(new Set(pictures.map(String)).size).toBe(lives + 1);
    expect([
      ...new Set(pictures.flatMap((rows) => rows.map((row) => `${rows.length} ${row.length}`))),
    ]).toEqual(['14 26']);
  }
});

test('every screen fits any window from 40 by 12, keeps the hidden letters, and has an ASCII form', () =>
  fc.assert(
    fc.asyncProperty(
      fc.record({
        rules: fc.constantFrom('classic', 'pairs', 'arcade'),
        art: fc.constantFrom('gallows', 'balloons', 'none'),
        lives: fc.constantFrom(1, 6, 12, 40),
        timer: fc.constantFrom(undefined, 600),
        start: fc.constantFrom('menu', 'play', 'daily'),
        word: fc.constantFrom('jj', 'jj jjjjjjjjjjjjjjjj jjjj'),
      }),
      fc.array(fc.constantFrom(...'azqj!y', 'play', 'rules', '/back'), { maxLength: 5 }),
      fc.integer({ min: 40, max: 120 }),
      fc.integer({ min: 7, max: 30 }),
      async (setup, inputs, width, height) => {
        const { screen, mask, state, result, used } = await run(
          { ...setup, bank: ['[Pets] cat (purrs)'] },
          ...inputs,
        );
        const lines = compose(screen, { width, height });
        const rows = lines.map(inAscii).map(textOf);
        expect(rows.filter((row) => row.length >= width || /[^ -~]/.test(row))).toEqual([]);
        expect(rows.length).toBeLessThanOrEqual(height);
        if (state === 'playing.guessing' && !result && used.length > 0) {
          expect(rows.join('').match(/_/g)?.length).toBeGreaterThanOrEqual(mask.match(/_/g).length);
          expect(rows.join('')).toMatch(/Attempts left: \d/);
        }
      },
    ),
  ));

test('a very long clue is wrapped with nothing lost', () => {
  const clue = '漢é'.repeat(3000);
  const rows = wrap([span(clue)], 60).map(textOf);
  expect([rows.join(''), rows.filter((row) => widthOf(row) > 60)]).toEqual([clue, []]);
});

test('no size is too small to draw any screen in', async () => {
  const setup = { start: 'menu', bank: ['[Pets] 猫 cat (purrs)'], timer: 9 };
  const inputs = ['words', 'list', 'back', 'reverse', '3', '/back', 'play', 'z', '?', '!'];
  for (const { snapshot } of (await run(setup, ...inputs)).turns)
    for (const width of upTo(24))
      for (const height of [-9, 0, 1, 2, 24]) {
        const lines = compose(screenOf(snapshot, displayOf({})), { width, height });
        expect(lines.length).toBeLessThanOrEqual(Math.max(1, height));
      }
});

const PLAYER_STATUS = { streak: 7, dailyStreak: 3, isDailyDone: false, waiting: '_ x', due: 2 };

test('a choice keeps its number when another comes, and the number chooses it', async () => {
  const numbers = ({ screen }) =>
    Object.fromEntries(screen.question.choices.map(({ id, number }) => [id, number]));
  const menu = { start: 'menu', bank: ['ox'] };
  const full = { ...menu, ports: { recall: async () => PLAYER_STATUS } };
  expect(numbers(await run(full))).toEqual({ ...numbers(await run(menu)), resume: 0, review: 11 });
  expect((await run(full, '7')).state).toBe('wordBank.choosing');
});

test('the daily word shows the daily streak, and a loss names it unless the round came too late', async () => {
  const stamp = { id: 'd', dealt: '2026-12-25T12:00:00+00:00', daily: '2026-12-25' };
  const daily = (more) => ({
    start: 'daily',
    ports: {
      deal: async () => ({
        round: { ...newRound({ word: 'ox', clue: null }, 'en', 6), stamp, ...more },
        playerStatus: PLAYER_STATUS,
      }),
    },
  });
  const [header] = compose((await run(daily())).screen, { width: 50, height: 20 });
  expect(textOf(header)).toMatch(/2026-12-25 +Daily streak: 3$/);
  expect((await run(daily(), '!')).text).toContain('That ends a daily streak of 3 days.');
  expect((await run(daily({ isLate: true }), 'o', 'x')).screen.streak).toBe('Daily streak: 3');
});

test.each([
  ['de', 'Tür', ':a→ä  :o→ö  :u→ü  &s→ß'],
  ['ru', 'ёж', ':е→ё'],
  ['en', 'ёж', undefined],
])('under --exact in %s, the help for %s shows the signs %s', async (lang, word, signs) => {
  const { notice } = await run({ lang, word, exact: true }, '/help');
  expect(notice.text.split('No such key? Type ')[1]).toBe(signs);
});
