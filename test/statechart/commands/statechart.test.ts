import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { sandbox } from '../../support/command.js';

const statechart = ({ cwd, env }, args) =>
  spawnSync(process.execPath, [resolve('dist/statechart.cjs'), ...args.split(' ')], {
    cwd,
    env,
    encoding: 'utf8',
  });

test.each([
  ['test --machine regions --examples --coverage', 0],
  ['path --machine regions lights.lit', 0],
  ['check car.claims regions', 1],
  ['chart --machine regions', 0],
])('statechart %s does what hangman does', (args, status) => {
  const box = sandbox({ 'car.claims': "never matches('lights.lit')" });
  const { stdout } = box.hangman(args);
  expect(stdout).not.toBe('');
  expect(statechart(box, args)).toMatchObject({ status, stdout: stdout.replaceAll('hangman', 'statechart') });
});

test.each(['test --examples', 'path --all', 'check', 'chart', 'chart --watch'])(
  'statechart %s asks for a machine, since it has none of its own',
  (args) => {
    expect(statechart(sandbox(), args)).toMatchObject({
      status: 2,
      stderr: 'statechart: Name a machine, as in: --machine door.ts\n',
    });
  },
);
