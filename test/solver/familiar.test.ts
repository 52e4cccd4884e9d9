import { expect, test } from 'vitest';
import { loadDictionary } from '../../src/app/ports/dictionary.js';

const [dictionary, familiar] = await Promise.all([loadDictionary(), loadDictionary('familiar')]);
const [known, dealt] = [dictionary, familiar].map(({ entries }) => new Set(entries.map(({ word }) => word)));

test('the familiar words are a part of the dictionary, under its name', () => {
  expect({ ...familiar, entries: [] }).toEqual({ ...dictionary, entries: [] });
  expect([...dealt].filter((word) => !known.has(word))).toEqual([]);
  expect(dealt.size).toBeGreaterThan(5000);
});

test.each([
  ['rare words', 'yessed fluxed tripos wive baud'],
  ['plurals', 'cats boxes cities potatoes wolves knives'],
  ['forms of verbs', 'walked stopped hoped tried used running making lying goes'],
  ['comparisons', 'hotter happier nicest older'],
  ['slurs and insults', 'midget cripple lunatic idiotic oriental'],
  ['words that would stop a class', 'lust suicidal genocide sexuality contraception'],
])('%s are known to the solver, but never dealt', (_, list) => {
  expect(list.split(' ').filter((word) => dealt.has(word) || !known.has(word))).toEqual([]);
});

test('words that only look inflected are dealt', () => {
  const words = 'thing morning string seed speed forest honest number teacher water glass news'.split(' ');
  expect(words.filter((word) => !dealt.has(word))).toEqual([]);
});

test.each([4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14])('there are words enough of %i letters', (length) => {
  expect([...dealt].filter((word) => word.length === length).length).toBeGreaterThan(length <= 8 ? 600 : 25);
});
