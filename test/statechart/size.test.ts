import elkjs from 'elkjs';
import { expect, test } from 'vitest';
import { createMachine, not, setup, stateIn } from 'xstate';
import { testMutants } from '../../src/index.js';
import { layOut } from '../../src/statechart/draw/best-layout.js';
import { diagramOf } from '../../src/statechart/draw/diagram.js';
import { chartOf } from '../../src/statechart/model/chart.js';
import { sandbox } from '../support/command.js';

const configOf = (size, onOf) => ({
  initial: 's0',
  states: Object.fromEntries(
    Array.from({ length: size }, (_, at) => [`s${at}`, { on: onOf(at, `s${(at + 1) % size}`) }]),
  ),
});

test('a tangle of 300 states is laid out once, in a few rows', async () => {
  const machine = createMachine(configOf(300, (at, NEXT) => ({ NEXT, JUMP: `s${(at * 7 + 3) % 300}` })));
  const attempts = [];
  const room = { width: 1200, height: 800 };
  const { states } = await layOut(diagramOf(chartOf(machine)), new elkjs(), room, (count) =>
    attempts.push(count),
  );
  expect([attempts, states.length]).toEqual([[1], 301]);
  expect(new Set(states.map(({ box }) => box.y)).size).toBeLessThan(100);
});

test.each([
  ['1,001 states', configOf(1001, () => ({}))],
  ['2,100 arrows', configOf(700, (at, NEXT) => ({ NEXT, A: `s${(at + 2) % 700}`, B: `s${(at + 3) % 700}` }))],
  [
    'rows of states',
    configOf(300, (at, NEXT) =>
      at ? { NEXT } : Object.fromEntries([...Array(300).keys()].map((to) => [`TO${to}`, `s${to}`])),
    ),
  ],
  ['rows of states', configOf(300, (_, NEXT) => ({ NEXT, RESET: 's0' }))],
])('a picture with %s is refused, and a part of it is drawn', (cause, config) => {
  const { hangman } = sandbox({ 'm.json': JSON.stringify(config) });
  const { status, stderr } = hangman('chart --machine m.json -o m.svg');
  expect([status, stderr]).toEqual([1, expect.stringMatching(`${cause}.*--state.*--collapsed`)]);
  expect(hangman('chart --machine m.json -o m.svg --state s5').status).toBe(0);
});

test('a mutant runs only the scenarios that it could change', async () => {
  let calls = 0;
  const machine = createMachine(
    configOf(20, (_, target) => ({ NEXT: { guard: () => ++calls > 0, target } })),
  );
  const mutants = await testMutants(['> NEXT\nstate s1', 'state s0'], { machine });
  expect(mutants.map(({ noticedBy }) => noticedBy)).toEqual(Array(40).fill(null).with(1, 0));
  expect(calls).toBe(2);
});

test("a guard with parameters, and one of XState's own, can be forced", async () => {
  const machine = setup({
    guards: { isOver: (_, { limit }) => limit > 1, isAway: not(stateIn('a')) },
  }).createMachine({
    initial: 'a',
    states: {
      a: {
        on: {
          GO: [
            { guard: 'isAway', target: 'c' },
            { guard: { type: 'isOver', params: { limit: 2 } }, target: 'b' },
          ],
        },
      },
      b: {},
      c: {},
    },
  });
  const mutants = await testMutants(['> GO\nstate b'], { machine });
  expect(
    mutants.filter(({ noticedBy }) => noticedBy === 0).map(({ guard, verdict }) => `${guard} ${verdict}`),
  ).toEqual(['isAway true', expect.stringMatching(/a.* false/), 'isOver false']);
});
