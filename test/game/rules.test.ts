import { describe, expect, test } from 'vitest';
import { RULE_NAMES, run } from '../support/session.js';

const won = { result: { outcome: 'won' } };

describe.each(RULE_NAMES)('under %s', (rules) => {
  const play = (word, keys, more = {}) => run({ rules, word: [word, 'next'], lives: 6, ...more }, ...keys);

  test.each([
    ['cat', 'zz', { livesLeft: 5, missed: ['z'] }],
    ['cat', 'zZ', { livesLeft: 5, used: ['z'] }],
    ['cat', 'éeÈ', { livesLeft: 5 }],
    ['cat', '5-_🙂', { livesLeft: 6, used: [], notice: { code: 'not-a-letter' } }],
    ['cart', 'cCaA', { mask: 'c a _ _', result: null }],
    ['foo', 'f', { mask: 'f _ _' }],
    ['a b', '', { mask: '_   _' }],
    ['Anna', 'a', { mask: 'A _ _ a' }],
    ['yo-yo', 'yo', won],
    ['R2D2', 'rd', won],
    ["o'clock", 'oclk', won],
    ['Hawaiʻi', 'hawi', won],
    ['mère', 'mer', won],
    ['me\u0300re', 'mer', won],
    ['Straße', 'strae', won],
    ['cœur', 'cour', won],
    ['Æsir', 'asir', won],
    ['Łódź', 'lodz', won],
    ['東京', '京東', won],
    ['ΟΔΟΣ', 'οδς', won],
  ])('%s after "%s"', async (word, keys, expected) => {
    expect(await play(word, keys)).toMatchObject(expected);
  });

  test.each([
    ['sv', 'åa', 'a', '_ a'],
    ['da', 'åæa', 'a', '_ _ a'],
    ['es', 'ñn', 'n', '_ n'],
    ['tr', 'ıiIİ', 'I', 'ı _ I _'],
    ['fr', 'éxe', 'e', 'é _ e'],
    ['de', 'ßsx', 'ß', 'ß _ _'],
    ['hi', 'किम', 'क', 'कि _'],
  ])('in %s, %s after %s is %s', async (lang, word, key, mask) => {
    expect((await play(word, [key], { lang })).mask).toBe(mask);
  });

  test('a second round has nothing left from the first', async () => {
    const again = rules === 'arcade' ? [] : ['y'];
    expect(await play('ox', ['e', 'z', 'o', 'x', ...again])).toMatchObject({
      mask: '_ _ _ _',
      used: [],
      missed: [],
      livesLeft: 6,
    });
  });
});

test.each([
  ['classic', [], { livesLeft: 6 }],
  ['classic', ['  cat '], { mask: 'c _ _' }],
  ['classic', ['?a'], { notice: { code: 'not-a-letter' } }],
  ['strict', [], { livesLeft: 7 }],
  ['strict', ['C-A-T'], { ...won, mask: 'c a t' }],
  ['strict', ['dog', 'dog'], { livesLeft: 7, missed: [] }],
  ['casual', ['CAT'], won],
  ['casual', ['dog', 'D O G'], { livesLeft: 7, missed: ['dog'], used: [] }],
  ['casual', ['42', 'a1'], { livesLeft: 8, notice: { code: 'not-a-letter' } }],
  ['casual', ['x'.repeat(201)], { livesLeft: 8, notice: { code: 'too-long' } }],
  ['pairs', ['abc'], { livesLeft: null, used: [], notice: { code: 'too-many-letters' } }],
  ['pairs', ['a5'], { used: [], notice: { code: 'not-a-letter' } }],
  ['pairs', ['za', 'zc', 'qq'], { used: ['z', 'a', 'c', 'q'], missed: ['z', 'q'] }],
  ['pairs', ['ca', 'tz'], { ...won, missed: [] }],
  ['arcade', ['zebra'], { livesLeft: 9, used: ['z'] }],
])('%s, cat: %j', async (rules, inputs, expected) => {
  expect(await run({ rules, word: 'cat' }, ...inputs)).toMatchObject(expected);
});

test('in pairs, a second letter does not save a round that the first lost', async () => {
  expect(await run({ rules: 'pairs', word: 'a', lives: 1 }, 'za')).toMatchObject({
    result: { outcome: 'lost' },
    used: ['z'],
  });
});

test.each([
  ['Straße', 'strasse'],
  ['U2', 'u2'],
  ['Easy come, easy go', 'easycomeeasygo'],
])('%s is solved by typing %s', async (word, typed) => {
  expect(await run({ rules: 'strict', word }, typed)).toMatchObject(won);
});
