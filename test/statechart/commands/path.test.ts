import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { findPath } from '../../../src/index.js';
import { sandbox } from '../../support/command.js';
import { inProcess } from '../../support/in-process.js';

test("--all writes scenarios that take every one of Hangman's transitions, with no idle line", () => {
  const { hangman } = sandbox();
  expect(hangman('path --all -o ways').stdout).toMatch(/^(\d+) of \1 transitions reached/);
  const { status, stdout } = hangman('test ways --min-coverage 100');
  expect([status, stdout]).toEqual([0, expect.not.stringContaining('warning')]);
});

const bank = (size) => `bank {"size":${size},"categories":[],"editable":true}`;

test.each([
  ['playing', 'start play|deal a'],
  ['lost', 'start play|deal a|> !'],
  ['playing/timer.done/0', 'options --timer 1|start play|deal a|wait 1s'],
  ['playing.guessing/GUESS/4', 'options --rules strict|start play|deal a|> zz'],
  ['wordBank.choosing/RETRY/1', `${bank(1)}|> words|> add|fail save|> ox|saved added|${bank(2)}|> retry`],
])('the way to %s has what it needs, and no more', async (target, wanted) => {
  const { scenario } = await findPath(target);
  expect(
    scenario
      .split('\n')
      .filter((line) => !/^(#|state|entered|expect|$)/.test(line))
      .join('|'),
  ).toBe(wanted);
});

test('a path passes through a pipe, and a mistyped target gets the nearest', () => {
  const box = sandbox();
  expect(box.shell('hangman path won | hangman test -').stdout).toContain('1 passed');
  expect(box.hangman('path guessing')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"playing.guessing"'),
  });
});

test('what cannot be reached is named, and a file of another is never written over unasked', async () => {
  const box = inProcess({
    'm.json': '{"initial": "a", "states": {"a": {"on": {"../GO": "a"}}, "b": {"on": {"GO": "a"}}}}',
    'out/a-GO-0.scenario': 'mine',
  });
  expect(await box.hangman('path b --machine m.json')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('b is unreachable'),
  });
  expect(await box.hangman('path --all --machine m.json -o out')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--force'),
  });
  expect(box.read('out/a-GO-0.scenario')).toBe('mine');
  expect((await box.hangman('path --all --machine m.json -o out --force')).stdout).toMatch(
    /^Unreachable: .*\n {2}b\/GO\/0\n1 of 2/,
  );
  expect(fs.readdirSync(box.path('out'))).toEqual(['a-GO-0.scenario']);
});
