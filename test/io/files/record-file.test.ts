import { execFileSync } from 'node:child_process';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { RecordFile } from '../../../src/io/files/record/file.js';
import { readBytes } from '../../../src/statechart/node/files/read-bytes.js';
import { en } from '../../../src/view/locales/en/index.js';
import { say } from '../../../src/view/problems.js';
import { sandbox } from '../../support/command.js';
import { begun, played, recordOf } from '../../support/records.js';

function opened(files) {
  const box = sandbox(files);
  const notes = [];
  const open = () => new RecordFile(box.path('r'), 'Ann', (note) => notes.push(say(note, en)));
  return { ...box, notes, open, record: open() };
}

test('a par is added once, and only to the result that the record has', () => {
  const { record, open, read } = opened();
  const [first, second] = [played('a'), played('b')];
  for (const round of [first, second]) record.finish(round);
  const before = read('r');
  for (const round of [first, played('c', { par: 1 }), played('a', { day: '2020-03-02', par: 1 })])
    record.amend(round);
  expect(read('r')).toBe(before);
  for (const par of [0, 3]) record.amend({ ...first, par });
  expect(read('r')).toBe(recordOf('Ann', first, second, { ...first, par: 0 }));
  for (const one of [record, open()]) expect(one.rounds()).toEqual([{ ...first, par: 0 }, second]);
});

test('a file that a crash left behind is neither resumed nor unfinished, whatever was recorded since', () => {
  const { record } = opened({
    r: recordOf('Ann', played('a'), played('b')),
    'r.d/a.round': recordOf('Ann', begun('a')),
    'r.d/c.round': recordOf('Ann', begun('c', { moves: [], hints: ['clue'] })),
    'r.d/new.round': recordOf('Ann', begun('d', { moves: [] })),
  });
  expect([record.unfinished(), record.waiting().id]).toEqual([1, 'c']);
  record.finish(played('c'));
  expect([record.unfinished(), record.waiting().id]).toEqual([0, 'd']);
});

test.each([
  ['a folder', (path) => fs.mkdirSync(path)],
  ['a pipe', (path) => execFileSync('mkfifo', [path])],
  ['a link to itself', (path) => fs.symlinkSync(path, path)],
  ["a newer release's file", (path) => fs.writeFileSync(path, '# format: hangman-record 2\n')],
])('%s beside the record is named, and hides no other round', (_, make) => {
  const { record, path, notes } = opened({ 'r.d/new.round': recordOf('Ann', begun('a', { moves: [] })) });
  make(path('r.d/bad.round'));
  expect([record.waiting().id, record.unfinished()]).toEqual(['a', 0]);
  expect([...new Set(notes)]).toEqual([expect.stringMatching(/^Cannot read .*bad\.round\. /)]);
});

test("a file in the folder's place is named, and finished rounds are still kept", () => {
  const { record, notes } = opened({ 'r.d': '' });
  record.keep(begun('a'), false);
  record.finish(played('a'));
  expect([record.rounds().length, notes]).toEqual([1, [expect.stringMatching(/Cannot write .*r\.d\. /)]]);
});

test('a record with CR line ends is read, and added to', () => {
  const { record, open, notes } = opened({ r: recordOf('Ann', played('a')).replaceAll('\n', '\r') });
  record.finish(played('b'));
  expect([open().rounds().length, notes]).toEqual([2, []]);
});

test('a full record says so once, can still be read, and keeps the round to resume', async () => {
  const r = `${recordOf('Ann', played('a'))}#`.padEnd(64 * 2 ** 20 - 100);
  const { record, notes, path } = opened({ r });
  record.keep(begun('b'), false);
  record.finish(played('b'));
  record.amend(played('a', { par: 1 }));
  expect(notes).toEqual([expect.stringContaining('It is full, at 64 MiB.')]);
  expect([(await readBytes(path('r'))).length, record.waiting().id]).toEqual([r.length, 'b']);
});
