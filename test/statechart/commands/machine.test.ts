import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { sandbox } from '../../support/command.js';
import { inProcess } from '../../support/in-process.js';
import { loadMachine } from '../../support/machine-files.js';

const DOOR = "{ initial: 'shut', states: { shut: { on: { OPEN: 'open' } }, open: {} } }";
const IMPORT = "import { createMachine } from 'xstate';\n";
const SCENARIO = '> OPEN\nstate open\n';

test.each([
  [
    'door.ts',
    `\ufeff${IMPORT}import { door } from './parts/door.js';\r\nenum Kind { A }\r\nexport default createMachine(door satisfies object);`,
  ],
  [
    'door.mjs',
    `${IMPORT}import config from './door.json';\nawait 0;\nexport const a = createMachine(config); export const b = a;\nawait new Promise(() => import.meta.url);`,
  ],
  ['door.js', `module.exports = require('xstate').createMachine(${DOOR});`],
  ['door.json', null],
  ['two.ts#b', `${IMPORT}export const a = createMachine({}); export const b = createMachine(${DOOR});`],
])('%s is run, with no xstate installed', (name, code) => {
  const { hangman } = sandbox({
    'parts/door.ts': `export const door: object = await Promise.resolve(${DOOR});`,
    'door.json': JSON.stringify({ initial: 'shut', states: { shut: { on: { OPEN: 'open' } }, open: {} } }),
    ...(code && { [name.split('#')[0]]: code }),
  });
  expect(hangman(['test', '-', '--machine', name, '--coverage'], SCENARIO)).toMatchObject({
    status: 0,
    stdout: 'ok stdin\n1 passed, 0 failed\nCoverage: 1 of 1 transition (100%)\n',
  });
});

test.each([
  ['m.ts', `${IMPORT}\nexport const m = createMachine({ a: );`, 'm.ts:3: It does not parse'],
  ['m.json', '{\n"states": {,}}', 'm.json:2: It does not parse'],
  ['m.json', '{"name": "x"}', 'an object with "states"'],
  ['m.ts', `${IMPORT}const m = createMachine({});`, 'exports no XState 5 machine. Write: export const'],
  [
    'm.ts',
    `${IMPORT}export const a = createMachine({}); export const b = createMachine({});`,
    'a, b. Choose one, as in m.ts#a',
  ],
  ['m.ts#dor', `${IMPORT}export const door = createMachine({});`, 'Did you mean "door"?'],
  [
    'm.ts',
    "import wrap from '@acme/wrap';\nexport const machine = wrap();",
    'm.ts: Its machine comes from "@acme/wrap"',
  ],
  [
    'm.ts',
    `${IMPORT}export function make() { return createMachine({}); }\nexport const other = () => 1;`,
    'but make may make one. Name it, as in m.ts#make',
  ],
  ['m.ts#make', 'export const make = () => 1;', 'make was called, and did not return an XState 5 machine'],
  [
    'm.ts',
    `${IMPORT}import { S } from 'gone';\nexport default createMachine({ initial: S.X, states: { a: {} } });`,
    /m.ts: Initial state node "X".*only a stand-in for "gone"/,
  ],
  [
    'm.ts',
    `${IMPORT}\ncreateMachine({ initial: 'a', states: { a: { on: { GO: 'b' } } } });`,
    /m.ts:3: .*'b' does not exist/,
  ],
  ['m.js', "import { Machine } from 'xstate';\nexport default Machine({});", 'XState 4'],
  ['m.json', '{"initial": "typo", "states": {"a": {}}}', 'm.json:1: Initial state node "typo"'],
])('%s holding %j is refused in a line', async (name, code, wanted) => {
  const { message } = await loadMachine({ [name.split('#')[0]]: code }, name).catch((error) => error);
  expect(message).toMatch(wanted);
  expect(message).not.toContain('\n');
});

test.each([
  ['m.js', 'process.exit(0);', 'm.js:1: It called process.exit()'],
  ['m.ts', 'export const m = (;', 'm.ts:1: It does not parse'],
  ['m.json', '{"initial": "a", "states": {"a": {"on": {"GO": {"cond": "x"}}}}}', 'Rename it to "guard"'],
  ['m.py', '', 'A machine is a .ts'],
])('%s holding %j is exit 2, with one line', async (name, code, wanted) => {
  const { status, stdout, stderr } = await inProcess({ [name]: code }).hangman(
    ['test', '-', '--machine', name],
    SCENARIO,
  );
  expect([status, stdout, stderr.split('\n').length]).toEqual([2, '', 2]);
  expect(stderr).toMatch(wanted);
});

test.each([
  'let n = 0;\nconst guard = () => ++n < 0;',
  'const box = { n: 0 };\nconst guard = () => box.n++ < 0;',
  'const luck = () => Math.random() < 0;\nconst guard = () => luck();',
])('with %j, what was not found is not called unreachable', async (code) => {
  const machine =
    "export default createMachine({ initial: 'a', states: { a: { on: { GO: { guard, target: 'b' } } }, b: {} } });";
  const { paths } = await loadMachine({ 'm.js': `${IMPORT}${code}\n${machine}` }, 'm.js');
  expect(await paths('b')).toMatchObject([{ status: 'not-found' }]);
});

test('path words a way that was not found as such', async () => {
  const { hangman } = inProcess({
    'm.js': `${IMPORT}export default createMachine({ initial: 'a',
      states: { a: { on: { GO: { guard: () => Math.random() < 0, target: 'b' } } }, b: {} } });`,
  });
  expect((await hangman('path b --machine m.js')).stderr).toContain('was not found');
});

test('a name with nothing behind it is a warning, and an action that throws is placed', async () => {
  const { stdout, stderr } = await inProcess({
    'm.js': `${IMPORT}export default createMachine({ entry: 'icn\\x1b', after: { '2s': {} },\non: { GO: { actions: () => null.field } } });`,
  }).hangman('test - --machine m.js', '> GO\nexpect status "active"');
  expect(stderr).toMatch(/^m.js: warning: The delay "2s".*\nm.js: warning: .*icn\ufffd/);
  expect(stdout).toContain('thrown at m.js:3');
});

test('what it prints stays out of the report, its timers end with the command, and a stuck file fails alone', () => {
  const { hangman } = sandbox({
    'm.js': `${IMPORT}console.log('loaded'); setInterval(() => {}, 5);
      export default createMachine({ initial: 'shut', on: { SPIN: { actions: () => { for (;;); } } },
        states: { shut: { on: { OPEN: 'open' } }, open: { entry: () => process.stdout.write('opened\\n') } } });`,
    'a.scenario': '\n> SPIN\nstate shut',
    'b.scenario': SCENARIO,
  });
  const { status, stdout, stderr } = hangman('test . --machine m.js --reporter json');
  expect(JSON.parse(stdout).files).toMatchObject([
    {
      path: 'a.scenario',
      status: 'failed',
      problem: { line: 2, message: expect.stringContaining('never ends') },
    },
    { path: 'b.scenario', status: 'passed', transitions: ['shut/OPEN/0'] },
  ]);
  expect([status, stderr]).toEqual([1, 'loaded\nloaded\nopened\n']);
});

test.each(fs.readdirSync('example-machines'))(
  'the scenarios of the example %s take all, and notice every mutant',
  async (name) => {
    expect(
      await inProcess().hangman(`test --machine ${name} --examples --min-coverage 100 --mutate`),
    ).toMatchObject({
      status: 0,
      stdout: expect.not.stringContaining('warning'),
    });
  },
);
