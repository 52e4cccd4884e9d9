import { createMachine } from 'xstate';

export const washer = createMachine({
  id: 'washer',
  description: 'History: deep history returns to the very state that was left, and shallow to its parent.',
  initial: 'running',
  states: {
    running: {
      initial: 'washing',
      states: {
        washing: {
          initial: 'filling',
          states: { filling: { on: { FULL: 'tumbling' } }, tumbling: {} },
          on: { CLEAN: 'spinning' },
        },
        spinning: {},
        sameStep: { type: 'history', history: 'deep' },
        samePhase: { type: 'history' },
      },
      on: { OPEN: 'paused' },
    },
    paused: { on: { CLOSE: 'running.sameStep', REDO: 'running.samePhase' } },
  },
});
