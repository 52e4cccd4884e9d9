import { spawnSync } from 'node:child_process';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { CLI, sandbox } from './support/command.js';

/** All the code that a piped run of the command has loaded. */
function codeLoadedBy(args) {
  const { cwd, env } = sandbox({
    'spy.cjs': "process.on('exit', () => console.error(JSON.stringify(Object.keys(require.cache))));",
  });
  const { stderr } = spawnSync(process.execPath, ['-r', './spy.cjs', CLI, ...args], {
    cwd,
    env,
    input: 'e\n',
  });
  return JSON.parse(stderr)
    .map((path) => fs.readFileSync(path, 'utf8'))
    .join('\n');
}

test.each([
  ['Inquirer', 'User force closed the prompt'],
  ['another language', 'Danke fürs Spielen'],
  ['the scenario runner', 'It checks nothing'],
  ['the exports of a chart', '<<fork>>'],
  ["other people's formats", 'notetype'],
])('a piped game does not load %s', (_, sign) => {
  const chunks = fs.readdirSync('dist').filter((name) => name.endsWith('.cjs'));
  expect(chunks.some((name) => fs.readFileSync(`dist/${name}`, 'utf8').includes(sign))).toBe(true);
  expect(codeLoadedBy(['play']).includes(sign)).toBe(false);
});
