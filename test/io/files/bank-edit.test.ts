import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readWordList } from '../../../src/app/library/words.js';
import { memoryStore } from '../../../src/app/ports/bank.js';
import { categoriesIn, makeEntry, wordProblem } from '../../../src/game/entry.js';
import { editBytes } from '../../../src/io/files/bank/edit-bytes.js';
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
  ['# pets\ncat, dog (barks), yak\n', 'hound (bays)', '# pets\ncat, hound (bays), yak\n'],
  ['1. cat - purrs\n2. dog - barks\n', 'dog (wags)', '1. cat - purrs\n2. dog - wags\n'],
  ['[A]\ncat\ndog\n[B]\nyak', '[B] dog', '[A]\ncat\n[B]\nyak\ndog'],
  ['[A]\ndog\n[B]\ndog, yak\n', '[A] [B] Dog (wags)', '[A]\nDog (wags)\n[B]\nDog (wags), yak\n'],
  [
    '[A]\ndog (wags)\n[B]\ndog (follows)',
    '[A] [B] hound (wags; follows)',
    '[A]\nhound (wags)\n[B]\nhound (follows)',
  ],
  ['[A]\ndog\n[B]\n[C]\nyak', '[B] dog', '[A]\n[B]\ndog\n[C]\nyak'],
  ['[A]\ncat, dog\n', 'dog', 'dog\n[A]\ncat\n'],
])('in %j, dog becomes %s where it stands', async (before, line, after) => {
  const change = { action: 'edit', word: 'dog', entries: entriesOf([line]) };
  expect(String((await editBytes(Buffer.from(before), { path: 'b.txt' }, change)).bytes)).toBe(after);
});

test('any run of changes leaves a file with what the same run leaves in memory', () => {
  const entry = fc
    .tuple(
      fc.constantFrom('sie', 'Sie', 'ox', 'a, b'),
      fc.constantFrom(null, 'she', 'you'),
      fc.constantFrom(null, 'A', 'B'),
    )
    .map((parts) => makeEntry(...parts));
  const change = fc.record({
    action: fc.constantFrom('add', 'add', 'remove', 'edit'),
    entries: fc.tuple(entry),
    word: fc.constantFrom('sie', 'ox'),
    updates: fc.boolean(),
  });
  const facts = (entries) =>
    entries.map((one) => [one.word, one.clue, categoriesIn(one).toSorted()].join()).sort();
  return fc.assert(
    fc.asyncProperty(fc.constantFrom('b.txt', 'b.csv', 'b.json'), fc.array(change), async (path, changes) => {
      const store = memoryStore({ entries: [], language: null });
      let bytes = Buffer.alloc(0);
      for (const one of changes) {
        const edited = await editBytes(bytes, { path }, one);
        bytes = edited.bytes ?? bytes;
        await store.edit(one);
        const stored = readWordList(String(bytes), { fileName: path }).entries;
        expect(facts(stored)).toEqual(facts((await store.read()).entries));
      }
    }),
    { numRuns: 300 },
  );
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
