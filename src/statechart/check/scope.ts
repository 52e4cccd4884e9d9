import { type AnyMachineSnapshot, type AnyStateMachine, type AnyStateNode, isMachineSnapshot } from 'xstate';
import { pathOf, statesByPath } from '../model/structure.js';
import { unknown } from '../scenario/syntax.js';
import { runningChildren, waitingActors } from '../user-machine/actors.js';
import { fits } from '../user-machine/lines.js';
import { declaredNames, nodesOf } from '../user-machine/prepare.js';

/** The variables that a claim's expression can read from a snapshot. */
export interface ClaimScope {
  matches(value: unknown): boolean;
  hasTag(tag: unknown): boolean;
  can(event: unknown): boolean;
  child(id: unknown): ClaimScope | undefined;
  readonly context: unknown;
  readonly status: string;
  readonly timers?: number | undefined;
}

/** Hears what a claim asks about. `states` are those that would make the answer true, as `Edge.reached` has them. */
export interface ScopeListener {
  onStates(question: string, states: readonly string[]): void;
  onChild(id: string): void;
}

const statesOf = new WeakMap<AnyStateMachine, Map<string, AnyStateNode>>();

/** The dotted paths in a state value such as `{ door: 'open' }`. */
function pathsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  const entries = typeof value === 'object' && !Array.isArray(value) ? Object.entries(value ?? {}) : [];
  if (entries.length === 0)
    throw new Error("matches takes a path or a state value, as in: matches('door.open')");
  return entries.flatMap(([key, inner]) =>
    JSON.stringify(inner) === '{}' ? key : pathsIn(inner).map((path) => `${key}.${path}`),
  );
}

/** The states that `matches` asks about. XState's own would read a dot in a state's name as a separator. */
export function statesNamed(machine: AnyStateMachine, value: unknown): AnyStateNode[] {
  const states =
    statesOf.get(machine) ?? new Map([...statesByPath(machine)].filter(([, { type }]) => type !== 'history'));
  statesOf.set(machine, states);
  return pathsIn(value).map((path) => {
    const state = states.get(path);
    if (!state) throw new Error(unknown('state', path, [...states.keys()]));
    return state;
  });
}

export function statesTagged(machine: AnyStateMachine, tag: unknown): AnyStateNode[] {
  const all = nodesOf(machine);
  const states = all.filter(({ tags }) => tags.includes(tag as string));
  if (states.length === 0)
    throw new Error(unknown('tag', String(tag), [...new Set(all.flatMap(({ tags }) => tags))]));
  return states;
}

/** The event that `can` asks about, given as a type or whole. */
export function eventNamed(machine: AnyStateMachine, given: unknown): { type: string } {
  const event = typeof given === 'string' ? { type: given } : Object(given);
  const heard = [...new Set(nodesOf(machine).flatMap(({ transitions }) => [...transitions.keys()]))];
  if (heard.some((one) => fits(event.type, one))) return event;
  throw new Error(
    unknown(
      'event',
      String(event.type),
      heard.filter((one) => !one.startsWith('xstate.')),
    ),
  );
}

/** A state as `Edge.reached` has it. */
export const partOf = (state: AnyStateNode, isChild: boolean): string =>
  isChild ? `#${state.id}` : pathOf(state);

/** Looks at a snapshot's children at once, since their actors move on. */
function childrenOf(snapshot: AnyMachineSnapshot, listener: ScopeListener): ClaimScope['child'] {
  const children = [...runningChildren(snapshot), ...waitingActors(snapshot)].map(({ ref, names }) => ({
    names,
    declared: declaredNames(ref),
    scope: scopeOf(ref.getSnapshot(), listener, true, true),
  }));
  return (given) => {
    const [, id = '', number] = /^(.*?)(?:#(\d+))?$/s.exec(String(given)) ?? [];
    listener.onChild(id);
    const named = children.find(({ names }) => names.includes(String(given)));
    const alike = children.filter(({ declared }) => declared.includes(id));
    if (named || number || alike.length === 0) return (named ?? alike[Number(number) - 1])?.scope;
    throw new Error(`Several children are called ${id}. Number them, as in: child('${id}#1')`);
  };
}

/** `hasChildren` is false where no claim names `child`, which saves looking at them. */
export function scopeOf(
  snapshot: AnyMachineSnapshot,
  listener: ScopeListener,
  hasChildren: boolean,
  isChild = false,
): ClaimScope {
  const isMachine = isMachineSnapshot(snapshot);
  const machine = (): AnyStateMachine => {
    if (!isMachine) throw new Error('That child is not a running machine, so it has no states.');
    return snapshot.machine;
  };
  const isInAny = (question: string, states: readonly AnyStateNode[]): boolean => {
    listener.onStates(
      isChild ? `${question} of a child` : question,
      states.map((state) => partOf(state, isChild)),
    );
    return states.some((state) => snapshot._nodes.includes(state));
  };
  const { context, status } = snapshot;
  return {
    matches: (value) =>
      statesNamed(machine(), value).every((state) => isInAny(`the state ${pathOf(state)}`, [state])),
    hasTag: (tag) => isInAny(`the tag ${tag}`, statesTagged(machine(), tag)),
    can: (event) => snapshot.can(eventNamed(machine(), event)),
    child: hasChildren && isMachine ? childrenOf(snapshot, listener) : () => undefined,
    // The copy is frozen, so that a claim which has = in place of === cannot change the run.
    context: isMachine || context === undefined ? Object.freeze({ ...context }) : context,
    status,
  };
}
