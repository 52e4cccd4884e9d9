import { expect, onTestFinished, test } from 'vitest';
import { makeEntry } from '../../../src/game/entry.js';
import { newRound } from '../../../src/game/round.js';
import { openPlayerFiles } from '../../../src/io/commands/play/player-files.js';
import { Profile } from '../../../src/io/commands/play/profile.js';
import { readPlaySetup } from '../../../src/io/commands/play/setup.js';
import { sandbox } from '../../support/command.js';

async function filesWith(options) {
  const profile = await Profile.open(options, () => {});
  const setup = await readPlaySetup('menu', options, profile);
  const files = await openPlayerFiles(setup, profile, () => {});
  onTestFinished(() => files.close());
  return files;
}

test('par is worked out again after a switch of bank', async () => {
  const box = sandbox({ 'one.txt': 'zut', 'many.txt': 'but, fut, mut, nut, put, rut, zut' });
  const { pars, ports } = await filesWith({ bank: box.path('one.txt') });
  const round = newRound(makeEntry('zut'), 'fr', 6);
  expect(await pars.find(round)).toBe(0);
  await ports.open({ path: box.path('many.txt') });
  expect(pars.known(round)).toBeUndefined();
  expect(await pars.find(round)).toBeGreaterThan(0);
});
