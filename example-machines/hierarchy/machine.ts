import { createMachine } from 'xstate';

export const phone = createMachine({
  id: 'phone',
  description: 'Hierarchy: HANG_UP is written once, and applies in every state inside offHook.',
  initial: 'onHook',
  states: {
    onHook: { on: { LIFT: 'offHook' } },
    offHook: {
      initial: 'dialTone',
      states: {
        dialTone: { on: { DIAL: 'ringing' } },
        ringing: { on: { ANSWERED: 'talking', BUSY: 'engaged' } },
        talking: {},
        engaged: {},
      },
      on: { HANG_UP: 'onHook' },
    },
  },
});
