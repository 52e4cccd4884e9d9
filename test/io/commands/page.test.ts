import { gunzipSync, gzipSync } from 'node:zlib';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { boardFor } from '../../../src/game/letters/alphabets.js';
import { sandbox } from '../../support/command.js';
import { inProcess } from '../../support/in-process.js';

const LIST = 'German,English,Unit\nder Dachs,badger,Unit 3\nschön,lovely,Unit 3\ndie Möwe,gull,Unit 4\n';
const unitIn = (html) => JSON.parse(gunzipSync(Buffer.from(/"packed":"([^"]+)"/.exec(html)[1], 'base64')));

test('only the chosen words go in, and none can be read in the source', () => {
  const box = sandbox({ 'de.csv': LIST });
  expect(
    box.hangman(['page', '-o', 'p.html', '--bank', 'de.csv', '--category', 'Unit 3', '--ui', 'de']).status,
  ).toBe(0);
  const html = box.read('p.html');
  const { title, entries, language } = unitIn(html);
  expect([title, entries.map(({ word }) => word), language]).toEqual([
    'Unit 3',
    ['der Dachs', 'schön'],
    'de',
  ]);
  expect(html).not.toMatch(/Dachs|badger|Möwe|de\.csv/);
  expect(html).toMatch(/<html lang="de">[\s\S]*default-src 'none'[\s\S]*xstate [\d.]+ \(MIT\)/);
});

test('with 200 words, it is under 200 kB compressed', async () => {
  const box = inProcess();
  const entries = JSON.parse((await box.hangman('words list --json')).stdout).slice(0, 200);
  fs.writeJsonSync(box.path('list.json'), entries);
  await box.hangman('page -o p.html --bank list.json');
  expect(unitIn(box.read('p.html')).entries).toHaveLength(200);
  expect(gzipSync(box.read('p.html')).length).toBeLessThan(200_000);
});

test('it says which column it tests, and the options that it names turn that round', async () => {
  const box = inProcess({ 'de.csv': LIST });
  const { stderr } = await box.hangman('page -o p.html --bank de.csv');
  expect(stderr).toContain('It tests column 1. Pupils see "badger", and answer "der Dachs".');
  await box.hangman(`page -o q.html --bank de.csv ${/give (--column .*)/.exec(stderr)[1]}`);
  expect(unitIn(box.read('q.html'))).toMatchObject({
    language: 'en',
    entries: [{ word: 'badger', clue: 'der Dachs' }, {}, {}],
  });
});

test('its title is the category that all its words have', async () => {
  const box = inProcess({ 'de.csv': LIST.replace('Unit 4', 'Unit 3') });
  await box.hangman('page -o p.html --bank de.csv');
  expect(unitIn(box.read('p.html')).title).toBe('Unit 3');
});

const many = Array.from({ length: 10_001 }, (_, at) => `w${at}`).join('\n');

test.each([
  ['--bank de.csv --category Birds', 1, 'no category "Birds"'],
  ['--bank de.csv --length 30', 1, '30 letters'],
  ['--bank empty.txt', 1, 'empty'],
  ['--bank many.txt', 1, 'at most 10000 words'],
  ['--evil', 2, '--evil'],
])('page %s is an error, and writes no file', async (args, status, cause) => {
  const box = inProcess({ 'de.csv': LIST, 'empty.txt': '', 'many.txt': many });
  expect(await box.hangman(`page -o p.html ${args}`)).toMatchObject({
    status,
    stderr: expect.stringContaining(cause),
  });
  expect(fs.existsSync(box.path('p.html'))).toBe(false);
});

test('a file is replaced only with --force, and the bank never', async () => {
  const box = inProcess({ 'de.csv': LIST, 'p.html': 'mine' });
  expect([(await box.hangman('page -o p.html')).status, box.read('p.html')]).toEqual([1, 'mine']);
  expect([(await box.hangman('page -o de.csv --bank de.csv --force')).status, box.read('de.csv')]).toEqual([
    1,
    LIST,
  ]);
  expect([(await box.hangman('page -o p.html --force')).status, box.read('p.html').slice(0, 9)]).toEqual([
    0,
    '<!doctype',
  ]);
});

test.each([
  [['Café', 'Tür'], 'de', 26, ''],
  [['Café', 'Tür'], 'de-x-exact', 31, 'äéößü'],
  [['ספר'], 'he', 22, 'אבגדהוזחטיכלמנסעפצקרשת'],
  [['ox', 'ёж'], 'ru', 58, 'абвгдежзийклмнопрстуфхцчшщъыьэюя'],
])(
  'the board for %j in %s is whole alphabets, and the letters that they miss',
  (words, lang, size, others) => {
    const board = boardFor(words, lang);
    expect([board.length, board.filter((letter) => letter > 'z').join('')]).toEqual([size, others]);
  },
);
