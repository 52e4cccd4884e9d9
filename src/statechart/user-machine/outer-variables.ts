import type { AnyStateMachine } from 'xstate';
import { chainOf, nodesIn, nodesOfCode } from '../model/syntax.js';
import { machinesIn } from './prepare.js';

/** The functions of a machine's guards, actions and delays. Those of its actors are not run. */
function functionsIn({ config, implementations }: AnyStateMachine): unknown[] {
  const parts = new Set<unknown>([config, { ...implementations, actors: null }]);
  for (const part of parts)
    for (const [key, value] of Object(part) === part ? Object.entries(Object(part)) : [])
      if (!['src', 'resolve', 'retryResolve', 'execute', 'check'].includes(key)) parts.add(value);
  return [...parts].filter((part) => typeof part === 'function');
}

function writtenOutside(code: string): unknown[] {
  const nodes = nodesOfCode(code);
  const declared = nodesIn(nodes.map(({ params, id, param }) => [params, id, param])).map(({ name }) => name);
  return nodes
    .filter(({ type }) => type === 'AssignmentExpression' || type === 'UpdateExpression')
    .map(({ left, argument }) => chainOf(left ?? argument)?.[0])
    .filter((name) => !declared.includes(name));
}

/** The variables outside them that a machine's functions assign to. With no files to load, that is all that shows. */
export function outerVariablesOf(machine: AnyStateMachine): string[] {
  const codes = [...machinesIn(machine)].flatMap(functionsIn).map(String);
  return [...new Set(codes.flatMap(writtenOutside))].filter((name) => typeof name === 'string');
}
