import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadDictionary } from '../../src/app/ports/dictionary.js';
import { adviseFromBank } from '../../src/app/ports/opponents.js';
import { hasLetter, reveals } from '../../src/game/letters/letters.js';
import { advise } from '../../src/solver/advice.js';
import { Lexicon } from '../../src/solver/lexicon.js';
import { adviseOpen } from '../../src/solver/open.js';
import { parsePattern } from '../../src/solver/pattern.js';

const at = (pattern, missed = '', lang = 'en') => parsePattern(pattern, missed, null, lang);
const solve = (words, pattern, missed = '', lang = 'en') =>
  adviseOpen(new Lexicon(words, lang), at(pattern, missed, lang));
const dictionary = (await loadDictionary()).entries.map(({ word }) => word);
const english = new Lexicon(dictionary, 'en');

test.each([
  ['vlogg_ng', 'i'],
  ['un_riendable', 'f'],
  ['s_uirkle', 'q'],
])('no known word fits %s, yet it is sure of %s', (pattern, letter) => {
  const advice = adviseOpen(english, at(pattern));
  expect(advice).toMatchObject({ letter, candidates: 0 });
  expect(advice.odds).toBeGreaterThan(0.5);
});

test('a known word outweighs the usual spelling, but is never certain', () => {
  const advice = adviseOpen(english, at('rh_thm'));
  expect(advice).toMatchObject({ letter: 'y', candidates: 1 });
  expect(advice.odds).toBeGreaterThan(0.9);
  expect(advice.odds).toBeLessThan(1);
});

test('a phrase may be known whole, or word by word', () => {
  expect(solve(['polar bean', 'beat', 'beam'], 'polar bea_')).toMatchObject({ letter: 'n', candidates: 1 });
  expect(adviseOpen(english, at('jazz-rh_thm 2'))).toMatchObject({ letter: 'y', candidates: 0 });
});

test.each([
  [['cat'], 'cat', '', 'en', { letter: null, candidates: 1, odds: null }],
  [['cat'], '_', 'abcdefghijklmnopqrstuvwxyz', 'en', { letter: null, candidates: 0, odds: null }],
  [[], '___', 'e', 'en', { letter: 's', candidates: 0, odds: null }],
  [['cat'], 'к___а', '', 'en', { letter: 'о', candidates: 0, odds: null }],
  [['cat'], '_____', '', 'el', { letter: 'α', candidates: 0, odds: null }],
  [['cat', '東京'], 'ש___', '', 'en', { candidates: 0, odds: null }],
  [['кот', 'кит', 'рот'], 'бо_', '', 'ru', { letter: 'т', candidates: 0, odds: expect.any(Number) }],
  [['東京', '東北'], '_西', '', 'ja', { letter: '東', candidates: 0, odds: expect.any(Number) }],
  [['År'], '_r', '', 'sv', { letter: 'å', candidates: 1 }],
  [['Maß'], 'ma_', '', 'en', { letter: 's', candidates: 1 }],
])('among %j, %s less "%s" in %s gives %j', (words, pattern, missed, lang, expected) => {
  expect(solve(words, pattern, missed, lang)).toMatchObject(expected);
});

test('it copes with an alphabet of hundreds and a word of 200', () => {
  const words = Array.from({ length: 500 }, (_, code) => String.fromCharCode(0x4e00 + code).repeat(200));
  expect(solve(words, '_'.repeat(200)).odds).toBeGreaterThan(0);
  expect(solve([...words, '東西'], '東_')).toMatchObject({ letter: '西', candidates: 1 });
});

test('whatever it knows, it spells any phrase without a repeat, and earlier questions change no answer', () => {
  const text = (characters) =>
    fc.string({ unit: fc.constantFrom(...characters), minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(fc.array(text('abéEßя東 -'), { maxLength: 8 }), text('abeÉsß -'), (words, secret) => {
      const [lexicon, used] = [new Lexicon(words, 'en'), []];
      const isShown = (has) => !hasLetter(has) || used.some((guess) => reveals(guess, has, 'en'));
      while (![...secret].every(isShown)) {
        const slots = [...secret].map((has) => (isShown(has) ? has : null));
        const position = { slots, used, wrongWords: [], livesLeft: null, lang: 'en' };
        const advice = adviseOpen(lexicon, position);
        expect(advice).toEqual(adviseOpen(new Lexicon(words, 'en'), position));
        expect(advice.candidates).toBe(advise(lexicon, position).candidates);
        expect(advice.odds === null || (advice.odds > 0 && advice.odds <= 1)).toBe(true);
        expect([null, ...used]).not.toContain(advice.letter);
        used.push(advice.letter);
      }
    }),
    { numRuns: 60 },
  );
});

test('it wins most games on words taken out of its list, and its odds are near the truth', () => {
  const isHeldOut = (_, place) => place % 400 === 0;
  const lexicon = new Lexicon(
    dictionary.filter((word, place) => !isHeldOut(word, place)),
    'en',
  );
  let [moves, hits, odds] = [0, 0, 0];
  const isWon = (word) => {
    for (let missed = '', found = ''; missed.length < 6; moves++) {
      const pattern = word.replace(/./g, (has) => (found.includes(has) ? has : '_'));
      if (pattern === word) return true;
      const advice = adviseOpen(lexicon, at(pattern, missed));
      odds += advice.odds;
      if (word.includes(advice.letter)) [found, hits] = [found + advice.letter, hits + 1];
      else missed += advice.letter;
    }
    return false;
  };
  const unseen = dictionary.filter(isHeldOut);
  expect(unseen.filter(isWon).length / unseen.length).toBeGreaterThan(0.65);
  expect(Math.abs(odds - hits) / moves).toBeLessThan(0.15);
});

test.each([false, true])('advice allows for a word that the solver lacks, also if isOpen is %s', (isOpen) =>
  expect(adviseFromBank([], at('vlogg_ng'), isOpen)).toMatchObject({ letter: 'i', candidates: 0 }),
);
