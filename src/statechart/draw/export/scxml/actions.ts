import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { nameOf } from '../../../model/names.js';
import { definitionsOf } from '../../../model/structure.js';
import type { Events } from './events.js';
import type { LeftOut } from './left-out.js';
import type { Ids } from './names.js';
import { element, type Xml } from './xml.js';

/** The fields of XState's own actions. Any but `type` may be a function. */
interface BuiltIn {
  readonly type?: string;
  readonly event?: unknown;
  readonly delay?: unknown;
  readonly id?: unknown;
  readonly sendId?: unknown;
}

interface Raise {
  readonly event: { readonly type: string };
  /** Milliseconds, or a function. Anything else means no delay. */
  readonly delay: unknown;
  readonly id: unknown;
}

function builtInOf(machine: AnyStateMachine, action: unknown): BuiltIn {
  if (typeof action === 'function') return Object(action);
  return Object(machine.implementations.actions[typeof action === 'string' ? action : Object(action).type]);
}

/** The `raise` actions whose event is a literal. An `after` becomes one, with a `cancel` on exit. */
export function raisesIn(machine: AnyStateMachine, actions: readonly unknown[]): Raise[] {
  return actions.flatMap((action) => {
    const { type, event, delay, id } = builtInOf(machine, action);
    if (type !== 'xstate.raise' || typeof Object(event).type !== 'string') return [];
    const resolved = typeof delay === 'string' ? machine.implementations.delays[delay] : delay;
    return [{ event: Object(event), delay: resolved, id }];
  });
}

export const actionsOf = (node: AnyStateNode): unknown[] => [
  ...node.entry,
  ...node.exit,
  ...[node.initial, ...definitionsOf(node)].flatMap(({ actions }) => actions),
];

/** A transition to the root from inside runs the root's entry actions again in XState, without exiting it. */
export function actionsOnTheWay({
  source,
  target = [],
  reenter,
  actions,
}: AnyTransitionDefinition): unknown[] {
  const { root } = source.machine;
  const restarts = !reenter && source !== root && target.includes(root);
  return [...actions, ...(restarts ? [...root.entry, ...root.initial.actions] : [])];
}

/** The SCXML schema allows no sign and no exponent in a duration. */
const durationOf = (ms: number): string =>
  `${Math.max(ms, 0).toLocaleString('en-US', { useGrouping: false, maximumFractionDigits: 20 })}ms`;

/** Writes actions as executable content. */
export class Actions {
  /** Only one `<send>` may have a given id, so a `cancel` becomes a list with an element for each send. */
  readonly #cancels = new Map<string, Xml[]>();
  readonly #cancelled: ReadonlySet<unknown>;
  readonly #machine: AnyStateMachine;
  readonly #ids: Ids;
  readonly #events: Events;
  readonly #leftOut: LeftOut;

  constructor(machine: AnyStateMachine, all: readonly unknown[], ids: Ids, events: Events, leftOut: LeftOut) {
    this.#cancelled = new Set(all.map((action) => builtInOf(machine, action).sendId));
    this.#machine = machine;
    this.#ids = ids;
    this.#events = events;
    this.#leftOut = leftOut;
  }

  of(actions: readonly unknown[]): Xml[] {
    return actions.map((action) => {
      const [raise] = raisesIn(this.#machine, [action]);
      if (raise) return this.#raise(raise);
      const { type = '', sendId } = builtInOf(this.#machine, action);
      if (type === 'xstate.cancel' && typeof sendId === 'string') return this.#cancelsOf(sendId);
      const isComputed = ['xstate.raise', 'xstate.cancel', 'xstate.enqueueActions'].includes(type);
      this.#leftOut.add(isComputed ? 'computed' : 'action', nameOf(action));
      return element('log', { label: nameOf(action), expr: "''" });
    });
  }

  #cancelsOf(id: string): Xml[] {
    const cancels = this.#cancels.get(id) ?? [];
    this.#cancels.set(id, cancels);
    return cancels;
  }

  #raise({ event: { type, ...payload }, delay, id }: Raise): Xml {
    const event = this.#events.nameOf(type);
    if (Object.keys(payload).length > 0) this.#leftOut.add('data', `the payload of ${event}`);
    if (typeof delay !== 'number' && typeof delay !== 'function') return element('raise', { event });
    if (typeof delay === 'function' || !Number.isFinite(delay)) {
      this.#leftOut.add('delay', event);
      return { comment: `Left out: the timer that sends ${event}` };
    }
    if (typeof id !== 'string') return element('send', { event, delay: durationOf(delay) });
    const sendid = this.#ids.claim(id === type ? event : id);
    const sharing = this.#cancelsOf(id).push(element('cancel', { sendid }));
    if (sharing > 1 && this.#cancelled.has(id)) this.#leftOut.add('overlap', id);
    return element('send', { id: sendid, event, delay: durationOf(delay) });
  }
}
