import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { actionsIn } from './prepare.js';

/** The events that these states listen for, except XState's own. They may end in `*`. */
export function eventsHeard(nodes: readonly AnyStateNode[]): string[] {
  const events = nodes.toSorted((a, b) => a.order - b.order).flatMap((node) => [...node.transitions.keys()]);
  return [...new Set(events)].filter((event) => !/^xstate\.(done|error|after|snapshot)\./.test(event));
}

/** The events that can be sent in these states. A wildcard is given a name that fits it. */
export function eventsOffered(nodes: readonly AnyStateNode[]): string[] {
  return eventsHeard(nodes).map((event) => event.replace(/\*$/, 'other'));
}

/** The events of the `raise` actions that a machine spells out. A run shows the others. */
export function eventsRaised(machine: AnyStateMachine): string[] {
  return [...actionsIn(machine), ...Object.values(machine.implementations.actions)].flatMap((action) => {
    const { type, event } = Object(action);
    return type === 'xstate.raise' && typeof event?.type === 'string' ? event.type : [];
  });
}
