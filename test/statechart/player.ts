import { and, assign, not, or, SimulatedClock, setup, stateIn } from 'xstate';
import { Session } from '../../src/statechart/run/session.js';

/** A music player: two regions, deep history, and a timer. */
export const player = setup({
  guards: {
    hasDisc: () => true,
    isLocked: () => false,
    isBelow: ({ context }, { limit }) => context.volume < limit,
  },
  actions: {
    spin: () => {},
    brake: () => {},
    beep: () => {},
    turnUp: assign({ volume: ({ context }) => context.volume + 1 }),
  },
}).createMachine({
  id: 'player',
  context: { volume: 0 },
  initial: 'on',
  states: {
    on: {
      type: 'parallel',
      on: { POWER: 'off', EJECT: 'ejected' },
      states: {
        last: { type: 'history', history: 'deep' },
        deck: {
          initial: 'stopped',
          states: {
            stopped: {
              exit: 'beep',
              on: {
                PLAY: {
                  guard: and(['hasDisc', not('isLocked')]),
                  target: 'playing',
                  actions: { type: 'beep', params: { times: 2 } },
                },
              },
            },
            playing: {
              entry: 'spin',
              exit: 'brake',
              initial: 'normal',
              states: { normal: { on: { FAST: 'fast' } }, fast: {} },
              on: { JAM: '#player.off' },
            },
          },
        },
        light: {
          initial: 'dark',
          on: {
            LOUDER: [
              { guard: or(['isLocked', stateIn({ on: { deck: 'stopped' } })]) },
              { guard: { type: 'isBelow', params: { limit: 1 } }, actions: 'turnUp' },
              { guard: ({ context }) => context.volume > 5 },
            ],
          },
          states: { dark: { on: { PLAY: 'lit' } }, lit: { after: { 5000: 'dark' }, on: { JAM: 'dark' } } },
        },
      },
    },
    off: { on: { POWER: 'on.last' } },
    ejected: { type: 'final' },
  },
});

/** Runs a machine whose inputs are the types of its events. */
export async function started(machine, ...inputs) {
  const clock = new SimulatedClock();
  const session = await Session.start(machine, { clock, eventFor: (type) => ({ type }) });
  const turns = [];
  session.subscribe({ next: (turn) => turns.push(turn) });
  for (const input of inputs) await session.send(input);
  return { session, clock, turns };
}
