import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { sandbox } from '../support/command.js';

const invoking = (src, action) =>
  `{ invoke: { src: '${src}', onDone: { actions: { type: '${action}', params: output } } } }`;

const RIGHT = [
  invoking('load', 'keepBank'),
  "{ on: { ANSWER: { guard: { type: 'isYes', params: text } } } }",
];
const WRONG = [
  invoking('load', 'startRound'),
  "{ on: { BACK: { guard: { type: 'isYes', params: text } } } }",
  "{ on: { GUESS: { actions: { type: 'applyGuess', params: text } } } }",
  "{ on: { GUESS: { actions: 'applyGuess' } } }",
  "{ on: { GUESS: { guard: 'isMissing' } } }",
  "{ invoke: { src: 'save', input: 'cat' } }",
  "{ meta: { prompt: () => ({ kind: 'menu', id: 'menu', choices: [{ id: 'go', event: { type: 'NO_SUCH' } }] }) } }",
];

test('a wrong payload does not compile', () => {
  const imports = `import { chart } from '${resolve('src/machines/setup.js')}'; import { output, text } from '${resolve('src/machines/params.js')}';`;
  const states = [...RIGHT, ...WRONG].map((state) => `chart.createStateConfig(${state});`);
  const box = sandbox({ 'states.mts': [imports, ...states].join('\n') });
  const flags = '--noEmit --strict --skipLibCheck --module nodenext --target es2023 --pretty false'.split(
    ' ',
  );
  const tsc = [resolve('node_modules/typescript/bin/tsc'), ...flags, 'states.mts'];
  const { stdout } = spawnSync(process.execPath, tsc, { cwd: box.cwd, encoding: 'utf8' });
  const faulty = new Set([...stdout.matchAll(/^states\.mts\((\d+)/gm)].map(([, line]) => states[line - 2]));
  expect([...faulty]).toEqual(states.slice(RIGHT.length));
});
