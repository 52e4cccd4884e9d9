import fc from 'fast-check';
import { createMachine } from 'xstate';

export const EVENTS = ['A', 'B', 'C'];

const shapeAt = (depth) =>
  fc.record({
    kind: fc.constantFrom(...(depth === 0 ? ['atomic'] : ['atomic', 'compound', 'compound', 'parallel'])),
    history: fc.constantFrom(null, null, 'shallow', 'deep'),
    children: depth === 0 ? fc.constant([]) : fc.array(shapeAt(depth - 1), { minLength: 2, maxLength: 2 }),
    on: fc.dictionary(fc.constantFrom(...EVENTS), fc.nat(100), { maxKeys: 2 }),
  });

function machineOf(shapes) {
  const all = [];
  const stateOf = ({ kind, history, children, on }, id) => {
    const state = { id, on };
    all.push({ id, state });
    if (kind === 'atomic') return state;
    const states = Object.fromEntries(children.map((child, at) => [`s${at}`, stateOf(child, `${id}_${at}`)]));
    if (history && kind === 'compound') {
      states.h = { id: `${id}_h`, type: 'history', history };
      all.push({ id: states.h.id });
    }
    return Object.assign(state, { states }, kind === 'parallel' ? { type: 'parallel' } : { initial: 's0' });
  };
  const states = Object.fromEntries(shapes.map((shape, at) => [`s${at}`, stateOf(shape, `n${at}`)]));
  for (const { state } of all.filter((one) => one.state))
    state.on = Object.fromEntries(
      Object.entries(state.on).map(([event, at]) => [event, `#${all[at % all.length].id}`]),
    );
  return createMachine({ initial: 's0', states });
}

/** Machines with nesting, regions and history, whose transitions go anywhere. */
export const randomMachines = fc.array(shapeAt(2), { minLength: 2, maxLength: 3 }).map(machineOf);
