import { strToU8, unzipSync, zipSync } from 'fflate';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { sandbox } from '../../support/command.js';

const WORKBOOK = fs.readFileSync('test/io/files/workbooks/class.xlsx');
const SHEET = 'xl/worksheets/sheet2.xml';
const list = (bytes, args = '') => sandbox({ 'c.xlsx': bytes }).hangman(`words list --bank c.xlsx ${args}`);

function withSheet(change) {
  const parts = unzipSync(WORKBOOK);
  return zipSync({ ...parts, [SHEET]: strToU8(change(String(Buffer.from(parts[SHEET])))) }, { level: 1 });
}

test('the first sheet with words is read as its CSV would be', () => {
  expect(list(WORKBOOK)).toMatchObject({
    stdout:
      '[Unit 1] [Unit 2] niño (boy, child)\n[Unit 1] año ("year (twelve months)")\n[Unit 2] sol (<b> sun; star)\n',
    stderr: expect.stringMatching(
      /the sheet "Spanish" as a table with its words in column 2. Columns left out: "No.". Rows left out: 1, starting with "Class 7b". First entry, on line 4/,
    ),
  });
});

test('--sheet picks another, or names those there are', () => {
  expect(list(WORKBOOK, '--sheet русский').stdout).toBe('кошка\nсобака\n');
  expect(list(WORKBOOK, '--sheet x')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Marks, Spanish, Русский'),
  });
});

test('a workbook is never written to', () => {
  const box = sandbox({ 'c.xlsx': WORKBOOK });
  expect(box.hangman('words add мышь --bank c.xlsx --sheet Русский').stderr).toContain(
    'words import c.xlsx --bank c.txt --sheet',
  );
  expect(fs.readFileSync(box.path('c.xlsx'))).toEqual(WORKBOOK);
});

test.each([
  ['unpacks to more than the limit', () => withSheet((xml) => xml + ' '.repeat(65 * 2 ** 20))],
  [
    'unpacks to more than the limit',
    () => withSheet((xml) => xml.replace('r="7"', 'r="1048576"').replace('"D7"', '"XFD1048576"')),
  ],
  ['damaged workbook', () => WORKBOOK.subarray(0, 2000)],
  ['a zip archive, a document', () => zipSync({ 'word/document.xml': strToU8('<w/>') })],
])('%#: the refusal says: %s', (cause, bytes) =>
  expect(list(bytes())).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) }),
);
