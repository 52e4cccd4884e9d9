import { describe, expect, test } from 'vitest';
import { check } from '../../src/statechart/check/check.js';
import { readClaims } from '../../src/statechart/check/claims.js';
import { withComparison } from '../../src/statechart/check/compare.js';
import { PAGE_HOST } from '../../src/statechart/load/modules.js';
import { openProject } from '../../src/statechart/load/project.js';
import { pruneProject } from '../../src/statechart/load/prune.js';
import { chartOf } from '../../src/statechart/model/chart.js';
import { toolsFor } from '../../src/statechart/tools.js';
import { machineUnderTest } from '../../src/statechart/user-machine/under-test.js';

const XSTATE = "import { assign, createMachine, fromPromise, raise, sendTo, setup } from 'xstate';\n";

async function load(entry, neighbours = {}, exportName = undefined) {
  const texts = Object.entries({ 'm.ts': XSTATE + entry, ...neighbours });
  const files = Object.fromEntries(texts.map(([path, text]) => [path, { text, imports: {} }]));
  const loaded = await openProject({ files, exportName }, PAGE_HOST);
  const underTest = machineUnderTest(loaded);
  return {
    ...loaded,
    underTest,
    run: async (text) => (await toolsFor(underTest).test(text)).problem?.message ?? 'passed',
    check: (text) => check(underTest, claimsIn(text)),
  };
}

const claimsIn = (text) => readClaims([{ name: 'claims', text }]);

/** GO takes the transition that is given, and SAFE one that needs nothing. */
const config = (go) =>
  `{ context: { n: 0 }, initial: 'a', on: { BACK: '.a' }, states: { a: { on: { GO: { target: 'b', ${go} }, SAFE: 'c' } }, b: {}, c: {} } }`;
const PACKAGE = "import lib, { flag, Base } from 'gone';\n";
const USED = /uses a value from .*only a stand-in/;

async function expectOnlyGoToUseIt({ run, check: verdictsOf }) {
  expect(await run('> SAFE\nstate c')).toBe('passed');
  expect(await run('> GO\nexpect status "active"')).toMatch(USED);
  const { findings } = await verdictsOf("never matches('b')\nreachable matches('b')\nnever matches('c')");
  expect(findings.map(({ verdict }) => verdict)).toEqual(['unknown', 'unknown', 'fails']);
  expect(findings[0].reason).toMatch(USED);
}

describe('only a run that uses a stand-in goes unjudged', () => {
  test.each([
    ['', 'guard: () => flag'],
    ['', 'guard: () => !flag'],
    ['', "guard: () => typeof lib === 'string'"],
    ['', 'guard: flag'],
    ['', 'guard: lib.atLeast(3)'],
    ['', 'actions: lib.reset'],
    ['', 'actions: [() => {}, assign({ n: flag ? 1 : 2 })]'],
    ['', 'actions: assign({ n: () => lib.next() })'],
    ['', 'actions: assign(() => ({ flag }))'],
    ['', 'guard: () => { try { return lib.test(); } catch { return false; } }'],
    ['', 'actions: ({ context }) => { lib.set(context, "n", 1); }'],
    ['', 'actions: ({ self }) => lib.on({ done: () => self.send({ type: "SAFE" }) })'],
    ['const on = flag;', 'guard: () => on === true'],
    ['const { on } = lib;', 'guard: () => on ?? false'],
    ['const max = flag ? 1 : 2; const twice = max * 2;', 'guard: () => twice > 3'],
    ['export const max = Boolean(flag);', 'guard: () => max'],
    ['const all = [lib.A, lib.B];', 'guard: ({ context }) => all.includes(context.n)'],
    ['const pick = (x) => () => x; const isOn = pick(!flag);', 'guard: () => isOn()'],
    ['let n = 1; const set = (x) => { n = x ? 1 : 2; }; const done = set(flag);', 'guard: () => n > 1'],
    ['const o = {}; const fill = (p) => { p.on = flag; }; const done = fill(o);', 'guard: () => o.on'],
    [
      "import { table } from './table'; const fill = (p) => { p.on = !flag; }; const done = fill(table);",
      'guard: () => table.on',
    ],
    ["const all = Object.keys(import.meta.glob('./*'));", 'guard: () => all.length > 0'],
    ['class Own extends Base {}', 'guard: () => new Own().isOk'],
    ["const { on } = require('gone');", 'guard: () => on'],
    ['const l = [1, 2]; const swap = () => { [l[0], l[1]] = [l[1], l[0]]; };', 'guard: () => flag'],
    ["import { max } from './derived';", 'guard: () => max > 1'],
    ["import * as all from './derived';", 'guard: () => Object.values(all).length > 1'],
    ["import { max, plain } from './barrel';", 'guard: () => plain && max > 1'],
    ["import { other } from './barrel';", 'guard: () => other'],
    ["import { limit } from './decided';", 'guard: () => limit > 1'],
    ["import './filling'; import { table } from './table';", 'guard: () => table.on'],
    ["import { early } from './throwing';", 'guard: () => early'],
  ])('%s %s', async (before, go) => {
    const neighbours = {
      'derived.ts': `${PACKAGE}export const max = flag ? 1 : 2; export const plain = 1;`,
      'barrel.ts': "export * from './derived'; export * from 'gone';",
      'decided.ts': `${PACKAGE}export let limit = 1; function lift() { limit = 2; } if (!flag) lift();`,
      'table.ts': 'export const table = {};',
      'filling.ts': `${PACKAGE}import { table } from './table'; table.on = !flag;`,
      'throwing.ts': 'export const early = true; window.go();',
    };
    await expectOnlyGoToUseIt(
      await load(`${PACKAGE}${before}\nexport default createMachine(${config(go)});`, neighbours),
    );
  });

  test.each([
    ['({ on })', '', 'guard: () => on'],
    ['({ deep: { on = true } })', '', 'guard: () => !on'],
    ['(deps, limit)', 'if (!deps) throw new Error(); const max = limit + 1;', 'guard: () => max > 2'],
    ['async ({ notify })', '', 'actions: notify'],
  ])('in a factory %s { %s } with %s', async (parameters, before, go) => {
    const code = `export const make = ${parameters} => { ${before} return createMachine(${config(go)}); };`;
    await expectOnlyGoToUseIt(await load(code, {}, 'make'));
  });

  test('in what setup names', async () => {
    const parts =
      '{ actors: { flag, load: fromPromise(lib.load) }, guards: { isOn: ((x) => () => x)(!flag) } }';
    await expectOnlyGoToUseIt(
      await load(`${PACKAGE}export default setup(${parts}).createMachine(${config("guard: 'isOn'")});`),
    );
  });

  test.each([
    '{ after: { [lib.timeout * 2]: "c" } }',
    '{ tags: flag ? ["x"] : [] }',
    '{ on: { ...lib.common } }',
    '{ on: { [lib.Event.NEXT]: lib.State.C } }',
  ])('in the state %s', async (state) => {
    const code = config('').replace('b: {}', `b: ${state}`);
    await expectOnlyGoToUseIt(await load(`${PACKAGE}export default createMachine(${code});`));
  });
});

test.each([
  "export default createMachine({ context: { client: lib.create() }, initial: 'a', states: { a: {} } });",
  "export default createMachine({ context: () => ({ flag }), initial: 'a', states: { a: {} } });",
  "export default createMachine({ initial: flag ? 'a' : 'b', states: { a: {}, b: {} } });",
  "const c = { initial: 'a', states: { a: {}, b: {} } }; if (!flag) c.initial = 'b'; export default createMachine(c);",
  "const child = createMachine({ context: { n: !flag } });\nexport default setup({ actors: { child } }).createMachine({ entry: assign({ c: ({ spawn }) => spawn('child') }), initial: 'a', states: { a: {} } });",
])('every run uses the stand-in of %s', async (code) => {
  const { run, check: verdictsOf } = await load(PACKAGE + code);
  expect(await run('state a')).toMatch(USED);
  expect(await verdictsOf("always matches('a')")).toMatchObject({ verdict: 'unknown', complete: false });
});

test.each([
  ['', "actions: ({ context }) => lib.track('go', { n: context.n })"],
  ['const log = lib.logger();', "actions: () => { log.info('go'); }"],
  ["import { log, plain } from './app';", "guard: () => plain, actions: () => { void log?.('go'); }"],
  ['lib.extend(flag); const context = flag;', 'guard: ({ context }) => context.n === 0'],
  ["import './look.css';", ''],
])('%s %s uses no value, and is proved', async (before, go) => {
  const invoke = 'invoke: { src: lib.load, input: () => ({ flag }) }, meta: { view: lib.View }';
  const code = config(go).replace('b: {}', `b: { ${invoke} }`);
  const { run, check: verdictsOf } = await load(
    `${PACKAGE}${before}\nexport default createMachine(${code});`,
    { 'app.ts': `${PACKAGE}export const log = lib.logger(); export const plain = true;` },
  );
  expect(await run('> GO\nstate b\nresolve load')).toBe('passed');
  const { verdict, assumptions } = await verdictsOf('always context.n === 0');
  expect([verdict, assumptions.length]).toEqual(['holds', go.includes('actions') ? 1 : 0]);
});

test('a stand-in makes no difference from a reference, and no state unreachable', async () => {
  const own = await load(`${PACKAGE}export default createMachine(${config('guard: () => flag')});`);
  const like = await load(`export default createMachine(${config('')});`);
  expect((await withComparison(await own.check(''), own, like, claimsIn(''), {})).verdict).toBe('unknown');
  const hidden = await load(
    `${PACKAGE}export default createMachine({ initial: 'a', states: { a: { on: lib.on }, b: {} } });`,
  );
  expect(await toolsFor(hidden.underTest).paths('b')).toMatchObject([{ status: 'not-found' }]);
});

test('a note gives the file, line and cause of a neighbour, and a fault in the entry is an error', async () => {
  const entry = `${PACKAGE}import './a'; import './b'; import 'other'; export default createMachine({ entry: () => flag });`;
  expect(
    (await load(entry, { 'a.ts': '\nlet = ;', 'b.ts': '\n\nthrow new Error("no key");' })).notes,
  ).toEqual([
    'Stand-ins take the place of "gone", "other", which are not in the page.',
    expect.stringMatching(
      /^A stand-in takes the place of a.ts, which did not load: a.ts:2: It does not parse/,
    ),
    'A stand-in takes the place of b.ts, which did not load: b.ts:3: no key.',
  ]);
  await expect(load(`${PACKAGE}flag();\nlet = ;`)).rejects.toMatchObject({ path: 'm.ts', line: 4 });
  await expect(load(`${PACKAGE}flag();\nnull.a;`)).rejects.toMatchObject({ path: 'm.ts', line: 4 });
});

test.each([
  'context.s === S.OK',
  'Other.OK === fallback.a',
  'S.OK && context',
  'isOk(context) && fallback() && named(1)',
  'all.S.OK && all.isOk?.(context?.s)',
  'isOk?.(LIMIT) ?? new Thing().ok',
  'isOk({ S, b: S.OK }, ...[LIMIT])',
  `context._enum.S + '_enum.S' + \`\${S.OK}\``,
  'import.meta.env.DEV && isOk()',
])('the guard %s reads as it was written', async (source) => {
  const imports = `import fallback, { S, T as Other, isOk, Thing } from './enum';
    import { default as named } from './named';
    import * as all from './all'; export const LIMIT = 3;`;
  const neighbours = { 'enum.ts': 'export enum S { OK }', 'all.ts': '', 'named.ts': '' };
  for (const more of ['', "import 'gone';"]) {
    const code = `${more}${imports}export default createMachine(${config(`guard: ({ context }) => ${source}`)});`;
    const { machine } = await load(code, neighbours);
    expect(chartOf(machine).transitions[0].guard).toBe(source);
  }
});

test('a raise and a sendTo show their delays', async () => {
  const { machine } =
    await load(`export default createMachine({ entry: [raise({ type: 'A' }, { delay: 2000 }),
    sendTo('x', { type: 'B' }, { delay: 'slow' }), raise({ type: 'C' }, { delay: ({ context }) => context.ms }), raise({ type: 'D' })] });`);
  expect(chartOf(machine).root.entry).toEqual([
    'raise(A) after 2s',
    'sendTo(B) after slow',
    'raise(C) after context.ms',
    'raise(D)',
  ]);
});

test('a page needs no file that only an actor uses, or that an index exports in vain', async () => {
  const text = `${XSTATE}import api from './api'; import { max } from './index';
    export default createMachine({ invoke: { src: fromPromise(() => api.get(max)) }, context: { max } });`;
  const files = {
    'm.ts': { text, imports: { './api': 'api.ts', './index': 'index.ts' } },
    'api.ts': { text: "import './key'; export default {};", imports: { './key': 'key.ts' } },
    'index.ts': {
      text: "export * from './key'; export { default as api } from './api'; export * from './max';",
      imports: { './key': 'key.ts', './api': 'api.ts', './max': 'max.ts' },
    },
    'max.ts': { text: 'export const max = 3;', imports: {} },
    'key.ts': { text: '', imports: {} },
  };
  const { paths } = await openProject({ files }, PAGE_HOST);
  const needed = pruneProject({ files }, paths);
  expect(Object.keys(needed.files)).toEqual(['m.ts', 'index.ts', 'max.ts']);
  const underTest = machineUnderTest(await openProject(needed, PAGE_HOST));
  expect((await toolsFor(underTest).test('expect context.max 3')).status).toBe('passed');
});
