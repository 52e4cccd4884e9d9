import { assign, setup } from 'xstate';

const PRICE = 50;

export const vending = setup({
  types: {} as { context: { credit: number }; events: { type: 'COIN'; cents: number } | { type: 'TAKE' } },
  guards: {
    isFake: (_, cents: number) => ![10, 20, 50].includes(cents),
    isPaid: ({ context }) => context.credit >= PRICE,
  },
  actions: {
    addCredit: assign(({ context }, cents: number) => ({ credit: context.credit + cents })),
    charge: assign({ credit: ({ context }) => context.credit - PRICE }),
    returnCoin: () => {},
  },
}).createMachine({
  id: 'vending',
  description: 'Guards and actions: branches are tried in order, and what is counted lives in the context.',
  context: { credit: 0 },
  initial: 'collecting',
  states: {
    collecting: {
      on: {
        COIN: [
          { guard: { type: 'isFake', params: ({ event }) => event.cents }, actions: 'returnCoin' },
          { actions: { type: 'addCredit', params: ({ event }) => event.cents } },
        ],
      },
      always: { guard: 'isPaid', target: 'serving' },
    },
    serving: { entry: 'charge', on: { TAKE: 'collecting' } },
  },
});
