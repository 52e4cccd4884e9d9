import { assign, createMachine, fromPromise } from 'xstate';

export default createMachine({
  context: { opened: 0 },
  initial: 'shut',
  states: {
    shut: { on: { OPEN: { guard: ({ event }) => event.pin === 4711, target: 'asking' } } },
    asking: { invoke: { id: 'porter', src: fromPromise(async () => true), onDone: 'open', onError: 'shut' } },
    open: { entry: assign({ opened: 1 }), after: { 3000: 'shut' } },
  },
});
