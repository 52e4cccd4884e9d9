import { spawnSync } from 'node:child_process';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { sandbox } from './support/command.js';

/** A copy of the built package, to do harm to. */
function installed() {
  const box = sandbox();
  for (const part of ['dist', 'wordbank.txt']) fs.copySync(part, box.path(`package/${part}`));
  const node = (...args) =>
    spawnSync(process.execPath, args, { cwd: box.cwd, env: box.env, input: 'c\n', encoding: 'utf8' });
  const cache = box.path(
    `package/dist/${fs.readdirSync('dist').find((name) => /^main.*\.cache$/.test(name))}`,
  );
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
  expect(node('-e', spy, path('package/dist/cli.cjs'), '--version').stderr).toMatch(/^(false\n)+$/);
});

test('a plain game reads none of the tools, parsers or other languages', () => {
  const spy = `const fs = require('fs'), read = fs.readFileSync;
    fs.readFileSync = (path, ...rest) => (console.error(require('path').basename(String(path))), read(path, ...rest));
    process.argv.push('play');
    require(process.argv[1]);`;
  const { node, path } = installed();
  const read = node('-e', spy, path('package/dist/cli.cjs')).stderr.match(/^.*\.(script|cjs)$/gm);
  expect(read.filter((name) => !/^(cli|main|rolldown)/.test(name))).toEqual([]);
  expect(fs.readFileSync('dist/main.script', 'utf8')).not.toMatch(
    /It checks nothing|stateDiagram|notetype|NETWORK_SIMPLEX/,
  );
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
