import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { jsonLines, sandbox } from '../../support/command.js';
import { inProcess } from '../../support/in-process.js';

test('a piped game is won, with no escape codes even when colour is forced', () => {
  const { status, stdout, stderr } = sandbox().hangman('play --word cat', 'c\r\na\nt\nno', {
    FORCE_COLOR: '1',
  });
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain('Congratulations');
  expect(stdout).not.toMatch(/[^\n -~]/);
});

test('a blank line in a round prints nothing, and the end of input is a normal end', async () => {
  const { hangman } = inProcess();
  expect(await hangman('play --word cat', 'z\n\n  \n')).toMatchObject({
    status: 0,
    stdout: (await hangman('play --word cat', 'z\n')).stdout,
  });
});

test('--json prints one object at the start and one for each line', () => {
  const steps = sandbox().steps('play --word cat', `c\n\n${'a'.repeat(200_000)}\nz\na\nt\n`);
  expect(steps.map(({ notice }) => notice?.code)).toEqual([
    undefined,
    'hit',
    undefined,
    'line-too-long',
    'miss',
    'hit',
    undefined,
  ]);
  expect(JSON.stringify(steps.at(-1))).toBe(
    '{"state":"playAgain","states":["playAgain"],"entered":["won","playAgain"],"mask":"c a t","used":["c","z","a","t"],"missed":["z"],"livesLeft":5,"result":{"outcome":"won","word":"cat"},"notice":null,"score":{"won":1,"lost":0},"choices":null,"guess":null,"share":null,"clue":null,"progress":null,"review":null}',
  );
});

test('--json answers each line at once, and ends without waiting for the pipe to close', async () => {
  const { child, seen, exit } = sandbox().start('play --word cat --json');
  child.stdin.write('c\n');
  await expect.poll(() => jsonLines(seen.stdout).at(-1)?.mask).toBe('c _ _');
  child.stdin.write('/quit\n');
  expect(await exit).toBe(0);
});

test('Ctrl-C is exit 130', async () => {
  const { child, seen, exit } = sandbox().start('play');
  await expect.poll(() => seen.stdout).toContain('Guess');
  child.kill('SIGINT');
  expect(await exit).toBe(130);
});

test('a reader that goes away ends the game quietly', () => {
  const { stdout, stderr } = sandbox().shell('set -o pipefail; hangman play < <(yes z) | head -1; echo $?');
  expect([stdout, stderr]).toEqual([expect.stringMatching(/^Hangman.*\n0\n$/), '']);
});

test('the same seed gives the same run, whatever the system locale', () => {
  const { hangman } = sandbox({ 'mywords.txt': 'år, öl, ägg, ıslak' });
  const play = (LC_ALL) => hangman('play --seed 7', 'a\nI\n!\ny\no\n!\n', { LC_ALL }).stdout;
  expect(play('sv_SE.UTF-8')).toBe(play('tr_TR.UTF-8'));
});

test.each([
  ['dance', 'Commands: play'],
  ['play --xyzzy', 'play --help'],
  ['--rules easy', 'classic, strict, casual, pairs, arcade'],
  ['play --art ascii', 'gallows, balloons, none'],
  ['play --lives 0', '1 to 99'],
  ['play --lives 100', '1 to 99'],
  ['play --length 7-4', '4-7'],
  ['play --lang qq', 'such as en'],
  ['play --word 123', 'no letter'],
  ['play --encoding klingon', 'windows-1252'],
  ['play --rules', 'argument missing'],
  ['play cat', 'Too many arguments'],
])('hangman %s is wrong usage', async (args, wanted) => {
  expect(await inProcess().hangman(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(wanted),
  });
});

test.each([
  ['--bank empty.txt', 'empty'],
  ['--bank missing.txt', 'no such file'],
  ['--bank folder', 'a folder'],
  ['--bank pets.txt --category birds', 'It has: Pets'],
  ['--bank pets.txt --length 9', '9 letters'],
])('with %s, play fails and the menu stays open', async (args, cause) => {
  const { hangman, steps } = inProcess({ 'empty.txt': '', 'folder/x': '', 'pets.txt': '[Pets]\ncat' });
  expect(await hangman(`play ${args}`)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
  expect((await steps(args, 'play\n'))[1]).toMatchObject({
    state: 'menu.choosing',
    notice: { text: expect.stringContaining(cause) },
  });
});

test('the bank is the first of --bank, $HANGMAN_BANK, the folder, the data folder and the shipped one', async () => {
  const places = ['mywords.txt', 'wordbank.txt', 'data/hangman/wordbank.txt'];
  const box = inProcess({
    a: 'flag',
    b: 'variable',
    ...Object.fromEntries(places.map((place, at) => [place, `place ${at}`])),
  });
  const dealt = async (args, env) => (await box.steps(`play ${args}`, '!\n', env))[1].result.word;
  expect(await dealt('--bank a', { HANGMAN_BANK: 'b' })).toBe('flag');
  expect(await dealt('', { HANGMAN_BANK: 'b' })).toBe('variable');
  for (const [at, place] of places.entries()) {
    expect(await dealt('')).toBe(`place ${at}`);
    fs.removeSync(box.path(place));
  }
  expect((await box.hangman('')).stdout).toContain('the built-in bank');
});

test("the first edit of the shipped bank makes the user's copy, and is there on the next run", async () => {
  const box = inProcess();
  const shipped = fs.readFileSync('wordbank.txt', 'utf8');
  fs.symlinkSync(fs.realpathSync('wordbank.txt'), box.path('wordbank.txt'));
  expect((await box.hangman('', 'words\nadd\n[New] quokka (smiles)\n')).stderr).toContain(
    box.path('data/hangman/wordbank.txt'),
  );
  expect((await box.steps('play --category new', '!\n'))[1].result.word).toBe('quokka');
  expect(fs.readFileSync('wordbank.txt', 'utf8')).toBe(shipped);
});

test("the language is --lang, else the bank's, else en with a note", async () => {
  const box = inProcess({ sv: '# language: sv\når', qq: '# language: qq\når' });
  const mask = async (args) => (await box.steps(`play ${args}`, 'a\n'))[1].mask;
  expect(
    await Promise.all(['--bank sv', '--bank sv --word åk', '--bank sv --lang en', '--bank qq'].map(mask)),
  ).toEqual(['_ _', '_ _', 'å _', 'å _']);
  expect((await box.hangman('play --bank qq')).stderr).toContain('"qq" is not known');
});

test('a failed save keeps the file and what was typed', async () => {
  const box = sandbox({ 'mywords.txt': 'cat\n' });
  fs.chmodSync(box.path('mywords.txt'), 0o444);
  const { child, seen, exit } = box.start('');
  child.stdin.write('words\nadd\nyak (shaggy)\n');
  await expect.poll(() => seen.stdout).toMatch(/read-only[\s\S]*retry +add yak \(shaggy\)/);
  expect(box.read('mywords.txt')).toBe('cat\n');
  fs.chmodSync(box.path('mywords.txt'), 0o644);
  child.stdin.end('retry\n');
  await exit;
  expect(box.read('mywords.txt')).toBe('cat\nyak (shaggy)\n');
});

test('the bank can be a pipe', () => {
  const { stdout } = sandbox().shell('printf "!\\ny\\n!\\n" | hangman play --json --bank <(echo cat)');
  expect(stdout.match(/"word":"cat"/g)).toHaveLength(2);
});

test('a relative XDG_DATA_HOME is ignored, as its specification says', () => {
  const box = sandbox();
  box.hangman('words add quokka', '', { XDG_DATA_HOME: 'data' });
  expect([fs.existsSync(box.path('data')), box.read('.local/share/hangman/wordbank.txt')]).toEqual([
    false,
    expect.stringContaining('quokka'),
  ]);
});

test.each([
  ['--bank r.txt --record r.txt --force', {}],
  ['--bank r.txt --record ./link --force', {}],
  ['--bank link --record hard --force', {}],
  ['--record r.txt --force', { HANGMAN_BANK: 'r.txt' }],
  ['--bank new.txt --record new.txt', {}],
  ['chart --bank r.txt --format html -o r.txt', {}],
])('hangman %s does not write over the bank', async (args, env) => {
  const box = inProcess({ 'r.txt': 'cat' });
  fs.symlinkSync('r.txt', box.path('link'));
  fs.linkSync(box.path('r.txt'), box.path('hard'));
  expect(await box.hangman(args, '', env)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('uses that file itself'),
  });
  expect(box.read('r.txt')).toBe('cat');
});

test.each([
  'words list --json',
  'words list',
  'chart',
  'chart --format html',
  'test --examples --reporter json',
  'practice --json < moves',
  'solve < patterns',
  '--help',
])('hangman %s into a file that cannot hold it all is a failure, with the cause', (args) => {
  const box = sandbox({ moves: 'e\n'.repeat(20), patterns: 'hangm_n\n'.repeat(50) });
  expect(box.shell(`trap '' XFSZ; ulimit -f 1; hangman ${args} > out`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Cannot write the output.*size limit/),
  });
});
