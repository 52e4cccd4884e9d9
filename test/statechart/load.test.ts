import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { PAGE_HOST } from '../../src/statechart/load/modules.js';
import { openProject } from '../../src/statechart/load/project.js';
import { throwSiteOf } from '../../src/statechart/load/source-error.js';
import { chartOf } from '../../src/statechart/model/chart.js';
import { pruneProject } from '../../src/statechart/node/machine/prune.js';
import { hearingMissing } from '../../src/statechart/run/missing.js';
import { sandbox } from '../support/command.js';

const XSTATE = "import { assign, createMachine, fromPromise, raise, sendTo, setup } from 'xstate';\n";
const GONE = "import lib, { flag, Base } from 'gone';\n";

function counter() {
  let count = 0;
  return { next: () => ++count };
}

/** A page that has one package. */
const HOST = {
  ...PAGE_HOST,
  packageFor: (name, importer) =>
    name === 'installed' ? { answer: () => 42, counter } : PAGE_HOST.packageFor(name, importer),
};

function load(entry, neighbours = {}, exportName = undefined) {
  const texts = Object.entries({ 'm.ts': XSTATE + entry, ...neighbours });
  const files = Object.fromEntries(texts.map(([path, text]) => [path, { text, imports: {} }]));
  return openProject({ files, exportName }, HOST);
}

/** GO takes the transition that is given, and SAFE one that needs nothing. */
const config = (go) =>
  `{ context: { n: 0 }, initial: 'a', on: { BACK: '.a' }, states: { a: { on: { GO: { target: 'b', ${go} }, SAFE: 'c' } }, b: {}, c: {} } }`;
const machineWith = (before, go) => `${before}\nexport default createMachine(${config(go)});`;

/** Sends events to a bare actor. Gives its snapshot, and the missing names that it read. */
function play(machine, events, stubs = []) {
  const reads = new Set();
  return hearingMissing({ onRead: (name) => reads.add(name), stubs: new Set(stubs) }, () => {
    const actor = createActor(machine);
    actor.subscribe({ error: () => {} });
    actor.start();
    for (const type of events) actor.send({ type });
    return { ...actor.getSnapshot(), reads: [...reads] };
  });
}

describe('TypeScript', () => {
  const TRICKY = {
    'declarators.ts': 'export const MIN = 1, MAX = 3, { a, b: [c] } = { a: MIN, b: [MAX] };',
    'enums.ts': `export enum Mode { Slow, Fast = Slow + 5, Next } export namespace Mode { export const start = Mode.Fast; }
      const enum Bit { A = 1 << 2 } export const bit = Bit.A;
      export namespace Outer.Inner { export const deep = 2; } import Short = Outer.Inner; export const deep = Short.deep;`,
    'classes.ts': `abstract class Shape { declare kind: string; size?: number; constructor(public side: number, readonly unit = 'cm') {} }
      class Square extends Shape { static #made = 0; #area = this.side ** 2;
        constructor(private tag: string) { super(3); Square.#made++; } get area() { return this.#area + Square.#made; } }
      export const square = new Square('x'), keys = Object.keys(square).sort(), area = square.area;`,
    'casts.ts': `import type { Mode } from './enums'; import { type Outer, bit } from './enums';
      const same = <T,>(one: T): T => one; export const value = <number>same<unknown>(bit)! satisfies number;`,
    'assigned.ts': 'export = { plain: true };',
    'requires.ts': `import whole = require('./assigned'); import fallback from './assigned';
      export const both = [whole.plain, fallback.plain];`,
    'live.ts': 'export let count = 0; export function add() { count++; }',
    'barrel.ts': `export * from './declarators'; export const MIN = 9; export * as all from './declarators';
      export const early = 1; import { add, count } from './live'; import * as live from './live';
      add(); export const seen = [count, live.count];`,
  };

  test('means what tsc makes of it', async () => {
    const box = sandbox(TRICKY);
    const options = '--ignoreConfig --noCheck --module commonjs --target es2022 --outDir out'.split(' ');
    execFileSync(resolve('node_modules/.bin/tsc'), [...options, ...Object.keys(TRICKY)], { cwd: box.cwd });
    for (const name of Object.keys(TRICKY).map((file) => file.replace('.ts', ''))) {
      const entry = `import all = require('./${name}'); export default createMachine({ meta: JSON.stringify(all) });`;
      const { machine, notes } = await load(entry, TRICKY);
      const wanted = createRequire(import.meta.url)(box.path(`out/${name}.js`));
      expect([notes, JSON.parse(machine.config.meta)]).toEqual([[], JSON.parse(JSON.stringify(wanted))]);
    }
  });

  test('awaits, JSON, CommonJS, JSX and circles of imports load', async () => {
    const { machine, sources, missingReads } = await load(
      `import { late } from './late'; import data from './data.json'; import old from './old.cjs';
      import { View } from './view'; import { ring } from './ring'; export function hoisted() { return 4; }
      const { lazy } = await import('./lazy');
      export default createMachine({ meta: [late, data.n, old.n, typeof View, ring, lazy] });`,
      {
        'late.ts': 'export const late = await new Promise((done) => setTimeout(done, 1, 1));',
        'data.json': '{ "n": 2 }',
        'old.cjs': "#!/usr/bin/env node\nthis.n = require('./three').n; return;",
        'three.ts': "import data from './data.json'; export const n = data.n + 1;",
        'view.tsx': 'export const View = () => <p>hello</p>;',
        'ring.ts': "import { hoisted } from './m'; export const ring = hoisted();",
        'lazy.ts': 'export const lazy = await 5;',
      },
    );
    expect([machine.config.meta, sources.length, missingReads]).toEqual([[1, 2, 3, 'function', 4, 5], 7, []]);
  });

  test.each([
    ['const a = 1;\nconst a = 2;', /It does not parse: Identifier 'a' has already been declared. Mend/],
    ['\nconst assign = 2;', /assign/],
    ['\nlet = ;', /It does not parse/],
    ['\nbreak;', /It does not parse/],
    ['\nconst pattern = /(/;', /Invalid regular expression/],
    ['namespace N {\nexport let n = 1; }', /Namespaces exporting non-const/],
    ['namespace N { export const a = 1; }\nnamespace N { export const b = a; }', /Write N.a/],
    ['enum E { A }\nenum E { B = A + 1 }', /Write E.A/],
    ['\n@sealed class A {}', /decorators/],
    ["\nnull.a;\nimport './late';", /Cannot read properties of null/],
    ["enum E { A,\nB } class A { constructor(public a: E) { throw new Error('no'); } }\nnew A(1);", /^no$/],
  ])('%j is refused at its line', async (code, reason) => {
    await expect(load(code)).rejects.toMatchObject({
      path: 'm.ts',
      line: 3,
      reason: expect.stringMatching(reason),
    });
  });

  test('what a run throws has the line on which it was written', async () => {
    const before = 'interface A {\n  a: 1;\n}\nexport const fail = (a: A) =>\n  a.b.push(1);';
    const { machine } = await load(machineWith(before, 'actions: () => fail({})'));
    expect(throwSiteOf(play(machine, ['GO']).error, ['m.ts'])).toEqual({ path: 'm.ts', line: 6 });
  });

  test.each([
    ['Other.OK === fallback.a'],
    ['all.S.OK && all.isOk?.(context?.s)'],
    ['isOk({ S, b: S.OK }, ...[LIMIT]) ?? new Thing().ok'],
    ['import.meta.env.DEV && document.hidden'],
    ['(context as Full).list!.some((one: S) => isOk<S>(one))', '(context).list.some((one) => isOk(one))'],
  ])('the guard %s reads as it was written', async (source, label = source) => {
    const before = `import fallback, { S, T as Other, isOk, Thing } from './enum';
      import * as all from 'gone'; export const LIMIT = 3;`;
    const code = machineWith(before, `guard: ({ context }) => ${source}`);
    const { machine } = await load(code, { 'enum.ts': 'export enum S { OK }' });
    expect(chartOf(machine).transitions[0].guard).toBe(label);
  });
});

describe('what is missing', () => {
  const NEIGHBOURS = {
    'barrel.ts': "export { flag } from 'gone'; export const plain = 1; export { answer } from 'installed';",
    'star.ts': "export * from 'gone'; export * from './barrel';",
    'stars.ts': "export * from './star';",
    'throwing.ts': 'export const early = true; throw new Error("no key");',
  };

  test.each([
    [GONE, 'guard: () => !flag', 'gone'],
    [GONE, 'actions: () => new lib.Thing().go()', 'gone'],
    ["import * as all from 'gone'; import { a } from 'gone';", 'guard: () => Object.keys(all) && a', 'gone'],
    ["const { on } = require('gone');", 'guard: () => on', 'gone'],
    ["import whole = require('gone');", 'guard: () => whole', 'gone'],
    ["import 'gone';", "guard: () => require('gone')", 'gone'],
    ["import { flag } from './barrel';", 'guard: () => flag', 'gone'],
    ["import { other, plain } from './stars'; plain;", 'guard: () => other', 'gone'],
    ["import { early } from './throwing';", 'guard: () => early', './throwing'],
    ['', "actions: () => document.body.classList.add('shut')", 'document'],
    ['', "guard: () => typeof window === 'undefined'", 'window'],
    ['declare const BUILD: string;', 'guard: () => ({ BUILD })', 'BUILD'],
    ['', 'guard: () => import.meta.env.DEV', 'import.meta.env'],
    ['', 'guard: () => globalThis.indexedDB', 'indexedDB'],
    ['', "guard: () => import.meta.glob('./*')", 'import.meta.glob'],
  ])('%s %s is heard only when it runs', async (before, go, name) => {
    const { machine, missingReads, missing, imports } = await load(machineWith(before, go), NEIGHBOURS);
    expect([missingReads, play(machine, ['SAFE']).reads]).toEqual([[], []]);
    expect(play(machine, ['GO'])).toMatchObject({ status: 'active', reads: [name] });
    expect([missing, imports]).toEqual([expect.arrayContaining([name]), expect.arrayContaining([name])]);
  });

  test.each([
    ['', 'guard: flag', 'flag'],
    ['', 'guard: lib.atLeast(3)', 'atLeast'],
    ['class Own extends Base {}', 'guard: () => new Own().isOk', 'new Own().isOk'],
    ['const max = lib.max * 2;', 'guard: () => !max', '!max'],
  ])('%s %s is read by the load, and draws and plays', async (before, go, label) => {
    const { machine, missingReads } = await load(machineWith(GONE + before, go));
    expect([missingReads, chartOf(machine).transitions[0].guard]).toEqual([['gone'], label]);
    expect(play(machine, ['GO']).value).toBe('b');
  });

  test("a variable with a global's name is not missing", async () => {
    const { machine, missing } = await load(
      machineWith('', 'guard: ({ context: window }) => window.n === 0'),
    );
    expect([missing, play(machine, ['GO']).reads]).toEqual([[], []]);
  });

  test.each([
    "import { answer } from 'installed';",
    "import { answer } from './barrel';",
    "const { answer } = require('installed');",
  ])('after %s, a stub takes the place of the package', async (before) => {
    const code = machineWith(before, 'guard: () => answer() === 42');
    const { machine, imports, missing } = await load(code, NEIGHBOURS);
    expect([imports.includes('installed'), missing.includes('installed')]).toEqual([true, false]);
    expect(play(machine, ['GO'])).toMatchObject({ value: 'b', reads: [] });
    expect(play(machine, ['GO'], ['installed'])).toMatchObject({ value: 'a', reads: ['installed'] });
  });

  test("a factory's arguments are heard where they are read", async () => {
    const code = `export const make = ({ on }, limit = 2) => createMachine(${config('guard: () => on && limit')});`;
    const { machine, missing, missingReads } = await load(code, {}, 'make');
    expect([missing, missingReads, play(machine, ['GO']).reads]).toEqual([
      ['make.arguments'],
      [],
      ['make.arguments'],
    ]);
    const passedOn = await load("export { make } from './make';", { 'make.ts': XSTATE + code }, 'make');
    expect(passedOn.missingReads).toEqual(['make.arguments']);
  });

  test('a note gives the file, line and cause of a neighbour', async () => {
    const entry = machineWith(`${GONE}import './a'; import './b'; import 'other';`, 'guard: () => flag');
    const { notes, broken } = await load(entry, {
      'a.ts': '\nlet = ;',
      'b.ts': '\n\nthrow new Error("no key");',
    });
    expect(notes).toEqual([
      'Stand-ins take the place of "gone", "other", which are not in the page.',
      expect.stringMatching(
        /^A stand-in takes the place of a.ts, which did not load: a.ts:2: It does not parse/,
      ),
      'A stand-in takes the place of b.ts, which did not load: b.ts:3: no key.',
    ]);
    expect(broken.map(({ path }) => path)).toEqual(['a.ts', 'b.ts']);
  });
});

describe('hidden state', () => {
  const NEIGHBOURS = {
    'old.cjs': 'exports.n = 0; exports.add = () => exports.n++;',
    'store.ts': `import { counter } from 'installed'; export const ids = counter(), MAX = 3;
      export const box = { n: 0 };`,
  };
  const hiddenIn = async (before, go) => {
    const { machine, hiddenState } = await load(machineWith(before, go), NEIGHBOURS);
    expect(play(machine, ['GO', 'BACK', 'GO', 'BACK']).status).toBe('active');
    return hiddenState();
  };

  test.each([
    ['let count = 0;', 'guard: () => ++count < 5000', 'count'],
    ['const log = [];', 'guard: () => log.length < 9, actions: () => log.push(1)', 'log'],
    [
      'class A { #n = 0; note() { this.#n += 1; } } const attempts = new A();',
      'actions: () => attempts.note()',
      'attempts',
    ],
    ['const make = () => { let n = 0; return () => n++; }; const next = make();', 'actions: next', 'next'],
    [
      'const deep = { seen: new Set() }; const add = (to) => to.add(1);',
      'actions: () => add(deep.seen)',
      'deep',
    ],
    ['let isOn = false;', 'actions: () => { isOn = !isOn; }', 'isOn'],
    ['const flags = { on: false };', 'actions: () => Object.assign(flags, { on: !flags.on })', 'flags'],
    [
      'class L { #on = false; flip = () => { this.#on = !this.#on; }; } const lamp = new L();',
      'actions: lamp.flip',
      'lamp',
    ],
    ['const seen = new WeakSet();', 'guard: ({ context }) => !seen.has(context)', 'seen'],
    ['const ids = (function* () { yield 1; })();', 'guard: () => ids.next().done', 'ids'],
    ["import { ids } from './store';", 'guard: () => ids.next() > 0', 'ids'],
    ["const old = require('./old.cjs');", 'actions: () => old.add()', 'old'],
    ["import { add } from './old.cjs';", 'actions: () => add()', 'exports'],
    ["import { box } from './store';", 'actions: () => { box.n++; }', 'box'],
    ['', 'actions: () => { globalThis.loadTestMark = 1; delete globalThis.loadTestMark; }', 'globalThis'],
  ])('%s %s is named', async (before, go, name) => {
    expect(await hiddenIn(before, go)).toEqual([name]);
  });

  test.each([
    ["const ADMIN = { name: 'admin' };", 'guard: ({ context }) => context.role !== ADMIN'],
    [
      'const table = new Map([[0, [1]]]); const at = (map, n) => map.get(n);',
      'guard: () => at(table, 0).length',
    ],
    ['let limit = 1; limit = 2; enum E { A }', 'guard: () => limit > E.A'],
    ['let token; const cache = new WeakMap(); const load = fromPromise(async () => { token = cache; });', ''],
    [
      'const sum = (all) => { let n = 0; all.forEach((one) => { n += one; }); return n; };',
      'guard: () => sum([1])',
    ],
    ['class M { #n = 1; add(n) { return this.#n + n; } } const one = new M();', 'guard: () => one.add(1)'],
    ['const add = assign({ n: ({ context }) => context.n + 1 });', 'actions: [add, () => add]'],
    ["import { MAX } from './store';", 'guard: () => MAX > 1'],
  ])('%s %s has none', async (before, go) => {
    expect(await hiddenIn(before, go)).toEqual([]);
  });

  test('a machine that was loaded again starts afresh, and its state counts too', async () => {
    const { reload, hiddenState } = await load(machineWith('let n = 0;', 'guard: () => n++ === 0'));
    expect([play(await reload(), ['GO']).value, play(await reload(), ['GO']).value]).toEqual(['b', 'b']);
    expect(hiddenState()).toEqual(['n']);
  });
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
  expect((await openProject(needed, PAGE_HOST)).machine.config.context).toEqual({ max: 3 });
});
