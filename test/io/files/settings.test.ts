import fs from 'fs-extra';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SettingsFile } from '../../../src/io/files/settings.js';
import { say } from '../../../src/view/problems.js';
import { sandbox } from '../../support/command.js';

const PATH = 'data/hangman/settings.json';

function settingsIn(files = {}) {
  const box = sandbox(files);
  vi.stubEnv('XDG_DATA_HOME', box.env.XDG_DATA_HOME);
  onTestFinished(() => vi.unstubAllEnvs());
  const notes = [];
  return { box, notes, open: () => new SettingsFile((note) => notes.push(say(note))) };
}

test('games that choose at the same moment lose no choice', async () => {
  const { box, open, notes } = settingsIn();
  const names = ['Ann', 'Bo', 'Cy', 'Di'];
  await Promise.all(names.map((name, at) => open().keep(name, { timer: 10 + at }, false)));
  const timers = await Promise.all(names.map(async (name) => (await open().recall(name)).timer));
  expect([timers, notes]).toEqual([[10, 11, 12, 13], []]);
  expect(fs.statSync(box.path('data/hangman')).mode & 0o777).toBe(0o700);
});

test('a bad value is named, costs no other, and stays in the file', async () => {
  const players = [{ name: 'Ann', timer: -1, ui: 'de' }, { name: 'Bo', timer: 20 }, { name: 42 }];
  const { box, open, notes } = settingsIn({
    [PATH]: JSON.stringify({ format: 'hangman-settings 1', player: 'Ann', players }),
  });
  expect([await open().recall('Bo'), notes]).toEqual([{ player: 'Bo', timer: 20 }, []]);
  expect([await open().recall(), notes]).toEqual([
    { player: 'Ann', ui: 'de' },
    [expect.stringContaining('"timer"')],
  ]);
  await open().keep('Cy', { art: 'none' }, false);
  expect(JSON.parse(box.read(PATH)).players).toEqual([...players, { name: 'Cy', art: 'none' }]);
});

test('each damaged file is kept under a name of its own', async () => {
  const { box, open } = settingsIn();
  for (const text of ['{first', '{second']) {
    fs.outputFileSync(box.path(PATH), text);
    await open().keep(null, { timer: 5 }, false);
  }
  expect([box.read(`${PATH}.damaged`), box.read(`${PATH}-2.damaged`)]).toEqual(['{first', '{second']);
});
