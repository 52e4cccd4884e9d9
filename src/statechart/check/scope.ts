import { type AnyMachineSnapshot, type AnyStateMachine, type AnyStateNode, isMachineSnapshot } from 'xstate';
import { pathOf, statesByPath } from '../model/structure.js';
import { copyOf } from '../plain.js';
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

/** A scope may be read after its actors have moved on, as `before` is. So it looks at once at all that claims may ask. */
export interface ScopeSetup {
  readonly hasChildren: boolean;
  /** The events that the claims spell out in calls of `can`. */
  readonly askedEvents: readonly unknown[];
  isCopyNeeded(): boolean;
  /** Hears what a claim asks about. `states` are those that would make the answer true, as `Edge.reached` has them. */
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

/** XState's `matches` goes by the value too, although two regions' transitions at once can leave more states active. */
function isInValue(value: unknown, path: readonly string[]): boolean {
  let inner = value;
  for (const name of path) {
    if (inner !== name && !(typeof inner === 'object' && Object.hasOwn(Object(inner), name))) return false;
    inner = inner === name ? {} : Object(inner)[name];
  }
  return true;
}

export function statesTagged(machine: AnyStateMachine, tag: unknown): AnyStateNode[] {
  const all = nodesOf(machine);
  const states = all.filter(({ tags }) => tags.includes(tag as string));
  if (states.length === 0)
    throw new Error(unknown('tag', String(tag), [...new Set(all.flatMap(({ tags }) => tags))]));
  return states;
}

/** With no payload, a guard that reads one would give an answer that means nothing. */
function bareEvent(type: string): object {
  const get = (target: object, key: string | symbol): unknown => {
    if (typeof key === 'symbol' || key in target) return Reflect.get(target, key);
    throw new Error(`It reads ${key}, so give the whole event, as in: can({ type: '${type}', ${key}: 1 })`);
  };
  return new Proxy({ type }, { get });
}

/** The event that `can` asks about, given as a type or whole. */
export function eventNamed(machine: AnyStateMachine, given: unknown): { type: string } {
  const event = typeof given === 'string' ? bareEvent(given) : Object(given);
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

function childrenOf(snapshot: AnyMachineSnapshot, setup: ScopeSetup): ClaimScope['child'] {
  const children = [...runningChildren(snapshot), ...waitingActors(snapshot)].map(({ ref, names }) => ({
    names,
    declared: declaredNames(ref),
    scope: scopeOf(ref.getSnapshot(), setup, true),
  }));
  return (given) => {
    const [, id = '', number] = /^(.*?)(?:#(\d+))?$/s.exec(String(given)) ?? [];
    setup.onChild(id);
    const named = children.find(({ names }) => names.includes(String(given)));
    const alike = children.filter(({ declared }) => declared.includes(id));
    if (named || number || alike.length === 0) return (named ?? alike[Number(number) - 1])?.scope;
    throw new Error(`Several children are called ${id}. Number them, as in: child('${id}#1')`);
  };
}

export function scopeOf(snapshot: AnyMachineSnapshot, setup: ScopeSetup, isChild = false): ClaimScope {
  const isMachine = isMachineSnapshot(snapshot);
  const machine = (): AnyStateMachine => {
    if (!isMachine) throw new Error('That child is not a running machine, so it has no states.');
    return snapshot.machine;
  };
  const noteAsked = (question: string, states: readonly AnyStateNode[]): void =>
    setup.onStates(
      isChild ? `${question} of a child` : question,
      states.map((state) => partOf(state, isChild)),
    );
  const ask = (event: unknown): (() => boolean) => {
    try {
      const answer = snapshot.can(eventNamed(machine(), event));
      return () => answer;
    } catch (error) {
      return () => {
        throw error;
      };
    }
  };
  const answers = new Map(setup.askedEvents.map((event) => [JSON.stringify(event), ask(event)]));
  const context = setup.isCopyNeeded() ? copyOf(snapshot.context) : snapshot.context;
  return {
    matches: (value) =>
      statesNamed(machine(), value).every((state) => {
        noteAsked(`the state ${pathOf(state)}`, [state]);
        return isInValue(snapshot.value, state.path);
      }),
    hasTag: (tag) => {
      noteAsked(`the tag ${tag}`, statesTagged(machine(), tag));
      return snapshot.hasTag(tag);
    },
    can: (event) => (answers.get(JSON.stringify(event)) ?? ask(event))(),
    child: setup.hasChildren && isMachine ? childrenOf(snapshot, setup) : () => undefined,
    // The copy is frozen, so that a claim which has = in place of === cannot change the run.
    context: isMachine || context === undefined ? Object.freeze({ ...context }) : context,
    status: snapshot.status,
  };
}
