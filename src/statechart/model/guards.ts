import type { AnyStateMachine } from 'xstate';
import { definitionsOf, describe, statesBelow } from './structure.js';

/** The parts of an `and`, `or` or `not`. */
export const partsOf = (guard: unknown): unknown[] | undefined => Reflect.get(Object(guard), 'guards');

/** Maps each guard, by its name or else its function, to the ids of the transitions that use it. */
export function guardsOf(machine: AnyStateMachine): Map<unknown, string[]> {
  const found = new Map<unknown, string[]>();
  const visit = (guard: unknown, id: string): void => {
    const parts = partsOf(guard);
    const key = typeof guard === 'object' ? Reflect.get(Object(guard), 'type') : guard;
    if (parts) for (const part of parts) visit(part, id);
    else if (key !== undefined && found.get(key)?.at(-1) !== id) {
      if (!found.get(key)?.push(id)) found.set(key, [id]);
      for (const part of (typeof key === 'string' && partsOf(machine.implementations.guards[key])) || [])
        visit(part, id);
    }
  };
  for (const definition of [...statesBelow(machine.root), machine.root].flatMap(definitionsOf))
    visit(definition.guard, describe(definition).id);
  return found;
}
