import { expect, test } from 'vitest';
import { CLI, sandbox } from '../../support/command.js';
import { hangmanInTerminal, inTerminal } from '../../support/pty.js';

const start = (args, options, box = sandbox()) => hangmanInTerminal(box, args.split(' '), options);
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
  await game.sees(/^Score: 1 won, 0 lost\s*$/);
});

test('the classic prompt holds one character, which Backspace removes', async () => {
  const game = start('play --word cat');
  game.type('zy');
  await game.sees(/Guess a letter: z *\n.*casual/);
  game.type(`${BACKSPACE}c\r`);
  await game.sees(/c _ _[\s\S]*Used: c *\n[\s\S]*Attempts left: 6/);
});

test('arcade needs no Enter, except to give up', async () => {
  const game = start('play --rules arcade --word cat --word ox --word yak');
  game.type('cat!');
  await game.sees(/1 won, 0 lost[\s\S]*Enter gives up/);
  game.type('o!\r');
  await game.sees(/1 won, 1 lost[\s\S]*The word was: ox/);
});

test.each(['\r', '\n', '\r\n'])('100 answers pasted at once, ended by %j, all arrive', async (enter) => {
  const game = start('play', {}, sandbox({ 'mywords.txt': 'cat' }));
  await game.sees('Guess a letter');
  game.type(['c', 'a', 't', 'yes', ''].join(enter).repeat(25));
  await game.sees(/25 won, 0 lost[\s\S]*Used: none/);
});

test('menus take arrows and numbers, and Escape goes back', async () => {
  const game = start('--word cat');
  await game.sees('1. play');
  const rules = /(\d)\. rules/.exec(game.screen())[1];
  game.type(`${rules}\r${DOWN}${DOWN}\r\r`);
  await game.sees('Attempts left: 8');
  game.type(ESCAPE);
  await game.sees('Rules: casual');
});

test('removal searches the bank as you type', async () => {
  const box = sandbox({ 'mywords.txt': 'cat, otter, sea otter\n' });
  const game = start('--seed 1', {}, box);
  game.type('words\rremove\rott');
  await game.sees(/Remove: ott *\n +otter *\n +sea otter/);
  game.type(`${DOWN}${DOWN}\r`);
  await game.sees('Removed "sea otter"');
  expect(box.read('mywords.txt')).toBe('cat, otter\n');
});

test('a resize redraws, and keeps what was typed', async () => {
  const game = start('play --rules casual --word cat');
  game.type('ca');
  await game.sees(/word: ca/);
  game.resize(40);
  await game.sees(/^Hangman · casual +Score: 0 won, 0 lost\n─{40}\n[\s\S]*word: ca/);
  game.type('t\r');
  await game.sees('Congratulations');
});

test.each([
  [{}, true],
  [{ NO_COLOR: '1' }, false],
])('with %j, colour is %s', async (extraEnv, isColoured) => {
  const game = start('play --word cat', { extraEnv });
  game.type('z\r');
  await game.sees('Miss:');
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
