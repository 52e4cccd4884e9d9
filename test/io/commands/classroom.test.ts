import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { sandbox } from '../../support/command.js';
import { inProcess } from '../../support/in-process.js';
import { hangmanInTerminal } from '../../support/pty.js';

const BANK = { b: '# language: de\nÖl (oil)\nEi (=egg)\nUhu (owl)\n' };
const IN_ORDER = '--word Öl --word Ei --word Uhu';
const lines = (...inputs) => `${inputs.join('\n')}\n`;
const practise = (box, player, ...inputs) =>
  box.steps(`practice --bank b ${IN_ORDER} --player ${player}`, lines(...inputs));

test('a review has just the words that were lost, until they are won', async () => {
  const box = inProcess(BANK);
  const review = (...inputs) => box.steps('practice --review --bank b --player Ann', lines(...inputs));
  await practise(box, 'Ann', 'o', 'l', 'y', 'x', '!', 'n');
  expect((await box.hangman('--bank b --player Ann')).stdout).toContain('1 word is due');
  fs.removeSync(box.path('data/hangman/records/player-ann.record.d'));
  expect((await review('e', 'i')).map(({ clue, progress }) => [clue, progress.done, progress.total])).toEqual(
    [
      ['=egg', 0, 1],
      ['=egg', 0, 1],
      [null, 1, 1],
    ],
  );
  expect(await box.hangman('practice --review --bank b --player Ann')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No word is due'),
  });
});

test('a practice that is recorded replays with no bank', async () => {
  const box = inProcess(BANK);
  box.built(
    'practice --bank b --exact --one-alphabet --ui fr --record r.scenario',
    lines('!', 'oui', 'ж', '!', 'non'),
  );
  await box.hangman('practice --review --bank b --player Bo --record none.scenario');
  expect(box.read('r.scenario')).toContain('--exact --one-alphabet --ui fr');
  expect((await box.hangman('test r.scenario none.scenario')).stdout).toContain('2 passed');
});

test('a practice round is resumed with its clue, and its accents still count', () => {
  const box = sandbox(BANK);
  box.hangman(`practice --bank b --exact ${IN_ORDER} --player Ann`, 'l\n');
  expect(box.steps('resume --player Ann', 'o\n').at(-1)).toMatchObject({
    clue: 'oil',
    mask: '_ l',
    livesLeft: 5,
  });
});

test('the report names each pupil, and the words that most of them lost', async () => {
  const box = inProcess(BANK);
  await practise(box, 'Ann', '!', 'y', '!', 'n');
  await practise(box, 'Вера', 'o', 'l', 'y', '!', 'n');
  expect((await box.hangman('stats --all')).stdout).toMatch(
    /^The class: 2 pupils\n[\s\S]*at first\n +Ei +2 of 2 +\(=egg\) +Ann, Вера\n +Öl +1 of 2[\s\S]*\nAnn +2 +0 \(0%\).*\nВера +2 +1 \(50%\)/,
  );
  fs.copySync(box.path('data/hangman/records/player-ann.record'), box.path('copy'));
  expect(await box.hangman('stats --all copy b')).toMatchObject({
    status: 1,
    stdout: (await box.hangman('stats --all')).stdout,
    stderr: expect.stringContaining('b. It is not a record'),
  });
  expect((await box.hangman('stats --all --csv --semicolons')).stdout).toMatch(
    /^\ufeffplayer;time;[\s\S]*Вера;[^;]+;Ei;"'=egg";;lost;0;0;;;no\r\n$/,
  );
  expect((await box.hangman('stats --all --semicolons')).stderr).toContain('--semicolons goes with --csv.');
});

test.each([
  ['--ui de', { HANGMAN_UI: 'fr' }, 'Versuche'],
  ['', { HANGMAN_UI: 'sv_SE.UTF-8', LANG: 'de_DE.UTF-8' }, 'örsök'],
  ['', { LANG: 'de_DE.UTF-8' }, 'Attempts left'],
])('in a pipe, %j with %j shows %s', async (args, env, text) =>
  expect((await inProcess().hangman(`play --word ox ${args}`, '', env)).stdout).toContain(text),
);

test("a language's own yes is taken only in that language", async () => {
  const after = async (args) => (await inProcess().steps(`play --word ox ${args}`, '!\nда\n')).at(-1).state;
  expect([await after('--ui ru'), await after('')]).toEqual(['playing.guessing', 'playAgain']);
});

test("on a terminal the system's language brings its screens and its bank, and one alphabet is the default", async () => {
  const game = hangmanInTerminal(sandbox(), ['play'], { extraEnv: { LANG: 'ru_RU.UTF-8' } });
  await game.sees(/классика · [А-Я][а-яё]+[\s\S]*а {2}б {2}в/);
  game.type('c\r');
  await game.sees(/алфавит|раскладк/);
});

test('--builtin deals from the shipped bank, whatever bank the player has, and never edits', async () => {
  const box = inProcess({ 'mywords.txt': 'ox' });
  expect(
    JSON.parse((await box.hangman('words list --json --builtin sv')).stdout).length,
  ).toBeGreaterThanOrEqual(200);
  expect((await box.hangman('solve ______ --builtin ru')).stdout).toMatch(/Try "[а-я]"/);
  expect([
    (await box.hangman('words add ko --builtin sv')).status,
    (await box.hangman('play --builtin xx')).status,
  ]).toEqual([1, 2]);
});
