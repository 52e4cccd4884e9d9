import { createMachine, not, stateIn } from 'xstate';

const client = (me: number, other: number) => ({
  initial: 'idle',
  states: {
    idle: { on: { [`ASK${me}`]: 'waiting' } },
    waiting: { on: { [`STEP${me}`]: { guard: not(stateIn(`p${other}.critical`)), target: 'critical' } } },
    critical: { on: { [`STEP${me}`]: 'idle' } },
  },
});

export const lock = createMachine({
  id: 'lock',
  description: 'Fairness: two clients share a lock. They are never both inside, but one can wait for ever.',
  type: 'parallel',
  states: { p0: client(0, 1), p1: client(1, 0) },
});
