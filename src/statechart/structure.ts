import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { eventLabel, nameOf } from './names.js';

/** A transition definition, as plain data. Null is the root as a source, and "stays" as a target. */
export interface Transition {
  readonly id: string;
  readonly source: string | null;
  /** The first of `targets`, which has one for each region that it enters. */
  readonly target: string | null;
  readonly targets: readonly string[];
  /** Null for `always`. */
  readonly event: string | null;
  readonly guard: string | null;
  readonly description: string;
}

export function pathOf(node: AnyStateNode): string {
  return node.path.join('.');
}

/** Null for a top-level state. */
export function parentPathOf(node: AnyStateNode): string | null {
  return (node.parent && pathOf(node.parent)) || null;
}

/** Whether `path` is the state `ancestor` or one inside it. */
export function isWithin(path: string, ancestor: string): boolean {
  return path === ancestor || path.startsWith(`${ancestor}.`);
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

/** The id is made of source, event and position, because `provide()` copies the definitions. */
export function describe(definition: AnyTransitionDefinition): Transition {
  const source = pathOf(definition.source) || null;
  const event = definition.eventType || null;
  const position = branchesOf(definition.source, event).indexOf(definition);
  const targets = (definition.target ?? []).map(pathOf);
  return {
    id: `${source ?? '*'}/${eventLabel(event).replace(' ', '.')}/${position}`,
    source,
    target: targets[0] ?? null,
    targets,
    event,
    guard: definition.guard === undefined ? null : nameOf(definition.guard),
    description: definition.description ?? '',
  };
}

export function transitionsOf(machine: AnyStateMachine): Transition[] {
  return [...statesBelow(machine.root), machine.root].flatMap(definitionsOf).map(describe);
}

/** The event and guard, as a chart shows them. A later branch with no guard is the `else`. */
export function labelOf({ id, event, guard }: Transition): string {
  const condition = guard ?? (id.endsWith('/0') ? null : 'else');
  return eventLabel(event) + (condition ? ` [${condition}]` : '');
}
