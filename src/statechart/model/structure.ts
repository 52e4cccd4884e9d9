import type { AnyMachineSnapshot, AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { durationText } from '../duration.js';
import { eventLabel, nameOf, namesOf } from './names.js';

/** A transition definition, as plain data. A null source is the root, and a null target means it stays. */
export interface Transition {
  readonly id: string;
  readonly source: string | null;
  /** The first of `targets`, which has one for each region that it enters. */
  readonly target: string | null;
  readonly targets: readonly string[];
  /** Null for `always`. */
  readonly event: string | null;
  /** The event as a chart shows it: `GO`, `always`, `after 5s`, `fetch done`. */
  readonly trigger: string;
  readonly guard: string | null;
  readonly actions: readonly string[];
  /** The delay of an `after`, in milliseconds or by name. */
  readonly delay: number | string | null;
  /** Whether it leaves its source even for a target inside it. */
  readonly reenter: boolean;
  readonly description: string;
}

/** Joins keys or ids as XState reads them in a target, with a backslash before any dot inside a name. */
const escapedPath = (names: readonly string[]): string =>
  names.map((name) => name.replace(/[.\\]/g, '\\$&')).join('.');

/** Whether a dot in the name of a state or of an ancestor lets its path be read as another state's. */
function isAmbiguous(node: AnyStateNode): boolean {
  const leadsElsewhere = (from: AnyStateNode, path: string): boolean =>
    Object.values<AnyStateNode>(from.states).some((child) =>
      path.startsWith(`${child.key}.`)
        ? leadsElsewhere(child, path.slice(child.key.length + 1))
        : path === child.key && child !== node,
    );
  return node.path.some((key) => key.includes('.')) && leadsElsewhere(node.machine.root, node.path.join('.'));
}

const paths = new WeakMap<AnyStateNode, string>();

/** A state's keys, joined by dots. Dots inside the keys are escaped only if the path would be ambiguous. */
export function pathOf(node: AnyStateNode): string {
  if (!paths.has(node)) paths.set(node, isAmbiguous(node) ? escapedPath(node.path) : node.path.join('.'));
  return paths.get(node) ?? '';
}

/** The paths of the active states that have none inside them, one for each region. */
export function leavesOf({ _nodes: active }: AnyMachineSnapshot): string[] {
  const leaves = active.filter(({ type, parent }) => parent && (type === 'atomic' || type === 'final'));
  return leaves.sort((a, b) => a.order - b.order).map(pathOf);
}

/** Null for a top-level state. */
export function parentPathOf(node: AnyStateNode): string | null {
  return (node.parent && pathOf(node.parent)) || null;
}

/** Whether `node` is `outer`, or inside it. Paths cannot tell this, since a name may have a dot. */
export function isWithin(node: AnyStateNode | undefined, outer: AnyStateNode): boolean {
  return node !== undefined && (node === outer || isWithin(node.parent, outer));
}

const indexes = new WeakMap<AnyStateMachine, ReadonlyMap<string, AnyStateNode>>();

export function statesByPath(machine: AnyStateMachine): ReadonlyMap<string, AnyStateNode> {
  const index =
    indexes.get(machine) ?? new Map(statesBelow(machine.root).map((node) => [pathOf(node), node]));
  indexes.set(machine, index);
  return index;
}

/** Every state below `node`, parents first. */
export function statesBelow(node: AnyStateNode): AnyStateNode[] {
  return Object.values<AnyStateNode>(node.states).flatMap((child) => [child, ...statesBelow(child)]);
}

/** A state's own transitions for an event, or its `always` ones for null, in the order they are tried. */
export function branchesOf(node: AnyStateNode, event: string | null): readonly AnyTransitionDefinition[] {
  return (event === null ? node.always : node.transitions.get(event)) ?? [];
}

/** All of a state's own transitions. XState's own graph leaves out `always` and guard names. */
export function definitionsOf(node: AnyStateNode): AnyTransitionDefinition[] {
  return [...node.transitions.keys(), null].flatMap((event) => branchesOf(node, event));
}

/** Where entering a state leads by default: its initial state or its regions, and for a history state its fallback. */
export function defaultTargetsOf(node: AnyStateNode): readonly AnyStateNode[] {
  const { type, parent, config } = node;
  if (type === 'parallel')
    return Object.values<AnyStateNode>(node.states).filter((one) => one.type !== 'history');
  if (type !== 'history' || !parent) return node.initial.target;
  const targets = [config.target ?? []].flat();
  if (targets.length === 0) return defaultTargetsOf(parent);
  const { machine } = node;
  const base = escapedPath([machine.id, ...parent.path]);
  return targets.map((path) => machine.getStateNodeById(path.startsWith('#') ? path : `#${base}.${path}`));
}

/** The actors that a state invokes. One with no id of its own goes by its source's name, or else the state's. */
export function actorsOf(node: AnyStateNode): { id: string; name: string }[] {
  const written = [node.config.invoke ?? []].flat();
  const names = written.map(({ id, src }) => id ?? (typeof src === 'string' ? src : node.key));
  return node.invoke.map(({ id }, at) => {
    const name = names[at] ?? id;
    return { id, name: names.indexOf(name) === names.lastIndexOf(name) ? name : `${name}-${at + 1}` };
  });
}

function triggerOf(node: AnyStateNode, event: string | null, delay: Transition['delay']): string {
  if (delay !== null) return `after ${typeof delay === 'number' ? durationText(delay) : delay}`;
  const [, kind, id] = /^xstate\.(done|error|snapshot)\.(?:actor\.)?(.*)/.exec(event ?? '') ?? [];
  const actor = kind && actorsOf(node).find((one) => one.id === id);
  return actor ? `${actor.name} ${kind}` : eventLabel(event);
}

/** The id is made of source, event and position, because `provide()` copies the definitions. */
export function describe(definition: AnyTransitionDefinition): Transition {
  const source = pathOf(definition.source) || null;
  const event = definition.eventType || null;
  const position = branchesOf(definition.source, event).indexOf(definition);
  const targets = (definition.target ?? []).map(pathOf);
  const delay = (Reflect.get(definition, 'delay') as Transition['delay'] | undefined) ?? null;
  const trigger = triggerOf(definition.source, event, delay);
  const name =
    delay !== null ? `after.${delay}` : trigger === event ? event : trigger.replace(/ (?=\w+$)/, '.');
  return {
    id: `${source ?? '*'}/${name}/${position}`,
    source,
    target: targets[0] ?? null,
    targets,
    event,
    trigger,
    guard: definition.guard === undefined ? null : nameOf(definition.guard),
    actions: namesOf(definition.actions),
    delay,
    reenter: definition.reenter,
    description: definition.description ?? '',
  };
}

export function transitionsOf(machine: AnyStateMachine): Transition[] {
  return [...statesBelow(machine.root), machine.root].flatMap(definitionsOf).map(describe);
}

/** The event and guard, as a chart shows them. A later branch with no guard is the `else`. */
export function labelOf({ id, trigger, guard }: Transition): string {
  const condition = guard ?? (id.endsWith('/0') ? null : 'else');
  return trigger + (condition ? ` [${condition}]` : '');
}

/** A transition on one line. */
export function summaryOf(transition: Transition): string {
  const { source, targets } = transition;
  return `${source ?? 'any state'}: ${labelOf(transition)} -> ${targets.join(', ') || 'stays'}`;
}
