import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readWordList } from '../../../src/app/worded.js';
import { makeEntry, wordProblem } from '../../../src/game/entry.js';
import { editBytes } from '../../../src/io/files/bank/edit.js';
import { errorText } from '../../../src/view/notices.js';
import { entriesOf } from '../../support/session.js';

const editing = async (bytes, action, entries) =>
  (await editBytes(bytes, { path: 'bank.txt' }, { action, entries })).bytes;
const edit = async (text, action, line) =>
  String(await editing(Buffer.from(text), action, entriesOf([line])));

test.each([
  ['', 'yak', '# format: wordbank 1\nyak\n'],
  ['cat', 'yak', 'cat\nyak'],
  [
    '# pets\r\ncat\r\ndog\r\n\r\n# end\r\n',
    'yak (an ox)',
    '# pets\r\ncat\r\ndog\r\nyak (an ox)\r\n\r\n# end\r\n',
  ],
  ['cat,dog\n', 'polar bear', 'cat,dog,polar bear\n'],
  ['cat; dog; fox', 'yak', 'cat; dog; fox; yak'],
  ['cat\tdog\tfox\n', 'yak', 'cat\tdog\tfox\tyak\n'],
  ['ant bee cat dog elk fox\n', 'yak', 'ant bee cat dog elk fox yak\n'],
  ['ant bee cat dog elk fox\n', 'polar bear', 'ant bee cat dog elk fox "polar bear"\n'],
  ['1. cat\n2. dog\n', 'yak', '1. cat\n2. dog\n3. yak\n'],
  ['cat - purrs\ndog - barks\n', 'yak (an ox)', 'cat - purrs\ndog - barks\nyak - an ox\n'],
  ['[Pets]\ncat, dog\n[Wild]\nfox\n', '[pets] rat', '[Pets]\ncat, dog, rat\n[Wild]\nfox\n'],
  ['# top\n[Pets]\ncat\n', 'yak', '# top\nyak\n[Pets]\ncat\n'],
  ['cat\n', '[Wild] fox', 'cat\n[Wild]\nfox\n'],
  ['Pets: cat, dog\nWild: fox, elk\n', '[Pets] rat', 'Pets: cat, dog, rat\nWild: fox, elk\n'],
  ['cat\ndog\n', '"easy come, easy go"', 'cat\ndog\n"easy come, easy go"\n'],
  ['cat\n', 'Dune: Part Two', 'cat\n"Dune: Part Two"\n'],
])('%j plus %s changes only that, and removing it undoes it', async (before, line, after) => {
  expect(await edit(before, 'add', line)).toBe(after);
  if (before && !line.includes('Wild')) expect(await edit(after, 'remove', line)).toBe(before);
});

test.each([
  ['cat, dog (barks, loudly), yak\n', 'cat, yak\n'],
  ['dog, cat\nDOG\nyak, dog', 'cat\nyak'],
  ['[Pets] dog\ncat\n', '[Pets] \ncat\n'],
  ['hotdog, dog, dogs', 'hotdog, dogs'],
  ['Pets: dog, cat, rat\nWild: fox, elk', 'Pets: cat, rat\nWild: fox, elk'],
])('%j less dog is %j', async (before, after) => {
  expect(await edit(before, 'remove', 'dog')).toBe(after);
});

test.each([
  ['utf-8', true],
  ['utf-16le', true],
  ['utf-16be', false],
  ['windows-1252', false],
])('%s stays, and so does its BOM (%s)', async (encoding, addBOM) => {
  const bytes = (text) => iconv.encode(text, encoding, { addBOM });
  expect(await editing(bytes('été\r\nthé\r\n'), 'add', entriesOf(['cœur']))).toEqual(
    bytes('été\r\nthé\r\ncœur\r\n'),
  );
});

test.each([
  ['an encoding that lacks the letters', iconv.encode('été\n', 'windows-1252'), 'кот'],
  ['a table', Buffer.from('word,clue\ncat,purrs\n'), 'yak'],
  ['JSON', Buffer.from('["cat"]'), 'yak'],
])('an edit to %s is refused, and points to words import', async (_, bytes, word) => {
  expect(await editing(bytes, 'add', entriesOf([word])).catch(errorText)).toContain(
    'hangman words import bank.txt --bank',
  );
});

test('any entry that add accepts reads back the same, and our own format accepts all', () => {
  const text = fc.oneof(
    fc.string({ unit: fc.constantFrom(...'aB ,;:|="\'()[]#-*1.<é') }),
    fc.string({ unit: 'grapheme' }),
  );
  const own = '# format: wordbank 1\n[Pets]\ncat (purrs), dog\n';
  const banks = fc.constantFrom('', own, 'cat\ndog\n', 'cat, dog', 'cat: purrs\ndog: barks\n', 'cat;dog;fox');
  return fc.assert(
    fc.asyncProperty(banks, text, fc.option(text), fc.option(text), async (bank, word, clue, category) => {
      const entry = makeEntry(word, clue, category);
      fc.pre(wordProblem(entry.word) === null);
      const bytes = await editing(Buffer.from(bank), 'add', [entry]).catch((error) => error);
      if (bytes instanceof Error) return !['', own].includes(bank);
      const { entries } = readWordList(String(bytes));
      expect(entries).toContainEqual(entry);
      expect(entries.filter((other) => other.word !== entry.word)).toEqual(readWordList(bank).entries);
    }),
    { numRuns: 1000 },
  );
});
