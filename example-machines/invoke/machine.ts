import { assign, fromPromise, setup } from 'xstate';

export const weather = setup({
  types: {} as { context: { degrees: number | null } },
  actors: { measure: fromPromise(async () => 21) },
}).createMachine({
  id: 'weather',
  description: 'Invoke: an actor runs for as long as its state is active, and its end is an event.',
  context: { degrees: null },
  initial: 'idle',
  states: {
    idle: { on: { ASK: 'measuring' } },
    measuring: {
      invoke: {
        src: 'measure',
        onDone: { target: 'shown', actions: assign({ degrees: ({ event }) => event.output }) },
        onError: 'failed',
      },
      after: { 5000: 'failed' },
    },
    failed: { on: { RETRY: 'measuring' } },
    shown: { type: 'final' },
  },
});
