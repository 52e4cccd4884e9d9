import type { AnyMachineSnapshot, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { isWithin, pathOf } from './structure.js';

/** One transition, or one ignored event, as XState reports it, with the states on either side. */
export interface Microstep {
  readonly event: string;
  readonly taken: AnyTransitionDefinition | undefined;
  /** The innermost active state. The chart has no parallel states, so there is just one. */
  readonly from: AnyStateNode;
  readonly to: AnyStateNode;
}

export function innermostState(snapshot: AnyMachineSnapshot): AnyStateNode {
  let node: AnyStateNode = snapshot.machine.root;
  for (let value = snapshot.value; typeof value === 'object' || node.states[value]; ) {
    const [key = '', inner = ''] = typeof value === 'string' ? [value] : (Object.entries(value)[0] ?? []);
    node = node.states[key] ?? node;
    value = inner;
  }
  return node;
}

/** A state and those around it, outermost first, without the root. */
function lineage(node: AnyStateNode): string[] {
  return node.parent ? [...lineage(node.parent), pathOf(node)] : [];
}

/** Whether a state stays active throughout. A transition into a state that is already active restarts it. */
function isKept(path: string, { taken, from, to }: Microstep): boolean {
  const [target] = taken?.target ?? [];
  const restarts = target && (taken?.reenter || target !== taken?.source) && isWithin(path, pathOf(target));
  return !restarts && isWithin(pathOf(from), path) && isWithin(pathOf(to), path);
}

/** Parents first. */
export function statesEntered(step: Microstep): string[] {
  if (step.from === step.to && !step.taken?.target) return [];
  return lineage(step.to).filter((path) => !isKept(path, step));
}

/** Children first. */
export function statesLeft(step: Microstep): string[] {
  return lineage(step.from)
    .filter((path) => !isKept(path, step))
    .reverse();
}
