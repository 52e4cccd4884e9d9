import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeEntry, wordProblem } from '../../src/game/entry.js';
import { formatEntry, parseEntry } from '../../src/game/notation.js';

test.each([
  ['  polar   bear ', 'polar bear', null, null],
  ['[Animals] otter (floats, (mostly) asleep)', 'otter', 'floats, (mostly) asleep', 'Animals'],
  ['"Easy come, easy go" (said of money)', 'Easy come, easy go', 'said of money', null],
  ['"say ""hi"" (twice)"', 'say "hi" (twice)', null, null],
  ['take (it) easy', 'take (it) easy', null, null],
  ['smile (":)")', 'smile', ':)', null],
  ['6" nail (open', '6" nail (open', null, null],
])('%s is one entry', (line, word, clue, category) => {
  expect(parseEntry(line)).toEqual({ entry: { word, clue, category } });
});

test.each([
  ['cat, dog', 'several-entries'],
  ['123', 'no-letter'],
  ['a'.repeat(201), 'too-long'],
  ['red\x1b[31m', 'control-character'],
])('%j is refused', (line, cause) => {
  expect(parseEntry(line).problem.code).toBe(cause);
});

test('any entry is read back as it was written', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab ,"()[]#;é') });
  fc.assert(
    fc.property(text, text, text, (word, clue, category) => {
      const entry = makeEntry(word, clue, category);
      fc.pre(wordProblem(entry.word) === null);
      expect(parseEntry(formatEntry(entry))).toEqual({ entry });
    }),
    { numRuns: 2000 },
  );
});
