import { eventLabel } from '../model/names.js';
import type { Transition } from '../model/structure.js';
import type { Observed } from './observer.js';

type Taken = Pick<Transition, 'id' | 'source' | 'target'>;

/** A microstep as JSON. */
export interface TraceEntry {
  /** Null for `always`. */
  event: string | null;
  /** The guards tried, in order, and then the guards not reached, whose verdict is null. */
  guards: { name: string; verdict: boolean | null }[];
  /** The first of `transitions`, or null when none was taken. */
  transition: Taken | null;
  transitions: Taken[];
  left: string[];
  entered: string[];
  actions: string[];
}

export function traceOf({ microsteps, transitions: all }: Observed): TraceEntry[] {
  return microsteps.map(({ event, from, tried, taken, left, entered, actions }) => {
    const unreached = from
      .toReversed()
      .flatMap((path) => all.filter((other) => other.event === event && (other.source ?? '') === path))
      .filter(({ id }) => !tried.some(({ transition }) => transition.id === id))
      .map((transition) => ({ transition, verdict: null }));
    const guards = [...tried, ...unreached].flatMap(({ transition: { guard }, verdict }) =>
      guard === null ? [] : { name: guard, verdict },
    );
    const transitions = taken.map(({ id, source, target }) => ({ id, source, target }));
    return { event, guards, transition: transitions[0] ?? null, transitions, left, entered, actions };
  });
}

/** Says what came of an event: each transition taken, or why there was none. */
export function outcomeText(
  { event, guards, entered, transitions }: TraceEntry,
  all: readonly Transition[] = [],
): string {
  const moves = transitions.map(({ id, source, target }) =>
    target === null
      ? `stays in ${source ?? 'its state'}`
      : `${source ?? 'any state'} -> ${all.find((one) => one.id === id)?.targets.join(' and ') ?? target}`,
  );
  if (moves.length > 0) return moves.join(', ');
  if (entered.length > 0 || event === 'xstate.init') return 'begins';
  if (event === null) return 'stays';
  return guards.length > 0
    ? 'ignored: every guard was false'
    : 'ignored: this state has no transition for it';
}

/** The entry's event, as the chart labels it. */
export function triggerIn({ event }: TraceEntry, transitions: readonly Transition[]): string {
  return transitions.find((one) => one.event === event)?.trigger ?? eventLabel(event);
}
