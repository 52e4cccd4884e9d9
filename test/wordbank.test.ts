import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { isListed } from '../scripts/offensive.js';
import { readWordList } from '../src/app/library/words.js';
import { categoriesOf } from '../src/app/ports/bank.js';
import { thirdOf } from '../src/solver/difficulty.js';

const { entries, skipped } = readWordList(fs.readFileSync('wordbank.txt', 'utf8'));
const partsOf = (text) => [text.toLowerCase(), ...text.toLowerCase().split(/[^a-z]+/)];
const wordsOf = (difficulty) => thirdOf(entries, difficulty).map(({ word }) => word);

const FILLERS = new Set('and are for not one than that the when with you your'.split(' '));

const stemsOf = (text) =>
  text
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter((part) => part.length > 2 && !FILLERS.has(part))
    .map((part) => part.replace(/(?<=...)(ing|ers?|ed|ies|es|s|e|y)$/, '').replace(/(?<=..(.))\1$/, ''));

/** Half of a compound counts, as "fish" in "starfish". Three letters inside a word are mostly chance. */
const holds = (long, short) =>
  short.length > 3 ? long.includes(short) : long.startsWith(short) || long.endsWith(short);

const sharesStem = (word, clue) =>
  stemsOf(word).some((a) =>
    stemsOf(clue).some((b) => holds(a, b) || holds(b, a) || a.slice(0, 5) === b.slice(0, 5)),
  );

test('the shipped bank has 1,500 entries in 12 to 20 categories, phrases among them, and none is skipped', () => {
  expect(entries.length).toBeGreaterThanOrEqual(1500);
  expect(categoriesOf(entries).length).toBeGreaterThanOrEqual(12);
  expect(categoriesOf(entries).length).toBeLessThanOrEqual(20);
  expect(entries.filter(({ word }) => word.includes(' ')).length).toBeGreaterThan(150);
  expect(skipped).toEqual([]);
});

test('1,100 entries are single lower-case words of 5 to 12 letters', () => {
  expect(entries.filter(({ word }) => /^[a-z]{5,12}$/.test(word)).length).toBeGreaterThanOrEqual(1100);
});

test('each entry has a clue of at most 45 characters that does not contain it', () => {
  expect(
    entries.filter(
      ({ word, clue }) => !clue || clue.length > 45 || clue.toLowerCase().includes(word.toLowerCase()),
    ),
  ).toEqual([]);
});

test('no clue shares a stem with its word', () => {
  expect([
    sharesStem('swimming', 'what a swimmer does'),
    sharesStem('starfish', 'not really a fish'),
    sharesStem('electrician', 'works with electricity'),
    sharesStem('over the moon', 'in the best of moods'),
  ]).toEqual([true, true, true, false]);
  expect(entries.filter(({ word, clue }) => sharesStem(word, clue ?? ''))).toEqual([]);
});

test('hard deals words for an adult, and easy deals words for a child', () => {
  const hard = wordsOf('hard');
  expect(hard).toEqual(expect.arrayContaining(['glyph', 'quorum', 'fjord', 'epoxy']));
  expect(hard.filter((word) => ['golf', 'drum', 'farmer', 'duck', 'apple'].includes(word))).toEqual([]);
  expect(wordsOf('easy')).toEqual(
    expect.arrayContaining(['dinosaur', 'playground', 'trampoline', 'watermelon']),
  );
});

test('no word is on the cuss list, and no clue has one rated offensive, plurals too', () => {
  expect([isListed('idiots', 1), isListed('angry', 0), isListed('angry', 1)]).toEqual([true, true, false]);
  expect(entries.filter(({ word }) => partsOf(word).some((part) => isListed(part, 0)))).toEqual([]);
  expect(entries.filter(({ clue }) => partsOf(clue).some((part) => isListed(part, 1)))).toEqual([]);
});
