import fc from 'fast-check';
import { expect, test } from 'vitest';
import { and, assign, createMachine, not, setup, stateIn } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { coverageOf, findAllPaths, findPath, runScenario, testMutants } from '../../src/index.js';
import { player } from './player.js';

const inputsOf = ({ scenario }) =>
  scenario.split('\n').filter((line) => /^(>|wait|resolve|reject|input)/.test(line));

test("on random machines, a way is as short as XState's own, and what has none is unreachable", () => {
  const names = ['a', 'b', 'c', 'd', 'e', 'f'];
  const transition = fc.record({ target: fc.constantFrom(...names), needs: fc.nat(2), adds: fc.nat(1) });
  const events = fc.dictionary(fc.constantFrom('X', 'Y', 'Z'), transition, { maxKeys: 2 });
  return fc.assert(
    fc.asyncProperty(fc.array(events, { minLength: 6, maxLength: 6 }), async (all) => {
      const written = ({ target, needs, adds }) => ({
        target,
        guard: ({ context }) => context.n >= needs,
        actions: assign({ n: ({ context }) => (context.n + adds) % 3 }),
      });
      const states = all.map((on, at) => [
        names[at],
        { on: Object.fromEntries(Object.entries(on).map(([event, one]) => [event, written(one)])) },
      ]);
      const machine = createMachine({ context: { n: 1 }, initial: 'a', states: Object.fromEntries(states) });
      const theirs = getShortestPaths(machine);
      for (const name of names) {
        const weights = theirs.filter(({ state }) => state.value === name).map(({ weight }) => weight);
        const path = await findPath(name, { machine });
        expect(path.status === 'found' ? inputsOf(path).length : path.status).toBe(
          weights.length > 0 ? Math.min(...weights) : 'unreachable',
        );
      }
    }),
    { numRuns: 30 },
  );
});

test('the ways through a machine with regions, history and a timer pass, and the rest is named', async () => {
  const paths = await findAllPaths({ machine: player });
  const found = paths.filter(({ status }) => status === 'found');
  const results = await Promise.all(found.map(({ scenario }) => runScenario(scenario, { machine: player })));
  expect(new Set(results.map(({ status }) => status))).toEqual(new Set(['passed']));
  const { missed } = coverageOf(results, { machine: player });
  expect(missed.map(({ id }) => id)).toEqual(['on.light/LOUDER/2', 'on.light.lit/JAM/0']);
  expect(paths.filter(({ status }) => status !== 'found')).toMatchObject(
    missed.map(({ id }) => ({ target: id, status: 'unreachable' })),
  );
});

const behind = (guard, more = {}) =>
  createMachine({
    initial: 'shut',
    states: { shut: { on: { GO: { guard, target: 'open' } } }, open: {} },
    ...more,
  });
const counting = (field) => ({ actions: assign({ [field]: ({ context }) => context[field] + 1 }) });

test.each([
  ['a bound', behind(({ event }) => event.amount > 250), ['> GO {"amount":251}']],
  [
    'two fields',
    behind(({ event: { user, pin } }) => user === 'ann' && pin === 42),
    ['> GO {"user":"ann","pin":42}'],
  ],
  [
    'a field inside another',
    behind(({ event }) => event.user.isAdmin === true),
    ['> GO {"user":{"isAdmin":true}}'],
  ],
  ['asking for a field', behind(({ event }) => 'pin' in event), ['> GO {"pin":1}']],
  [
    'a spread',
    behind(({ context }) => context.ok, {
      context: { ok: false },
      on: { SET: { actions: assign(({ event }) => ({ ...event })) } },
    }),
    ['> SET {"ok":1}', '> GO'],
  ],
  ['a length', behind(({ event }) => event.name.length > 3), ['> GO {"name":"aaaa"}']],
  [
    'the context',
    behind(({ context, event }) => event.code === context.secret, { context: { secret: 'xyzzy' } }),
    ['> GO {"code":"xyzzy"}'],
  ],
  [
    'the input',
    behind(({ context }) => context.age >= 18, { context: ({ input }) => ({ age: input.age }) }),
    ['input {"age":18}', '> GO'],
  ],
  [
    "an actor's output",
    behind(({ context }) => context.reply?.status === 'ok', {
      context: {},
      invoke: { id: 'ask', src: 'ask', onDone: { actions: assign({ reply: ({ event }) => event.output }) } },
    }),
    ['resolve ask {"status":"ok"}', '> GO'],
  ],
])('a payload is guessed from %s', async (_, machine, inputs) => {
  expect(inputsOf(await findPath('open', { machine }))).toEqual(inputs);
});

test('among runs that multiply, a deep one is still found, and is not called shortest', async () => {
  const machine = behind(({ context }) => context.a === 30, {
    context: { a: 0, b: 0, c: 0 },
    on: { A: counting('a'), B: counting('b'), C: counting('c') },
  });
  const path = await findPath('open', { machine, limit: 3000 });
  expect([inputsOf(path).length, path.isShortest]).toEqual([31, false]);
});

test.each([
  [
    'unreachable',
    'nothing that can be reached',
    createMachine({ initial: 'shut', states: { shut: {}, open: {} } }),
  ],
  [
    'unreachable',
    'nothing that can be reached',
    createMachine({ initial: 'shut', states: { shut: { on: { GO: [{}, 'open'] } }, open: {} } }),
  ],
  ['unreachable', 'every run', behind(() => false)],
  [
    'not-found',
    'its limit',
    behind(({ context }) => context.a < 0, { context: { a: 0 }, on: { A: counting('a') } }),
  ],
  ['not-found', 'n of GO', behind(({ event }) => event.n * event.n === 1369)],
  ['not-found', 'plain data', behind(({ context }) => context.next() > 2, { context: { next: () => 0 } })],
  ['not-found', 'chance', behind(() => Math.random() < 1e-12)],
  ['not-found', 'has no code', behind('isMissing')],
])('%s is said when: %s', async (status, reason, machine) => {
  expect(await findPath('open', { machine, limit: 3000 })).toMatchObject({
    status,
    reason: expect.stringContaining(reason),
  });
});

test('a way found after a payload was guessed is not called shortest, and its waits are joined', async () => {
  const states = {
    a: { on: { GO: { guard: ({ event }) => event.n * 2 === 84, target: 'c' } }, after: { 500: 'b' } },
    b: { after: { 500: 'c' } },
    c: {},
  };
  const path = await findPath('c', { machine: createMachine({ initial: 'a', states }) });
  expect([inputsOf(path), path.isShortest]).toEqual([['wait 1s'], false]);
});

test('a line that is given is tried', async () => {
  const machine = behind(({ event }) => event.n * event.n === 1369);
  expect(inputsOf(await findPath('open', { machine, try: ['> GO {"n": 37}'] }))).toEqual(['> GO {"n": 37}']);
});

test('each guard is mutated: named, inline, and inside another', async () => {
  const machine = setup({
    guards: {
      isOn: ({ context }) => context.isOn,
      isJammed: () => false,
      isReady: and(['isOn', not('isJammed')]),
    },
  }).createMachine({
    context: { isOn: true },
    initial: 'a',
    states: {
      a: { on: { GO: { guard: and(['isReady', ({ event }) => event.n > 1]), target: 'b' } } },
      b: {},
    },
  });
  const results = await testMutants(['> GO {"n": 2}\nstate b', '> GO {"n": 1}\nstate a'], { machine });
  expect(results.map(({ guard, verdict, noticedBy }) => [guard, verdict, noticedBy])).toEqual([
    ['isReady', true, null],
    ['isReady', false, 0],
    ['isOn', true, null],
    ['isOn', false, 0],
    ['isJammed', true, 0],
    ['isJammed', false, null],
    ['event.n > 1', true, 1],
    ['event.n > 1', false, 0],
  ]);
  await expect(testMutants(['state b'], { machine })).rejects.toThrow('Scenario 1, line 1');
});

test('what only an input between two running timers reaches is found', async () => {
  // Only a PUSH part-way through the first timer makes the second end while `early` is `over`.
  const machine = createMachine({
    type: 'parallel',
    states: {
      early: {
        initial: 'running',
        states: { running: { after: { 1500: 'over' } }, over: { after: { 200: 'limit' } }, limit: {} },
      },
      late: {
        initial: 'running',
        states: {
          running: {
            on: { PUSH: { guard: stateIn({ early: 'running' }), target: 'pushed' } },
            after: { 5000: 'missed' },
          },
          pushed: { after: { 1000: [{ guard: stateIn({ early: 'over' }), target: 'between' }, 'missed'] } },
          between: {},
          missed: {},
        },
      },
    },
  });
  const byHand = 'wait 600ms\n> PUSH\nwait 1s\nstate late.between';
  expect((await runScenario(byHand, { machine })).status).toBe('passed');
  expect((await findPath('late.between', { machine })).status).toBe('found');
});
