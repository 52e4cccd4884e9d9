import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { describe } from '../../../model/structure.js';
import type { LeftOut } from './left-out.js';
import { eventNameOf, type Ids, Namespace, unchangedFirst } from './names.js';
import { type DocumentShape, doneEventOf, finishedBy } from './shape.js';

/** An event's XState `type` and SCXML `name`. `owner` is the state that a built-in event is about. */
interface KnownEvent {
  readonly type: string;
  readonly name: string;
  readonly owner?: AnyStateNode;
}

export const isWildcard = (descriptor: string): boolean => /(^|\.)\*$/.test(descriptor);

const stemOf = (descriptor: string): string => descriptor.replace(/\.\*$/, '');

/** SCXML's rule: `a` and `a.*` both take `a` and `a.b`. */
const scxmlTakes = (descriptor: string, name: string): boolean =>
  descriptor === '*' || `${name}.`.startsWith(`${stemOf(descriptor)}.`);

/** XState's rule: only a wildcard matches other names than its own. */
export const takes = (descriptor: string, type: string): boolean =>
  isWildcard(descriptor) ? scxmlTakes(descriptor, type) : descriptor === type;

/** Gives every event a name of its own, and makes each transition take just the events that it takes in XState. */
export class Events {
  readonly #known: KnownEvent[] = [];
  readonly #wildcards: readonly string[];

  constructor({ nodes, definitions }: DocumentShape, raised: readonly string[], ids: Ids, leftOut: LeftOut) {
    const names = new Namespace();
    const add = (type: string, wanted: string, owner?: AnyStateNode): void => {
      this.#known.push({ type, name: names.claim(eventNameOf(wanted)), owner });
    };
    for (const node of new Set(nodes.flatMap(finishedBy)))
      add(doneEventOf(node), `done.state.${ids.of(node)}`, node);
    for (const { node, actor, id } of ids.invocations) {
      add(`xstate.done.actor.${actor}`, `done.invoke.${id}`, node);
      add(`xstate.error.actor.${actor}`, `error.invoke.${id}`, node);
      add(`xstate.snapshot.${actor}`, `snapshot.invoke.${id}`, node);
    }
    const timers = new Map(nodes.flatMap(({ after }) => after).map((one) => [one.eventType, one]));
    const descriptors = definitions.map(({ eventType }) => eventType).filter(Boolean);
    const types = new Set([...descriptors.filter((one) => one !== '*').map(stemOf), ...raised]);
    for (const type of [...timers.keys(), ...this.#known.map(({ type }) => type)]) types.delete(type);
    for (const type of unchangedFirst([...types], (one) => eventNameOf(one) === one)) add(type, type);
    for (const { type, name, owner } of this.#known)
      if (!owner && name !== type) leftOut.add('name', `${JSON.stringify(type)} is ${name}`);
    for (const [type, timer] of timers) {
      const { delay } = describe(timer);
      add(
        type,
        `after.${ids.of(timer.source)}.${delay}${typeof delay === 'number' ? 'ms' : ''}`,
        timer.source,
      );
    }
    this.#wildcards = descriptors.filter(isWildcard);
  }

  nameOf(type: string, owner?: AnyStateNode): string {
    return this.#takenBy(type, owner)[0]?.name ?? eventNameOf(type);
  }

  /** A transition's `event`, and the tests that its `cond` needs to match no more than in XState. */
  triggerOf({ eventType, source }: AnyTransitionDefinition): { event?: string; tests: string[] } {
    if (!eventType) return { tests: [] };
    if (eventType === '*') return { event: '*', tests: [] };
    const wanted = this.#takenBy(eventType, source);
    const stem = isWildcard(eventType) ? [`${this.nameOf(stemOf(eventType))}.*`] : [];
    const isTaken = (descriptors: string[], name: string): boolean =>
      descriptors.some((one) => scxmlTakes(one, name));
    const descriptors = [...stem, ...wanted.map(({ name }) => name).filter((name) => !isTaken(stem, name))];
    const strays = this.#known.filter((one) => isTaken(descriptors, one.name) && !wanted.includes(one));
    const event = descriptors.join(' ');
    if (stem.length > 0) return { event, tests: strays.map(({ name }) => `_event.name !== '${name}'`) };
    // With a wildcard, the machine also handles longer event names that it never spells out.
    const isOpen = !wanted[0]?.owner && this.#wildcards.some((one) => takes(one, eventType));
    return { event, tests: strays.length > 0 || isOpen ? [this.#isAnyOf(wanted)] : [] };
  }

  /** The same match as `triggerOf`, written as conditions alone. */
  testsOf(definition: AnyTransitionDefinition): string[] {
    const { eventType, source } = definition;
    if (!isWildcard(eventType)) return [this.#isAnyOf(this.#takenBy(eventType, source))];
    const { event = '', tests } = this.triggerOf(definition);
    const starts = event.split(' ').map((one) => `(_event.name + '.').indexOf('${stemOf(one)}.') === 0`);
    return [`(${starts.join(' || ')})`, ...tests];
  }

  #isAnyOf(events: readonly KnownEvent[]): string {
    const test = events.map(({ name }) => `_event.name === '${name}'`).join(' || ');
    return events.length > 1 ? `(${test})` : test;
  }

  /** Two states may give their actors the same id, and then each state means its own actor. */
  #takenBy(descriptor: string, source?: AnyStateNode): KnownEvent[] {
    const all = this.#known.filter(({ type }) => takes(descriptor, type));
    const own = all.filter(({ owner }) => owner === source);
    return own.length > 0 && !isWildcard(descriptor) ? own : all;
  }
}
