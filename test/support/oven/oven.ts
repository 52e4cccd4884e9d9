import { and, assign, not, setup, stateIn } from 'xstate';

export const oven = setup({
  guards: {
    hasTime: ({ context }) => context.seconds !== 0,
    isShut: stateIn('door.closed'),
  },
  actions: {
    setTime: assign({ seconds: ({ event }) => event.seconds }),
    countDown: assign({ seconds: ({ context }) => context.seconds - 1 }),
    clearTime: assign({ seconds: 0 }),
  },
}).createMachine({
  id: 'oven',
  type: 'parallel',
  context: { seconds: 0 },
  states: {
    door: {
      initial: 'closed',
      states: { closed: { on: { OPEN: 'open' } }, open: { on: { CLOSE: 'closed' } } },
    },
    heat: {
      initial: 'off',
      states: {
        off: {
          on: { SET: { actions: 'setTime' }, START: { guard: and(['isShut', 'hasTime']), target: 'on' } },
        },
        on: {
          tags: 'heating',
          after: { 1000: { target: 'on', reenter: true, actions: 'countDown' } },
          always: { guard: not('hasTime'), target: 'beeping' },
          on: { OPEN: 'paused', STOP: { target: 'off', actions: 'clearTime' } },
        },
        paused: {
          on: { START: { guard: 'isShut', target: 'on' }, STOP: { actions: 'clearTime', target: 'off' } },
        },
        beeping: { tags: 'finished', after: { 3000: 'off' } },
      },
    },
  },
});
