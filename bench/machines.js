import { assign, createMachine, stateIn } from 'xstate';

const upTo = (count) => Array.from({ length: count }, (_, at) => at);

const regions = (count, name, regionOf) =>
  Object.fromEntries(upTo(count).map((at) => [`${name}${at}`, regionOf(at)]));

/** It has a snapshot for each choice of counts, and one more for the goal. */
function counters(count, values) {
  const names = upTo(count).map((at) => `n${at}`);
  const up = (name) => ({
    guard: ({ context }) => context[name] < values - 1,
    actions: assign({ [name]: ({ context }) => context[name] + 1 }),
  });
  const END = { guard: ({ context }) => names.every((name) => context[name] === values - 1), target: 'goal' };
  return createMachine({
    context: Object.fromEntries(names.map((name) => [name, 0])),
    initial: 'counting',
    states: {
      counting: { on: { ...Object.fromEntries(names.map((name) => [`UP_${name}`, up(name)])), END } },
      goal: { type: 'final' },
    },
  });
}

/** Gray and Lamport's two-phase commit. A message that has been sent stays, and can be received at any later time. */
export function twoPhaseCommit(count) {
  const mark = (list, at) => assign({ [list]: ({ context }) => context[list].with(at, true) });
  const participant = (at) => {
    const told = (decision) => ({ guard: stateIn({ manager: decision }), target: decision });
    const decisions = { [`HEAR_COMMIT${at}`]: told('committed'), [`HEAR_ABORT${at}`]: told('aborted') };
    return {
      initial: 'working',
      states: {
        working: {
          on: {
            [`PREPARE${at}`]: { target: 'prepared', actions: mark('sent', at) },
            [`GIVE_UP${at}`]: 'aborted',
            ...decisions,
          },
        },
        prepared: { on: decisions },
        committed: { type: 'final' },
        aborted: { type: 'final' },
      },
    };
  };
  const heard = (at) => ({ guard: ({ context }) => context.sent[at], actions: mark('heard', at) });
  const manager = {
    initial: 'collecting',
    states: {
      collecting: {
        on: {
          ...regions(count, 'HEAR_PREPARED', heard),
          COMMIT: { guard: ({ context }) => context.heard.every(Boolean), target: 'committed' },
          ABORT: 'aborted',
        },
      },
      committed: { type: 'final' },
      aborted: { type: 'final' },
    },
  };
  return createMachine({
    type: 'parallel',
    context: () => ({ sent: Array(count).fill(false), heard: Array(count).fill(false) }),
    states: { manager, ...regions(count, 'p', participant) },
  });
}

/** Each takes one fork and then the other. The last takes them in the other order, so that they cannot all be stuck. */
export function philosophers(count) {
  const set = (fork, isTaken) => assign({ forks: ({ context }) => context.forks.with(fork, isTaken) });
  const philosopher = (at) => {
    const [first, second] = [at, (at + 1) % count].sort((a, b) => a - b);
    const step = (transition) => ({ on: { [`STEP${at}`]: transition } });
    const take = (fork, target) =>
      step({ guard: ({ context }) => !context.forks[fork], target, actions: set(fork, true) });
    return {
      initial: 'thinking',
      states: {
        thinking: step('hungry'),
        hungry: take(first, 'reaching'),
        reaching: take(second, 'eating'),
        eating: step({ target: 'finishing', actions: set(second, false) }),
        finishing: step({ target: 'thinking', actions: set(first, false) }),
      },
    };
  };
  return createMachine({
    type: 'parallel',
    context: () => ({ forks: Array(count).fill(false) }),
    states: regions(count, 'p', philosopher),
  });
}

export const commit = twoPhaseCommit(6);
export const sevenPhilosophers = philosophers(7);
export const threeCounters = counters(3, 46);
export const million = counters(3, 100);

const ring = (at) => ({
  initial: 'a',
  states: {
    a: { on: { [`NEXT_${at}`]: 'b' } },
    b: { on: { [`NEXT_${at}`]: 'c' } },
    c: { on: { [`NEXT_${at}`]: 'a' } },
  },
});

export const sixtyRegions = createMachine({ type: 'parallel', states: regions(60, 'r', ring) });
