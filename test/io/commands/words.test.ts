import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { sandbox } from '../../support/command.js';
import { inProcess } from '../../support/in-process.js';

const TABLE = 'Category,Word,Clue\nPets,cat,purrs\nWild,yak,"an ox, shaggy"\nWild,42,none\n';
const wordsIn = async (box, bank) =>
  JSON.parse((await box.hangman(`words list --json --bank ${bank}`)).stdout).map(({ word }) => word);

test('add creates the bank, takes words literally, and notes a duplicate', () => {
  const box = sandbox();
  const add = (...args) => box.hangman(['words', 'add', ...args, '--bank', 'new/b.txt']);
  expect(add('one, two (three)', '--clue', 'counts', '--category', 'Sums').status).toBe(0);
  expect(add('yak', 'YAK')).toMatchObject({ status: 0, stderr: 'Already in the bank: "YAK".\n' });
  expect(add('ox', '123')).toMatchObject({ status: 1, stderr: expect.stringContaining('no letter') });
  expect(box.read('new/b.txt')).toMatch(/^# format: wordbank 1\n/);
  expect(JSON.parse(box.hangman('words --bank new/b.txt list --json').stdout)).toEqual([
    { word: 'yak', clue: null, category: null },
    { word: 'one, two (three)', clue: 'counts', category: 'Sums' },
  ]);
});

test('remove changes nothing when one word is absent', () => {
  const box = sandbox({ b: 'cat, dog, yak' });
  expect(box.hangman('words remove cat do --bank b')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"do"'),
  });
  expect(box.hangman('words remove CAT yak --bank b').status).toBe(0);
  expect(box.read('b')).toBe('dog');
});

test('a table is played but never rewritten, and the command it prints converts it', async () => {
  const box = inProcess({ 'x.csv': TABLE });
  const command = 'hangman words import x.csv --bank x.txt';
  expect(await box.hangman('words add ox --bank x.csv')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(command),
  });
  expect((await box.steps('--bank x.csv', 'words\nadd\n')).at(-1)).toMatchObject({
    state: 'wordBank.choosing',
    notice: { text: expect.stringContaining(command) },
  });
  expect((await box.hangman('play --bank x.csv')).stderr).toBe(
    'x.csv: Read as a table with its words in column 2. Rows left out: 1, starting with "42". First entry, on line 2: [...] ___ (...)\n' +
      'Skipped 1 entry (line 4: it has no letter). To see it: hangman words check x.csv\n',
  );
  expect(box.shell(`${command} && ${command}`).stdout).toMatch(/Imported 2 entries.*\nImported 0 entries/);
  expect([box.read('x.csv'), box.read('x.txt')]).toEqual([
    TABLE,
    '# format: wordbank 1\n[Pets]\ncat (purrs)\n[Wild]\nyak (an ox, shaggy)\n',
  ]);
});

test('import applies the reading options to its source, and a new bank keeps its language', async () => {
  const box = inProcess({ source: '# language: sv\ncat;katt\ndog;hund\n' });
  await box.hangman('words import source --column 2 --bank b');
  expect(box.read('b')).toBe('# format: wordbank 1\n# language: sv\nkatt (cat)\nhund (dog)\n');
});

test('--column A+B and --clue-column choose the columns, and one line says what is left out', async () => {
  const box = inProcess({ 'x.csv': 'Year 7\nArt,German,Plural,Gloss,\ndie,Kuh,Kühe,cow,new\ndas,,,hen,\n' });
  expect(await box.hangman('words list --bank x.csv --column Art+German --clue-column Gloss')).toMatchObject({
    stdout: 'die Kuh (cow)\n',
    stderr:
      'x.csv: Read as a table with its words in columns 1+2. Taken for its header: "Art,German,Plural,Gloss,". ' +
      'Columns left out: "Plural", 5. Rows left out: 2, starting with "Year 7". First entry, on line 3: die Kuh (cow)\n' +
      'Skipped 1 entry (line 4: its word is missing). To see it: hangman words check x.csv --column Art+German --clue-column Gloss\n',
  });
});

test('import --lang names the language of a new bank', async () => {
  const box = inProcess({ source: 'häst\nkatt\n' });
  await box.hangman('words import source --lang sv --bank b');
  expect(box.read('b')).toBe('# format: wordbank 1\n# language: sv\nhäst\nkatt\n');
});

test('check gives the encoding, layout, counts, samples and skipped lines', () => {
  const { stdout } = sandbox({ 'x.csv': `\ufeff${TABLE}` }).hangman('words check x.csv');
  for (const fact of [
    'utf-8 with a BOM',
    'words in column 2',
    '2, 2 with a clue, in 2 categories',
    '[Pets] cat (purrs)',
    'line 4: "42": it has no letter',
  ]) {
    expect(stdout).toContain(fact);
  }
});

test('path names the bank in use', () => {
  const box = sandbox({ 'mywords.txt': 'cat' });
  expect(box.hangman('words path').stdout).toBe(`${box.path('mywords.txt')}\n`);
});

test('escape and control characters in an entry, clue, category or file name never reach the output', async () => {
  const name = 'a\x1b[2J\x9b.txt';
  const box = inProcess({ [name]: '[Pe\x1b[1mts]\ncat (pur\x1b]0;x\x07rs \x9b \u202e)\ndo\x1b[31mg\n' });
  const commands = [
    ['words', 'list'],
    ['words', 'list', '--json'],
    ['words', 'check'],
    ['words', 'path'],
    ['words', 'remove', '\x1b[5mx'],
    ['--art', '\x1b'],
    ['--rules', 'casual'],
    ['--json'],
  ];
  for (const command of commands) {
    const { stdout, stderr } = await box.hangman(
      [...command, '--bank', name],
      'words\nlist\nback\nplay\n?\nx\x1b[1my\n!\n',
    );
    expect(stdout + stderr).toMatch(/^[^\0-\t\v-\x1f\x7f-\x9f\u202e]+$/);
  }
});

test('a file over 64 MiB is refused', async () => {
  const box = inProcess({ big: '' });
  fs.truncateSync(box.path('big'), 64 * 1024 * 1024 + 1);
  expect(await box.hangman('words list --bank big')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('64 MiB'),
  });
});

test('20 adds at once all arrive', async () => {
  const box = inProcess();
  const words = [...'abcdefghijklmnopqrst'];
  expect(await Promise.all(words.map((word) => box.start(`words add ${word} --bank b`).exit))).toEqual(
    words.map(() => 0),
  );
  expect((await wordsIn(box, 'b')).sort()).toEqual(words);
});

test('a kill in mid-save leaves the old bank whole, and the next edit succeeds by itself', async () => {
  // Kills the process once the new file is written, before it is flushed and renamed.
  const box = sandbox({
    'bank/b': 'cat\n',
    'kill.cjs': "require('fs').fsyncSync = () => process.kill(process.pid, 'SIGKILL');",
  });
  expect(await box.start('words add dog --bank bank/b', ['-r', './kill.cjs']).exit).toBe('SIGKILL');
  expect([box.read('bank/b'), fs.readdirSync(box.path('bank')).length]).toEqual(['cat\n', 3]);
  // The lock is taken over by its age, so it is aged rather than waited for.
  const earlier = new Date(Date.now() - 10_000);
  fs.utimesSync(box.path('bank/b.lock'), earlier, earlier);
  expect(await box.start('words add yak --bank bank/b').exit).toBe(0);
  expect([box.read('bank/b'), fs.readdirSync(box.path('bank'))]).toEqual(['cat\nyak\n', ['b']]);
});

test('a full disk leaves the old bank whole, with a clear error', () => {
  const text = Array.from({ length: 2000 }, (_, at) => `word${at}\n`).join('');
  const box = sandbox({ b: text });
  expect(box.shell('ulimit -f 4; hangman words add yak --bank b')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('disk is full'),
  });
  expect([box.read('b'), fs.readdirSync(box.cwd)]).toEqual([text, ['b']]);
});

test('a read-only bank stays whole, with a clear error', async () => {
  const box = inProcess({ b: 'cat\n' });
  fs.chmodSync(box.path('b'), 0o444);
  expect(await box.hangman('words add yak --bank b')).toMatchObject({
    status: 1,
    stderr: 'hangman: Cannot edit b. It is read-only.\n',
  });
  expect(box.read('b')).toBe('cat\n');
});

test("a symlink and the file's mode survive", async () => {
  const box = inProcess({ 'real/b': 'cat\n' });
  fs.chmodSync(box.path('real/b'), 0o660);
  fs.symlinkSync('real/b', box.path('link'));
  await box.hangman('words add yak --bank link');
  expect([
    fs.readlinkSync(box.path('link')),
    fs.statSync(box.path('real/b')).mode & 0o777,
    box.read('real/b'),
  ]).toEqual(['real/b', 0o660, 'cat\nyak\n']);
});

test('the menu saves on the file as it is now', async () => {
  const box = sandbox({ 'mywords.txt': 'cat\n' });
  const { child, seen, exit } = box.start('');
  child.stdin.write('words\nadd\n');
  await expect.poll(() => seen.stdout).toContain('Add:');
  fs.appendFileSync(box.path('mywords.txt'), 'dog\n');
  child.stdin.end('yak\n');
  await exit;
  expect(box.read('mywords.txt')).toBe('cat\ndog\nyak\n');
});

test('in a Turkish bank, I is the capital of ı and not of i', async () => {
  const box = inProcess({ b: '# language: tr\nIşık, isim, SIR, sir\n' });
  await box.hangman('words add ışık --bank b');
  expect((await box.hangman('words remove ISIM --bank b')).status).toBe(1);
  await box.hangman('words remove İSİM sır --bank b');
  expect(box.read('b')).toBe('# language: tr\nIşık, sir\n');
});

test('Ctrl-C ends an edit at once, however long its work takes', async () => {
  const box = sandbox({
    b: 'cat\n',
    'hang.cjs': "const fs = require('fs'); fs.fsyncSync = () => { for (fs.writeFileSync('busy', ''); ; ); };",
  });
  const { child, exit } = box.start('words add yak --bank b', ['-r', './hang.cjs']);
  await expect.poll(() => fs.existsSync(box.path('busy'))).toBe(true);
  child.kill('SIGINT');
  expect([await exit, box.read('b')]).toEqual(['SIGINT', 'cat\n']);
});

test.each([
  ['', 'in a copy'],
  ['--builtin de', 'never'],
  ['--bank own.txt', 'in place'],
])('words check %s says that edits go: %s', async (args, where) =>
  expect((await inProcess({ 'own.txt': 'ox' }).hangman(`words check ${args}`)).stdout).toContain(
    `Editing:   ${where}`,
  ),
);
