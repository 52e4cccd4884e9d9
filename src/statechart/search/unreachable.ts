import type { AnyStateMachine, AnyStateNode } from 'xstate';
import {
  branchesOf,
  defaultTargetsOf,
  definitionsOf,
  describe,
  pathOf,
  statesBelow,
} from '../model/structure.js';

/** The states and transitions that no run can reach, whatever the guards say, each with the reason. */
export function deadParts(machine: AnyStateMachine): Map<string, string> {
  const dead = new Map<string, string>();
  const reached = new Set<AnyStateNode>();
  const entered = new Set<AnyStateNode>();

  const activate = (node: AnyStateNode): void => {
    if (reached.has(node)) return;
    reached.add(node);
    if (node.parent) activate(node.parent);
    // A shallow history state re-enters this state by its defaults, however it was first entered.
    if (Object.values(node.parent?.states ?? {}).some(({ type }) => type === 'history')) enter(node);
    if (node.type === 'parallel') for (const region of defaultTargetsOf(node)) enter(region);
    for (const definition of definitionsOf(node)) {
      const branches = branchesOf(node, definition.eventType || null);
      if (branches.slice(0, branches.indexOf(definition)).some(({ guard }) => guard === undefined))
        dead.set(describe(definition).id, 'a branch before it has no guard');
      else if (definition.eventType === `xstate.done.state.${machine.root.id}`)
        dead.set(describe(definition).id, "XState ends the machine before it would take the root's onDone");
      else for (const target of definition.target ?? []) enter(target);
    }
  };
  const enter = (node: AnyStateNode): void => {
    if (entered.has(node)) return;
    entered.add(node);
    activate(node);
    for (const next of defaultTargetsOf(node)) enter(next);
  };
  enter(machine.root);

  for (const node of statesBelow(machine.root).filter((one) => !reached.has(one)))
    for (const part of [pathOf(node), ...definitionsOf(node).map((one) => describe(one).id)])
      dead.set(part, `nothing that can be reached leads to ${pathOf(node)}`);
  return dead;
}
