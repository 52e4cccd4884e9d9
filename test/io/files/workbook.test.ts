import { strToU8, unzipSync, zipSync } from 'fflate';
import fs from 'fs-extra';
import { writeXlsx } from 'hucre/xlsx';
import { describe, expect, test } from 'vitest';
import { ambiguityOf } from '../../../src/io/files/bank/ambiguity.js';
import { sheetAsCsv } from '../../../src/io/files/bank/workbook.js';
import { inProcess } from '../../support/in-process.js';

const WORKBOOK = fs.readFileSync('test/io/files/workbooks/class.xlsx');
const SHEET = 'xl/worksheets/sheet2.xml';
const list = (bytes, args = '') => inProcess({ 'c.xlsx': bytes }).hangman(`words list --bank c.xlsx ${args}`);

function withSheet(change) {
  const parts = unzipSync(WORKBOOK);
  return zipSync({ ...parts, [SHEET]: strToU8(change(String(Buffer.from(parts[SHEET])))) }, { level: 1 });
}

test('the first sheet with words is read as its CSV would be', async () => {
  expect(await list(WORKBOOK)).toMatchObject({
    stdout:
      '[Unit 1] [Unit 2] niño (boy, child)\n[Unit 1] año ("year (twelve months)")\n[Unit 2] sol (<b> sun; star)\n',
    stderr: expect.stringMatching(
      /the sheet "Spanish" as a table with its words in column 2. Columns left out: "No.". Rows left out: 1, starting with "Class 7b". First entry, on line 4/,
    ),
  });
});

test('--sheet picks another, or names those there are', async () => {
  expect((await list(WORKBOOK, '--sheet русский')).stdout).toBe('кошка\nсобака\n');
  expect(await list(WORKBOOK, '--sheet x')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Marks, Spanish, Русский'),
  });
});

const csvOf = async (bytes, sheet) => (await sheetAsCsv(Buffer.from(bytes), { sheet })).text;
const HENS = {
  name: 'Hens',
  rows: [
    ['Word', 'Clue'],
    ['hen', 'clucks'],
    ['chick', 'cheeps'],
  ],
};
const HENS_CSV = 'Word,Clue\nhen,clucks\nchick,cheeps';

async function rewritten(sheets, change) {
  const parts = Object.entries(unzipSync(await writeXlsx({ sheets })));
  return zipSync(
    Object.fromEntries(parts.map(([name, part]) => [name, strToU8(change(String(Buffer.from(part)), name))])),
  );
}

test.each([
  [0.75, 'hh:mm', '18:00'],
  [1.5, '[h]:mm', '36:00'],
  [0.125, '0.0%', '12.5%'],
  [42, '0000', '0042'],
  [1.75, '# ?/?', '1 3/4'],
  [3.5, '[$£-809]#,##0.00', '£3.50'],
  [45650, 'dd.mm.yyyy', '24.12.2024'],
  [45650, '[$-407]dddd', 'Dienstag'],
  [45650, 'm/d/yyyy', '2024-12-24'],
  [0.1 + 0.2, 'General', '0.3'],
  [123456789012, 'General', '123456789012'],
  [true, 'General', 'TRUE'],
])('%s in the format %s reads as %s', async (value, numFmt, shown) => {
  const cells = new Map([['0,1', { value, style: { numFmt } }]]);
  expect(await csvOf(await writeXlsx({ sheets: [{ name: 'A', rows: [['x', value]], cells }] }))).toBe(
    `x,${shown}`,
  );
});

test.each(['hidden', 'veryHidden'])('a %s sheet is read only by its name', async (state) => {
  const bytes = await writeXlsx({ sheets: [{ name: 'Old', rows: [['dodo']], [state]: true }, HENS] });
  expect([await csvOf(bytes), await csvOf(bytes, 'old')]).toEqual([HENS_CSV, 'dodo']);
});

test("a chart's own tab is passed over", async () => {
  const bytes = await rewritten([{ name: 'Chart', rows: [] }, HENS], (xml, name) =>
    name.endsWith('sheet1.xml')
      ? '<chartsheet/>'
      : xml.replace('relationships/worksheet"', 'relationships/chartsheet"'),
  );
  expect(await csvOf(bytes)).toBe(HENS_CSV);
});

test.each([
  ['no addresses', (xml) => xml.replace(/ r="[A-Z]*\d+"/g, '')],
  [
    'a style in the far corner',
    (xml) => xml.replace('</sheetData>', '<row r="1048576"><c r="XFD1048576" s="0"/></row>$&'),
  ],
])('a sheet may have %s', async (_, change) =>
  expect((await csvOf(await rewritten([HENS], change))).trimEnd()).toBe(HENS_CSV),
);

test('hidden rows are read, with a note', async () => {
  expect(
    await list(await rewritten([HENS], (xml) => xml.replace('<row r="3"', '$& hidden="1"'))),
  ).toMatchObject({
    stdout: 'hen (clucks)\nchick (cheeps)\n',
    stderr: expect.stringContaining('Hidden rows are read too: 1, from row 3 on.'),
  });
});

describe('a hidden column', () => {
  const rows = [
    ['Word', 'Hint', 'Meaning'],
    ['hen', 'Eva got it wrong', 'clucks'],
    ['cow', 'Tom got it wrong', 'moos'],
  ];
  const hiding = (cells) =>
    rewritten([{ name: 'A', rows: cells }], (xml) =>
      xml.replace('<sheetData', '<cols><col min="2" max="2" hidden="1"/></cols>$&'),
    );

  test.each([
    ['', 'hen (clucks)\ncow (moos)\n'],
    ['--clue-column 3', 'hen (clucks)\ncow (moos)\n'],
    ['--column all', 'Word\nMeaning\nhen\nclucks\ncow\nmoos\n'],
    ['--column headings', '[Word] hen\n[Meaning] clucks\n[Word] cow\n[Meaning] moos\n'],
    ['--column nothing', ''],
  ])('shows nowhere with %j', async (args, expected) => {
    const { stdout, stderr } = await list(await hiding(rows), args);
    expect(stdout).toBe(expected);
    expect(stderr).not.toMatch(/Hint|wrong/);
  });

  test('is not the next column, and a note gives its number', async () => {
    expect(await list(await hiding(rows.slice(1)))).toMatchObject({
      stdout: 'hen (clucks)\ncow (moos)\n',
      stderr: expect.stringContaining('Hidden columns are not read: 2.'),
    });
  });

  test.each(['2', 'hint'])('is read with --clue-column %s', async (name) =>
    expect((await list(await hiding(rows), `--clue-column ${name}`)).stdout).toBe(
      'hen (Eva got it wrong)\ncow (Tom got it wrong)\n',
    ),
  );
});

describe('a sheet before the list', () => {
  const BIRDS = { name: 'Birds', rows: [['owl'], ['wren'], ['jay']] };
  const notes = (...rows) => ({ name: 'About', rows });

  test.each([
    [notes(['Spring term']), BIRDS],
    [notes(['Learn these by Friday'], ['Ask if you are stuck'], ['Good luck']), BIRDS],
    [notes(['Author', 'Eva'], ['School', 'Hill'], ['Class', 'Blue']), { ...HENS, name: 'Birds' }],
  ])('%#: is asked about if it may hold notes', async (...sheets) =>
    expect(await list(await writeXlsx({ sheets }))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('--sheet About, --sheet Birds'),
    }),
  );

  test('is offered with its first entries, or its first line if it leaves a question of its own', async () => {
    const pairs = { name: 'Pairs', rows: ['sol,sun', 'mar,sea', 'pan,bread'].map((row) => row.split(',')) };
    const box = inProcess({ 'c.xlsx': await writeXlsx({ sheets: [notes(['Spring term']), BIRDS, pairs] }) });
    expect((await ambiguityOf({ path: box.path('c.xlsx') })).ways).toEqual([
      { way: { sheet: 'About' }, sample: 'Spring term' },
      { way: { sheet: 'Birds' }, sample: 'owl, wren, jay' },
      { way: { sheet: 'Pairs' }, sample: 'sol,sun' },
    ]);
  });

  test('is read if it is a list too', async () => {
    const fish = { name: 'Fish', rows: [['cod'], ['eel'], ['ray'], ['pike']] };
    expect(await csvOf(await writeXlsx({ sheets: [BIRDS, fish] }))).toBe('owl\nwren\njay');
  });
});

test.each([
  ['a phonetic run', 't="inlineStr"><is><t>猫</t><rPh sb="0" eb="1"><t>ネコ</t></rPh></is>', '猫'],
  ['an error', 't="e"><v>#REF!</v>', ''],
])('%s is no part of a cell', async (_, cell, shown) => {
  const bytes = await rewritten([HENS], (xml) => xml.replace(/(<c r="A2" ).*?<\/c>/, `$1${cell}</c>`));
  expect(await csvOf(bytes)).toBe(HENS_CSV.replace('hen', shown));
});

test.each([
  [1.5, '[h]:mm', '36:00'],
  [0.75, 'hh:mm', '18:00'],
  [1, 'yyyy-mm-dd', '1904-01-02'],
])('in the 1904 date system, %s as %s reads as %s', async (value, numFmt, shown) => {
  const cells = new Map([['0,1', { value, style: { numFmt } }]]);
  const bytes = await writeXlsx({ dateSystem: '1904', sheets: [{ name: 'A', rows: [['x', value]], cells }] });
  expect(await csvOf(bytes)).toBe(`x,${shown}`);
});

test('a cell merged downwards counts for each row, and # starts no comment beside another cell', async () => {
  const rows = [
    ['Word', 'Clue', 'Unit'],
    ['bat', 'flies', 'One'],
    [null, 'hits', null],
    ['# of legs', 'four', 'Two'],
  ];
  const merges = [0, 2].map((column) => ({ startRow: 1, endRow: 2, startCol: column, endCol: column }));
  expect((await list(await writeXlsx({ sheets: [{ name: 'A', rows, merges }] }))).stdout).toBe(
    '[One] bat (flies; hits)\n[Two] "# of legs" (four)\n',
  );
});

test('a workbook is never written to', () => {
  const box = inProcess({ 'c.xlsx': WORKBOOK });
  expect(box.built('words add мышь --bank c.xlsx --sheet Русский').stderr).toContain(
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
])('%#: the refusal says: %s', async (cause, bytes) =>
  expect(await list(bytes())).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) }),
);
