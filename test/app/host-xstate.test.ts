import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import * as xstate from 'xstate';
import { checkMachine, findAllPaths, findPath, runScenario, testMutants } from '../../src/index.js';
import { sandbox } from '../support/command.js';

/** XState's build for a browser is a second copy of it. */
const other: typeof xstate = createRequire(import.meta.url)(
  '../../node_modules/xstate/dist/xstate.umd.min.js',
);

const config = { initial: 'a', states: { a: { on: { GO: 'b' } }, b: {} } };
const machine = other.createMachine(config);
const own = xstate.createMachine(config);
const parent = xstate.createMachine({ initial: 'a', states: { a: { invoke: { src: machine } } } });
const spawner = xstate.setup({ actors: { parent } }).createMachine({});

test.each<[string, () => Promise<unknown>]>([
  ['checkMachine', () => checkMachine('', { machine })],
  ['a reference', () => checkMachine('', { machine: own, like: machine })],
  ['a grandchild', () => checkMachine('', { machine: spawner })],
  ['findPath', () => findPath('b', { machine })],
  ['findAllPaths', () => findAllPaths({ machine })],
  ['runScenario', () => runScenario('> GO', { machine })],
  ['testMutants', () => testMutants([], { machine })],
])('a machine from another xstate is refused with the remedy: %s', async (_, call) => {
  await expect(call()).rejects.toThrow(/another version of xstate.*npm install xstate@5\.33/);
});

test.each([
  ['5.33.9', true],
  ['5.20.2', false],
  ['5.34.0', false],
])("whether the library uses the host's xstate %s is %s", (version, isShared) => {
  const box = sandbox({
    'host.mjs': `import { hangmanMachine } from './dist/index.js';
      import { StateMachine } from 'xstate';
      console.log(hangmanMachine instanceof StateMachine);`,
  });
  fs.copySync('node_modules/xstate', box.path('node_modules/xstate'));
  const manifest = box.path('node_modules/xstate/package.json');
  fs.writeJsonSync(manifest, { ...fs.readJsonSync(manifest), version });
  for (const name of ['package.json', 'dist']) fs.copySync(name, box.path(name));
  const { stdout, stderr } = spawnSync(process.execPath, ['host.mjs'], { cwd: box.cwd, encoding: 'utf8' });
  expect({ stdout, stderr }).toEqual({ stdout: `${isShared}\n`, stderr: '' });
});
