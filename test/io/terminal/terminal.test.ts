import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { CLI, sandbox } from '../../support/command.js';
import { inProcess, onScreen } from '../../support/in-process.js';
import { hangmanInTerminal, inTerminal } from '../../support/pty.js';

const start = (args, options, box = sandbox()) => hangmanInTerminal(box, args.split(' '), options);
const startHere = (args, options, box = sandbox()) => onScreen(box, args, options);
const [DOWN, ESCAPE, BACKSPACE] = ['\x1b[B', '\x1b', '\x7f'];

test('a whole game, from the menu to the score', async () => {
  const game = start('--word cat');
  await game.sees('1. play');
  game.type('\rc\rz\r');
  await game.sees(/c _ _[\s\S]*Attempts left: 5/);
  game.type('a\rt\r');
  await game.sees('Congratulations');
  game.type('no\r');
  expect(await game.exit).toBe(0);
  await game.sees(/^Score: 1 won, 0 lost\n +won +cat\s*$/);
});

test('the classic prompt takes no second letter in, and says why', async () => {
  const game = startHere('play --word ab');
  game.type('zy');
  await game.sees(/Guess a letter: z *\n.*\/word/);
  game.type(`${BACKSPACE}b\r`);
  await game.sees(/_ b[\s\S]*Attempts left: 6[\s\S]*Used: b +│/);
});

test.each([
  ['a command', 'play --word öl', '/help\r', '/say'],
  ['a sign and its letter', 'play --word öl --exact', ':oz\r', /ö _[\s\S]*Used: ö +│/],
  ['a letter and its sign', 'play --word öl --exact', 'oz:\r', /ö _[\s\S]*Used: ö +│/],
  ['no sign unless accents count', 'play --word öl', 'l:\r', /Used: l +│/],
  ['the first of a pasted word', 'play --word öl', '\x1b[200~lamp\x1b[201~', /letter: l *\n/],
])('the classic prompt takes %s', async (_, args, keys, wanted) => {
  const game = startHere(args);
  game.type(keys);
  await game.sees(wanted);
});

test.each([
  [1, 24],
  [2, 1],
  [80, 1],
])('a terminal of %i by %i plays, through every kind of prompt', async (cols, rows) => {
  const box = inProcess({ 'mywords.txt': 'ox' });
  const game = startHere('--trace', { cols, rows }, box);
  game.type('words\rsearch\rox\r (pulls)\rback\rfriend\rox\r\r/back\rplay\r?\ro\rx\rno\r');
  expect(await game.exit).toBe(0);
  expect(JSON.parse((await box.hangman('stats --json')).stdout).won).toBe(1);
});

test('arcade needs no Enter, except to give up', async () => {
  const game = startHere('play --rules arcade --word cat --word ox --word yak');
  game.type('cat!');
  await game.sees(/1 won, 0 lost[\s\S]*Enter gives up/);
  game.type(`${BACKSPACE}o!\r`);
  await game.sees(/1 won, 1 lost[\s\S]*The word was: ox/);
});

test.each([
  ['\r', start],
  ['\n', startHere],
  ['\r\n', startHere],
])('100 answers pasted at once, ended by %j, all arrive', async (enter, open) => {
  const game = open('play', {}, sandbox({ 'mywords.txt': 'cat' }));
  await game.sees('Guess a letter');
  game.type(['c', 'a', 't', 'yes', ''].join(enter).repeat(25));
  await game.sees(/25 won, 0 lost[\s\S]*Used: none/);
});

test('menus take arrows and numbers, and Escape goes back', async () => {
  const game = startHere('--word cat');
  await game.sees('1. play');
  const rules = /(\d)\. rules/.exec(game.screen())[1];
  game.type(`${rules}\r${DOWN}${DOWN}\r\r`);
  await game.sees('Attempts left: 8');
  game.type(ESCAPE);
  await game.sees('Rules: casual');
});

test('removal searches the bank as you type', async () => {
  const box = sandbox({ 'mywords.txt': 'cat, otter, sea otter\n' });
  const game = startHere('--seed 1', {}, box);
  game.type('words\rremove\rott');
  await game.sees(/Remove: ott *\n. otter *\n +sea otter/);
  game.type(`${DOWN}\r`);
  await game.sees('Removed "sea otter"');
  expect(box.read('mywords.txt')).toBe('cat, otter\n');
});

test('a resize redraws, and keeps what was typed', async () => {
  const game = start('play --rules casual --word cat');
  game.type('ca');
  await game.sees(/word: ca/);
  game.resize(40);
  await game.sees(/^ Hangman · casual +Score: 0 won, 0 lost *\n ─{38} *\n[\s\S]*word: ca/);
  game.type('t\r');
  await game.sees('Congratulations');
});

test.each([
  [{}, true],
  [{ NO_COLOR: '1' }, false],
  [{ NO_COLOR: '' }, true],
  [{ NO_COLOR: '1', FORCE_COLOR: '' }, false],
])('with %j, colour is %s', async (extraEnv, isColoured) => {
  const game = start('play --word cat', { extraEnv });
  game.type('z\rc\ra\rt\r');
  await game.sees('Congratulations');
  expect(/\x1b\[3\dm/.test(game.raw())).toBe(isColoured);
});

test('TERM=dumb is line mode', async () => {
  const game = start('play --word cat', { extraEnv: { TERM: 'dumb' } });
  game.type('c\r');
  await game.sees('c _ _');
  expect(game.raw()).not.toContain(ESCAPE);
});

const GAME = `"${process.execPath}" "${CLI}" play --word cat`;

test.each([
  ['Ctrl-C', 130, '\x03'],
  ['Ctrl-D', 0, '\x04'],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
])('after %s the terminal is as it was', async (name, code, key) => {
  const box = sandbox();
  const script = `before=$(stty -g); sh -c 'echo $$ > pid; exec ${GAME}'; echo "exit $?"; [ "$before" = "$(stty -g)" ] && echo same; read x`;
  const shell = inTerminal(box, 'sh', ['-c', script]);
  await shell.sees('Guess a letter');
  shell.type(ESCAPE);
  await shell.sees('1. play');
  if (key) shell.type(key);
  else process.kill(Number(box.read('pid')), name);
  await shell.sees(`Score: 0 won, 0 lost\nexit ${code}\nsame`);
  expect(shell.isAlternate()).toBe(false);
  expect(shell.raw().match(/\[\?2004./g)).toEqual(['[?2004h', '[?2004l']);
  expect(shell.raw().lastIndexOf('\x1b[?25h')).toBeGreaterThan(shell.raw().lastIndexOf('\x1b[?25l'));
});

test('Ctrl-Z gives the terminal back, and fg takes the game up again', async () => {
  // sh rather than bash, which would mend the terminal's modes itself.
  const shell = inTerminal(sandbox(), 'sh', ['-i']);
  shell.type(`before=$(stty -g); ${GAME}\r`);
  await shell.sees('Guess a letter');
  shell.type('c\ra\x1a');
  await shell.sees('Stopped');
  expect(shell.isAlternate()).toBe(false);
  shell.type('[ "$before" = "$(stty -g)" ] && echo "same $?"\r');
  await shell.sees('same 0');
  shell.type('fg\r');
  await shell.sees(/c _ _[\s\S]*Guess a letter: a/);
  shell.type('\rt\r');
  await shell.sees('Congratulations');
});

test("in line mode, Ctrl-Z at a friend's word suspends, and keeps the word unseen", async () => {
  const shell = inTerminal(sandbox(), 'sh', ['-i']);
  shell.type(`"${process.execPath}" "${CLI}" --plain\r`);
  await shell.sees('Menu');
  shell.type('friend\r');
  await shell.sees('Secret word');
  shell.type('qz\x1a');
  await shell.sees('Stopped');
  shell.type('fg\r');
  await shell.sees(/Stopped[\s\S]*fg\n.*--plain/);
  shell.type('x\r\r');
  await shell.sees('_ _ _');
  expect(shell.raw()).not.toContain('qz');
});

const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

async function atAdd(args = '--seed 1') {
  const box = inProcess({ 'mywords.txt': 'dog (barks)\n' });
  const game = startHere(args, {}, box);
  game.type('words\radd\r');
  await game.sees(/Esc back.*\n Add:/);
  return { box, game };
}

test.each(['\r', '\n', '\r\n'])(
  'a pasted list, its lines ended by %j, is added whole, and replays',
  async (enter) => {
    const { box, game } = await atAdd('--record r.scenario');
    game.type(pasted(['lion', 'rat', 'remove', 'dog', 'emu'].join(enter)));
    await game.sees('Added 4 entries. The bank already had 1.');
    expect(box.read('mywords.txt')).toBe('dog (barks)\nlion\nrat\nremove\nemu\n');
    game.type('\x04');
    await game.exit;
    expect(box.read('r.scenario')).toContain('paste ["lion","rat","remove","dog","emu"]');
    expect((await box.hangman('test r.scenario')).status).toBe(0);
  },
);

test.each(['rat', 'r', 'remove', 'REMOVE', '3', `${DOWN}${DOWN}`])(
  'with no bracketed paste, the line %j after an added word removes nothing',
  async (line) => {
    const { box, game } = await atAdd();
    game.type(`lion\r${line}\rdog\rback\r`);
    await game.sees('1. play');
    expect(box.read('mywords.txt')).toBe('dog (barks)\nlion\n');
  },
);

test('a choice that was refused for coming too soon says so, and can then be made', async () => {
  const { box, game } = await atAdd();
  game.type('lion\rremove\r');
  await game.sees('cannot choose remove');
  game.type('remove\rdog\r');
  await game.sees('Removed "dog"');
  expect(box.read('mywords.txt')).toBe('lion\n');
});

test('Enter on part of a word removes the match, but not an entry whose clue alone has it', async () => {
  const game = startHere('--seed 1', {}, sandbox({ 'mywords.txt': 'dog\nlion (big cat)\n' }));
  game.type('words\rremove\rdo\r');
  await game.sees('Removed "dog"');
  game.type('remove\rcat\r');
  await game.sees('"cat" is not in the bank');
});

test.each(['classic', 'arcade'])(
  'pasted moves all count under %s, and a pasted control is no key',
  async (rules) => {
    const game = startHere(`play --rules ${rules} --word cats`);
    await game.sees('a letter');
    game.type(pasted('c\ra\r\x04\rt\r'));
    await game.sees('c a t _');
  },
);

test.each([
  ['Alt-b', '\x1bb'],
  ['Alt-Backspace', '\x1b\x7f'],
  ['Alt-é', '\x1bé'],
  ['Alt-Left', '\x1b\x1b[D'],
  ['F5', '\x1b[15~'],
])('%s is neither Escape nor a guess', async (_, keys) => {
  const game = startHere('play --rules arcade --word cat');
  game.type(`c${keys}a`);
  await game.sees(/c a _[\s\S]*Used: c a +│/);
});

test('keypad Enter is Enter, and a letter with its accent is one key', async () => {
  const game = start('play --word cat');
  game.type('c\x1bOM');
  await game.sees('c _ _');
  const arcade = start('play --rules arcade --lang sv --word åa');
  arcade.type('a\u030a');
  await arcade.sees(/å _[\s\S]*Used: å +│/);
});

test.each(['play', 'play --plain', 'solve'])(
  'closing the terminal of hangman %s is a quiet exit 129',
  async (args) => {
    const box = sandbox();
    // The shell outlives the hang-up, to write down how the command ended.
    const script = `trap : HUP; "${process.execPath}" "${CLI}" ${args} 2>errors; echo $? >status`;
    const shell = inTerminal(box, 'sh', ['-c', script]);
    if (args === 'solve') shell.type('_a__\r');
    await shell.sees(/Guess|Try/);
    shell.close();
    await expect.poll(() => fs.existsSync(box.path('status')) && box.read('status')).toBe('129\n');
    expect(box.read('errors')).not.toMatch(/Assert|stack|hangman:/);
  },
);

/** Over the size from which the ports run on a thread of their own. */
const LARGE = Array.from({ length: 150_000 }, (_, at) => `word ${at}\n`).join('');

test.each(['play', 'play --plain'])(
  'in hangman %s, Ctrl-C is heard while a large bank is read',
  async (args) => {
    // Reading the bank never ends, on whichever thread it is done.
    const hang = `const fs = require('fs'), { readFileSync } = fs;
    fs.readFileSync = (path, ...rest) => { if (path === 'b') for (fs.writeFileSync('reading', ''); ; ); return readFileSync(path, ...rest); };`;
    const box = sandbox({ b: LARGE, 'hang.cjs': hang });
    const game = inTerminal(box, process.execPath, [
      '-r',
      './hang.cjs',
      CLI,
      ...args.split(' '),
      '--bank',
      'b',
    ]);
    await expect.poll(() => fs.existsSync(box.path('reading'))).toBe(true);
    game.type('\x03');
    expect(await game.exit).toBe(130);
    await expect.poll(game.isAlternate).toBe(false);
  },
);

test('a large bank is played, searched and edited like a small one, and its problems are worded', async () => {
  const box = sandbox({ b: `${LARGE}42\n` });
  const game = start('--bank b --length 9', {}, box);
  await game.sees(/150000 entries[\s\S]*Skipped 1 entry/);
  game.type('play\r');
  await game.sees('No word in b has 9 letters');
  game.type(`words\rremove\r14999\r`);
  await game.sees('Removed "word 14999"');
  game.type('\x04');
  expect(await game.exit).toBe(0);
});

test('Ctrl-C is heard while the bank is a pipe that no one writes to', async () => {
  const box = sandbox();
  box.shell('mkfifo silent');
  const game = start('--bank silent', {}, box);
  await expect.poll(game.isAlternate).toBe(true);
  // Long enough for the read to have begun. Were it to begin later, the test would only be weaker.
  await new Promise((done) => setTimeout(done, 500));
  game.type('\x03');
  expect(await game.exit).toBe(130);
});

test('a list pasted at the menu by mistake removes nothing', async () => {
  const box = sandbox({ 'mywords.txt': 'dog' });
  const game = startHere('--seed 1', {}, box);
  game.type(`words\r${pasted('lion\rremove\r')}`);
  await game.sees('cannot choose remove');
  game.type(pasted('dog\rback\r'));
  await game.sees('1. play');
  expect(box.read('mywords.txt')).toBe('dog');
});

test('a stray Enter after a removal that failed does not try it again', async () => {
  const box = sandbox({ 'mywords.txt': 'dog' });
  fs.chmodSync(box.path('mywords.txt'), 0o444);
  const game = startHere('--seed 1', {}, box);
  game.type('words\rremove\rdog\r\r');
  await game.sees('cannot choose retry');
});

test('the menu has its title, and offers no way back', async () => {
  const game = startHere('--seed 1');
  await game.sees(/██████[\s\S]*then Enter +Ctrl-D quit/);
});

test('a round that was killed is resumed from the menu, and the streak is shown', async () => {
  const box = sandbox();
  const first = start('play --word a --word cat', {}, box);
  first.type('a\ry\rc\rz\r');
  await first.sees('Attempts left: 5');
  first.kill('SIGKILL');
  const second = start('--seed 1', {}, box);
  await second.sees(/Streak: 1[\s\S]*0\. resume +go on with your round: c _ _/);
  second.type('\ra\rt\r');
  await second.sees(/Streak: 2[\s\S]*Missed: z/);
});

test('the streak counts on in arcade', async () => {
  const game = startHere('play --rules arcade --word a --word b --word c');
  game.type('ab');
  await game.sees('Streak: 2');
});

test('the countdown runs, and keeps what is being typed', async () => {
  const game = start('play --rules casual --word cat --timer 2');
  game.type('ca');
  await game.sees(/Time left: 1 s[\s\S]*word: ca/);
  await game.sees(/Time ran out[\s\S]*word: ca/);
  game.type('t\r');
  await game.sees('Congratulations');
});

test.each(['', '--plain'])('Ctrl-Z costs no life, with %j', async (flag) => {
  const box = sandbox();
  const shell = inTerminal(box, 'sh', ['-i']);
  shell.type(`${GAME} ${flag} --timer 2\r`);
  await shell.sees('Guess a letter');
  shell.type('c\r');
  await shell.sees('c _ _');
  shell.type('\x1a');
  await shell.sees('Stopped');
  shell.type('sleep 2.2; echo "back $?"; fg\r');
  await expect.poll(shell.raw).toContain('back 0');
  shell.type('a\rt\r');
  await shell.sees('Congratulations');
  expect(JSON.parse(box.hangman('stats --json').stdout).misses).toEqual([1]);
});

test('a port that takes long shows that it is working', async () => {
  const slow =
    "if (!require('worker_threads').isMainThread) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 800);";
  const game = inTerminal(sandbox({ 'slow.cjs': slow }), process.execPath, [
    '-r',
    './slow.cjs',
    CLI,
    'play',
    '--evil',
  ]);
  await game.sees('Working.');
  await game.sees(/evil keeper[\s\S]*Guess a letter/);
  expect(game.screen()).not.toContain('Working');
});

test('the editor finds an entry as it is typed, edits it in place, and undoes that', async () => {
  const box = sandbox({ 'mywords.txt': '[Wild]\notter (swims), potter, yak\n' });
  const game = startHere('--no-save', {}, box);
  game.type('words\rsearch\rott');
  await game.sees(/otter \(swims\)\s+potter/);
  game.type(`${DOWN}\r`);
  await game.sees('Change to: [Wild] otter (swims)');
  game.type(`${BACKSPACE} well)\r`);
  await game.sees('Changed "otter"');
  expect(box.read('mywords.txt')).toBe('[Wild]\notter (swims well), potter, yak\n');
  game.type('undo\r');
  await expect.poll(() => box.read('mywords.txt')).toBe('[Wild]\notter (swims), potter, yak\n');
});

const UNCLEAR = { 'u.csv': 'sol,sun\nluna,moon\nmar,sea\n' };

test.each(['play --bank u.csv', 'play --bank u.csv --plain'])(
  'hangman %s asks which column is the word',
  async (args) => {
    const game = start(args, {}, sandbox(UNCLEAR));
    await game.sees(/luna,moon[\s\S]*--column 2 +sun \(sol\)/);
    game.type('2\r');
    await game.sees('Guess a letter');
    game.type('!\r');
    await game.sees(/word was: (sun|moon|sea)/);
  },
);

test('the editor switches to another list, and asks about it', async () => {
  const game = start('--no-save', {}, sandbox(UNCLEAR));
  game.type('words\rswitch\r');
  await game.sees(/File:\s+\S?\s+u\.csv/);
  game.type(`${DOWN}\r`);
  await game.sees('Which reading is right?');
  game.type('\rback\rplay\r!\r');
  await game.sees(/word was: (sol|luna|mar)/);
});

test.each([
  ['n', false],
  ['', true],
])('import shows what it would add, and on the answer %j writing is %s', async (answer, writes) => {
  const box = sandbox({ s: 'otter - swims\nyak - grazes\n' });
  const command = start('words import s --bank b', {}, box);
  await command.sees(/otter \(swims\)[\s\S]*Add 2 entries to b\?/);
  command.type(`${answer}\r`);
  expect([await command.exit, fs.existsSync(box.path('b'))]).toEqual([writes ? 0 : 1, writes]);
});
