import fc from 'fast-check';
import { expect, test } from 'vitest';
import { picture } from '../../src/view/pictures.js';
import { renderFitted } from '../../src/view/render.js';
import { textOf } from '../../src/view/spans.js';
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
    '? hint',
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

test('a screen reader gets a spoken mask and no picture', async () => {
  const { text } = await run({ word: 'ca t', screenReader: true }, 'c');
  expect(text).toContain('c, blank, space, blank');
  expect(text).not.toContain('===');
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
