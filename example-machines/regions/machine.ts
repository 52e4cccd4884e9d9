import { createMachine, stateIn } from 'xstate';

export const car = createMachine({
  id: 'car',
  description: 'Regions: the engine and the lights are each in a state at once, and both hear every event.',
  type: 'parallel',
  states: {
    engine: {
      initial: 'off',
      states: {
        off: { on: { START: 'running' } },
        running: { on: { PARK: 'off' } },
      },
    },
    lights: {
      initial: 'dark',
      states: {
        dark: { on: { SWITCH: { guard: stateIn('engine.running'), target: 'lit' } } },
        lit: { on: { SWITCH: 'dark', PARK: 'dark' } },
      },
    },
  },
});
