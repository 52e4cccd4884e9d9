import { spawnSync } from 'node:child_process';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { forLauncher } from '../scripts/build-command.js';
import { sandbox } from './support/command.js';

/** A copy of the built package, to do harm to. */
function installed() {
  const box = sandbox();
  for (const part of ['dist', 'wordbank.txt']) fs.copySync(part, box.path(`package/${part}`));
  const node = (...args) =>
    spawnSync(process.execPath, args, { cwd: box.cwd, env: box.env, input: 'c\n', encoding: 'utf8' });
  const cache = box.path(`package/dist/${fs.readdirSync('dist').find((name) => name.endsWith('.cache'))}`);
  return { ...box, node, cache, hangman: (...args) => node('package/dist/cli.cjs', ...args) };
}

test.each([
  ['overwritten in the middle', (bytes) => bytes.fill(0xa5, 5000, bytes.length - 5000)],
  ['cut short', (bytes) => bytes.subarray(0, 100_000)],
  ['empty', () => ''],
])('a code cache that is %s is ignored', (_, damage) => {
  const { hangman, cache } = installed();
  fs.writeFileSync(cache, damage(fs.readFileSync(cache)));
  expect(hangman('play', '--word', 'cat')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('c _ _'),
  });
});

test('a whole code cache is used', () => {
  const spy = `const vm = require('vm');
    vm.Script = class extends vm.Script { constructor(...all) { super(...all); console.error(this.cachedDataRejected); } };
    require(process.argv[1]);`;
  const { node, path } = installed();
  expect(node('-e', spy, path('package/dist/cli.cjs'), '--version').stderr).toBe('false\n');
});

test('import() works in the bundle, from the cache too', () => {
  const { node, path } = installed();
  fs.writeFileSync(
    path('package/dist/main.script'),
    forLauncher('import(process.argv[2]).then(({ word }) => console.log(word, "é"))'),
  );
  fs.writeFileSync(path('module.mjs'), "export const word = await 'awaited';");
  const saving = ['-e', "process.on('exit', require(process.argv[1]).saveCache)"];
  for (const flags of [saving, []])
    expect(node(...flags, path('package/dist/cli.cjs'), path('module.mjs'))).toMatchObject({
      stdout: 'awaited é\n',
      stderr: '',
    });
});

test('an edit to the shipped bank counts without a new build', () => {
  const { hangman, path } = installed();
  fs.appendFileSync(path('package/wordbank.txt'), 'zeugma\n');
  expect(hangman('words', 'list').stdout).toContain('zeugma');
});

test('the bank that the build has read is the same as one read afresh', () => {
  const { hangman, path } = installed();
  const built = hangman('words', 'list').stdout;
  fs.appendFileSync(path('package/wordbank.txt'), '\n');
  expect(built).toContain('swamp dweller');
  expect(hangman('words', 'list').stdout).toBe(built);
});
