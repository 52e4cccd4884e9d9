import { expect, test } from 'vitest';
import { readClaims } from '../../../src/statechart/check/claims.js';
import { sandbox } from '../../support/command.js';
import { inProcess } from '../../support/in-process.js';
import { loadMachine } from '../../support/machine-files.js';

const doorBy = (name) => `import { createMachine } from 'xstate';
import { PIN } from '${name}';
export default createMachine({ initial: 'shut',
  states: { shut: { on: { OPEN: { guard: () => PIN === 1, target: 'open' } } }, open: {} } });`;
const PATHS = '"compilerOptions": { "paths": { "@/*": ["./gone/*", "./src/*"] } }';
const OPENS = '> OPEN\nstate open\n';

test.each([
  ['paths', '@/lib/pin', { 'tsconfig.json': `// a comment\n{ ${PATHS}, }` }],
  ['baseUrl', 'src/lib/pin.js', { 'tsconfig.json': '{ "compilerOptions": { "baseUrl": "." } }' }],
  ['a jsconfig', '@/lib/pin', { 'jsconfig.json': `{ ${PATHS} }` }],
  ['extends', '@/lib/pin', { 'src/tsconfig.json': '{ "extends": "../base" }', 'base.json': `{ ${PATHS} }` }],
  [
    'bases that are not installed',
    '@/lib/pin',
    {
      'tsconfig.json': '{ "extends": ["expo/tsconfig.base", "./base.json"] }',
      'base.json': `{ "extends": "./.svelte-kit/tsconfig.json", ${PATHS} }`,
    },
  ],
  [
    'references',
    '@/lib/pin',
    {
      'tsconfig.json': '{ "files": [], "references": [{ "path": "./node.json" }, { "path": "./app.json" }] }',
      'node.json': '{ "include": ["tools"], "compilerOptions": { "paths": { "@/*": ["./tools/*"] } } }',
      'tools/lib/pin.ts': 'export const PIN = 2;',
      'app.json': `{ "include": ["src"], ${PATHS} }`,
    },
  ],
  [
    "a package's imports",
    '#lib/pin',
    { 'package.json': '{ "imports": { "#*": "./gone/*", "#lib/*": { "import": "./src/lib/*.js" } } }' },
  ],
])('an import is found by %s', async (_, name, files) => {
  const door = await loadMachine(
    { 'src/door.ts': doorBy(name), 'src/lib/pin.ts': 'export const PIN = 1;', ...files },
    'src/door.ts',
  );
  expect([(await door.test(OPENS)).status, door.warnings]).toEqual(['passed', []]);
});

test.each([
  ['@acme/pin', '"@acme/pin", which is not installed'],
  ['src/pin', '"src/pin", which is not found by any tsconfig.json'],
  ['./gone', '"./gone", which is not there'],
  ['./Pin.vue', '"./Pin.vue", which is not JavaScript or TypeScript'],
  ['./browser', 'browser.ts, which did not load: browser.ts:2: no screen'],
  ['broken', '"broken", which did not load: no screen'],
])('a machine that imports %s is drawn with a note, and not judged', async (name, note) => {
  const door = await loadMachine(
    {
      'door.ts': doorBy(name),
      'Pin.vue': '<template />',
      'browser.ts': '\nthrow new Error("no screen");',
      'node_modules/broken/index.js': 'throw new Error("no screen");',
    },
    'door.ts',
  );
  expect((await door.chart()).transitions[0].guard).toContain('PIN === 1');
  expect(door.warnings.join()).toContain(note);
  const { status, problem } = await door.test(OPENS);
  expect([status, JSON.stringify(problem)]).toEqual([
    'failed',
    expect.stringContaining(`begin with: stub ${name}`),
  ]);
  expect((await door.check({ claims: readClaims([]) })).verdict).toBe('unknown');
});

test('with a stand-in, chart succeeds with a note, test fails, and check does not know', async () => {
  const { hangman } = inProcess({ 'door.ts': doorBy('./gone') });
  expect(await hangman('chart --machine door.ts')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('PIN === 1'),
    stderr: expect.stringContaining('"./gone", which is not there'),
  });
  expect(await hangman('test - --machine door.ts', OPENS)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('stub ./gone'),
  });
  expect(await hangman('check door.ts')).toMatchObject({
    status: 3,
    stdout: expect.stringMatching(/\nstub .\/gone\n$/),
  });
});

test.each(['chart', 'path b', 'test -'])('for %s the last --machine wins, with a note', async (command) => {
  const { hangman } = inProcess({ 'b.json': '{ "initial": "b", "states": { "b": {} } }' });
  expect(await hangman(`${command} --machine gone.ts --machine b.json`, 'state b')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('b.json is used, and not gone.ts'),
  });
});

test('of a large app, only what the machine reads is run', () => {
  const parts = Array.from({ length: 250 }, (_, at) => `part${at}`);
  const { hangman } = sandbox({
    ...Object.fromEntries(
      parts.map((part) => [`${part}.ts`, `console.log('ran'); export const ${part} = 1;`]),
    ),
    'index.ts': [...parts, 'pin'].map((part) => `export * from './${part}';`).join('\n'),
    'pin.ts': 'export const PIN = 1;',
    'door.ts': doorBy('.'),
  });
  expect(hangman('test - --machine door.ts', OPENS)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(
      /^door.ts: warning: A stand-in takes the place of the rest of its app.*\n$/,
    ),
  });
});
