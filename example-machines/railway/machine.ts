import { createMachine, sendTo, setup } from 'xstate';

const gate = createMachine({
  id: 'gate',
  initial: 'up',
  states: {
    up: { on: { LOWER: 'lowering' } },
    lowering: { after: { 2000: 'down' } },
    down: { on: { LIFT: 'lifting' } },
    lifting: { after: { 2000: 'up' }, on: { LOWER: 'lowering' } },
  },
});

export const railway = setup({ actors: { gate } }).createMachine({
  id: 'railway',
  description: 'A child machine and a deadline: the gate must be down before the train is on the crossing.',
  invoke: { id: 'gate', src: 'gate' },
  initial: 'clear',
  states: {
    clear: { on: { APPROACH: 'warning' } },
    warning: { after: { 1000: 'near' } },
    near: { entry: sendTo('gate', { type: 'LOWER' }), after: { 4000: 'crossing' } },
    crossing: { after: { 4000: 'clear' }, exit: sendTo('gate', { type: 'LIFT' }) },
  },
});
