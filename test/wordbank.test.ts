import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { isListed } from '../scripts/offensive.js';
import { categoriesOf } from '../src/app/ports/bank.js';
import { readWordList } from '../src/app/worded.js';

const { entries, skipped } = readWordList(fs.readFileSync('wordbank.txt', 'utf8'));
const partsOf = (text) => [text.toLowerCase(), ...text.toLowerCase().split(/[^a-z]+/)];

test('the shipped bank has 600 entries in 12 categories, phrases among them, and none is skipped', () => {
  expect(entries.length).toBeGreaterThanOrEqual(600);
  expect(categoriesOf(entries).length).toBeGreaterThanOrEqual(12);
  expect(entries.filter(({ word }) => word.includes(' ')).length).toBeGreaterThan(50);
  expect(skipped).toEqual([]);
});

test('each entry has a clue that does not contain it', () => {
  expect(
    entries.filter(({ word, clue }) => !clue || clue.toLowerCase().includes(word.toLowerCase())),
  ).toEqual([]);
});

test('no word is on the cuss list, and no clue has one rated offensive, plurals too', () => {
  expect([isListed('idiots', 1), isListed('angry', 0), isListed('angry', 1)]).toEqual([true, true, false]);
  expect(entries.filter(({ word }) => partsOf(word).some((part) => isListed(part, 0)))).toEqual([]);
  expect(entries.filter(({ clue }) => partsOf(clue).some((part) => isListed(part, 1)))).toEqual([]);
});
