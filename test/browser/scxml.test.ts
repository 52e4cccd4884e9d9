import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createMachine, raise } from 'xstate';
import { toScxml } from '../../src/statechart/draw/export/scxml.js';
import { player } from '../statechart/player.js';
import { awkward, CASES } from '../statechart/scxml-cases.js';
import { randomMachine } from '../statechart/scxml-machines.js';
import { EVENTS } from '../support/machines.js';
import { loadInScion, runInXState } from './scion.js';

test.each(CASES)('SCION does as XState does: %s', async (_, machine, moves, states) => {
  const run = (await loadInScion(toScxml(machine).text))(moves);
  expect(run).toEqual(runInXState(machine, moves));
  expect(run.at(-1).states).toEqual(states);
});

test('SCION follows awkward names, as the notes give them', async () => {
  const { text } = toScxml(awkward);
  const run = (await loadInScion(text))([/"a b" is (\w+)/.exec(text)[1], 'a_b', 'a:b', 6000]);
  expect(run.map(({ states }) => String(states))).toEqual(['a_b_2', 'a_b', 'a_b_3', '_1', '_1']);
});

const examples = await Promise.all(
  ['hierarchy', 'regions', 'history', 'timers'].map(async (name) => [
    name,
    Object.values(await import(`../../example-machines/${name}/machine.ts`))[0],
  ]),
);
const never = () => false;
const subtle = createMachine({
  initial: 'a',
  on: { C: '.a.y', '*': '.b' },
  states: {
    a: {
      initial: 'x',
      on: { A: 'a' },
      onDone: 'c',
      states: { x: { on: { 'A.more': 'y', B: 'z' } }, y: { after: { 3000: 'x' } }, z: { type: 'final' } },
    },
    b: { entry: raise({ type: 'B' }), on: { B: 'a' } },
    c: { always: [{ guard: never, target: 'a' }, 'd'] },
    d: { on: { A: 'a' } },
  },
});

test.each([
  ...examples,
  ['root and raised events', subtle],
  ['a music player', player.provide({ guards: { hasDisc: never, isBelow: never } })],
])('SCION goes through the same states as XState: %s', async (_, machine) => {
  const runInScion = await loadInScion(toScxml(machine).text);
  const events = [...machine.events.filter((type) => !/^xstate|\*/.test(type)), ...EVENTS, 2000, 3000];
  const seen = new Set();
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...events), { minLength: 25, maxLength: 25 }), (moves) => {
      const run = runInScion(moves);
      expect(run).toEqual(runInXState(machine, moves));
      for (const { states } of run) seen.add(String(states));
    }),
  );
  expect(seen.size).toBeGreaterThan(2);
});

test('SCION does as XState does on random machines that lose nothing but their code', async () => {
  let compared = 0;
  for (let seed = 1; seed <= 150; seed++) {
    const { machine, runs } = randomMachine(seed);
    const { text, notes } = toScxml(machine);
    if (!notes.every((note) => note.includes('the code of'))) continue;
    const runInScion = await loadInScion(text);
    // SCION enters and leaves regions in an order of its own.
    const seen = (run) =>
      text.includes('<parallel') ? run.map((step) => [step.states, step.actions?.sort()]) : run;
    for (const moves of runs)
      expect(seen(runInScion(moves)), `seed ${seed}`).toEqual(seen(runInXState(machine, moves)));
    compared++;
  }
  expect(compared).toBeGreaterThan(70);
});
