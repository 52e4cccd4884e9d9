import type { AnyStateMachine } from 'xstate';
import { definitionsOf, describe, pathOf, statesBelow } from '../model/structure.js';

/** Warns of mistakes that XState silently accepts. Throws for `cond`, which would make every answer wrong. */
export function configWarnings(machine: AnyStateMachine, hasCode: boolean, hasStandIns: boolean): string[] {
  const nodes = [machine.root, ...statesBelow(machine.root)];
  const definitions = nodes.flatMap(definitionsOf);
  const old = definitions.find((definition) => 'cond' in definition);
  if (old) throw new Error(`${describe(old).id} has "cond", which is XState 4's name. Rename it to "guard".`);
  const { actions, delays } = machine.implementations;
  const named = [
    ...nodes.flatMap(({ config }) => [config.entry, config.exit, Object(config.initial).actions]),
    ...definitions.map((one) => one.actions),
  ]
    .flat()
    .map((action): unknown => (typeof action === 'object' ? action.type : action));
  const idle = new Set(named.filter((name) => hasCode && typeof name === 'string' && !(name in actions)));
  return [
    ...nodes.flatMap((node) =>
      Object.keys(hasStandIns ? {} : (node.config.after ?? {}))
        .filter((delay) => Number.isNaN(Number(delay)) && !(delay in delays))
        .map(
          (delay) =>
            `The delay "${delay}" of ${pathOf(node) || 'the root'} is not defined, so it fires at once. Give milliseconds.`,
        ),
    ),
    ...(idle.size > 0 ? [`These actions are not defined, and do nothing: ${[...idle].join(', ')}.`] : []),
  ];
}
