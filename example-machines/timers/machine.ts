import { createMachine } from 'xstate';

export const crossing = createMachine({
  id: 'crossing',
  description: 'Timers: one starts when its state is entered, and is cancelled when it is left.',
  initial: 'green',
  states: {
    green: { on: { PRESS: 'amber' } },
    amber: { after: { 3000: 'red' } },
    red: {
      after: { 10000: 'green' },
      on: { PRESS: { target: 'red', reenter: true } },
    },
  },
});
