import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULE_NAMES, run } from '../support/session.js';

const textOf = (units, maxLength) => fc.string({ unit: fc.constantFrom(...units), maxLength });
const word = textOf("abcdeÉß -'2", 8).map((text) => `${text}a`);
const lines = fc.array(textOf('abcdeAéxyz5 -?', 3), { maxLength: 25 });
const setups = fc.record({
  rules: fc.constantFrom(...RULE_NAMES),
  lives: fc.integer({ min: 1, max: 9 }),
  word,
});

/** Plays until the first round ends. */
async function firstRound(setup, inputs) {
  const { session } = await run({ ...setup, bank: ['next'] });
  const played = [];
  for (const line of inputs) {
    played.push(line);
    if ((await session.send(line)).snapshot.context.result) break;
  }
  return run({ ...setup, bank: ['next'] }, ...played);
}

test('lives never go below zero or up', () =>
  fc.assert(
    fc.asyncProperty(setups, lines, async (setup, inputs) => {
      const { steps } = await firstRound(setup, inputs);
      const lives = steps
        .filter((step) => !step.entered.includes('dealing') || !step.result)
        .map((step) => step.livesLeft);
      expect(lives).toEqual(lives.toSorted((a, b) => b - a));
      expect(Math.min(...lives)).toBeGreaterThanOrEqual(0);
    }),
  ));

test('a refused, blank or repeated guess changes nothing but the notice', () =>
  fc.assert(
    fc.asyncProperty(setups, lines, fc.nat(), async (setup, inputs, pick) => {
      const { session, result, used } = await firstRound(setup, inputs);
      fc.pre(result === null);
      const idle = [
        '',
        '  ',
        '5',
        '--',
        ...used,
        ...used.map((letter) => (letter === 'ß' ? letter : letter.toUpperCase())),
      ];
      const { before, snapshot } = await session.send(idle[pick % idle.length]);
      expect({ ...snapshot.context, notice: null }).toEqual({ ...before.context, notice: null });
      expect(snapshot.value).toEqual(before.value);
    }),
  ));

const LATIN = 'abcdefghijklmnopqrstuvwxyz';

test.each([
  ['en', LATIN, 'éèïñçßœæøłÅÉ'],
  ['fr', LATIN, 'àâæçéèêëîïôœùûüÿŒÇ'],
  ['de', `${LATIN}äöüß`, 'ÄÖÜẞé'],
  ['sv', `${LATIN}åäö`, 'ÅÄÖéüæø'],
  ['es', `${LATIN}ñ`, 'áéíóúüÑ'],
  ['tr', `${LATIN}çğıöşü`, 'İIâîûŞ'],
  ['ru', 'абвгдежзийклмнопрстуфхцчшщъыьэюя', 'ёЁЙЯ'],
  ['el', 'αβγδεζηθικλμνξοπρστυφχψω', 'άέήίόύώϊΐςΣ'],
])('every entry in %s can be won from its keyboard', (lang, keyboard, others) =>
  fc.assert(
    fc.asyncProperty(textOf(`${keyboard + others.repeat(3)} -'’2`, 12), async (text) => {
      const { result } = await firstRound({ lang, lives: 'unlimited', word: text + others[0] }, [
        ...keyboard,
      ]);
      expect(result?.outcome).toBe('won');
    }),
    { numRuns: 30 },
  ),
);

test('the secret never shows early: words that fit the same answers look the same', () =>
  fc.assert(
    fc.asyncProperty(setups, lines, fc.boolean(), async (setup, inputs, screenReader) => {
      const guesses = inputs.filter((line) => !line.includes('?'));
      const [one, other] = await Promise.all(
        ['q', 'w'].map((hidden) =>
          firstRound({ ...setup, screenReader, lives: 99, word: setup.word + hidden }, guesses),
        ),
      );
      expect([one.steps, one.text]).toEqual([other.steps, other.text]);
    }),
  ));

test('a clue that names the word does not give it away', async () => {
  const { text, notice } = await run({ bank: ['Vatican City (the capital of Vatican City)'] }, '?');
  expect(notice.text).toBe('Clue: the capital of ...');
  expect(text).not.toContain('Vatican');
});
