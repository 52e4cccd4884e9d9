import { assign, createMachine } from 'xstate';

/** It has a snapshot for each pair of counts, and one more for the goal. */
function twoCounters(values) {
  const up = (name) => ({
    guard: ({ context }) => context[name] < values - 1,
    actions: assign({ [name]: ({ context }) => context[name] + 1 }),
  });
  const END = { guard: ({ context }) => context.left + context.right === 2 * (values - 1), target: 'goal' };
  return createMachine({
    context: { left: 0, right: 0 },
    initial: 'counting',
    states: { counting: { on: { LEFT: up('left'), RIGHT: up('right'), END } }, goal: { type: 'final' } },
  });
}

export const hundredThousand = twoCounters(316);
export const million = twoCounters(1000);

const region = (at) => ({
  initial: 'a',
  states: {
    a: { on: { [`NEXT_${at}`]: 'b' } },
    b: { on: { [`NEXT_${at}`]: 'c' } },
    c: { on: { [`NEXT_${at}`]: 'a' } },
  },
});

export const sixtyRegions = createMachine({
  type: 'parallel',
  states: Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`r${at}`, region(at)])),
});
