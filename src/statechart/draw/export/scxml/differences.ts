import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { defaultTargetsOf, describe, isWithin, pathOf, summaryOf } from '../../../model/structure.js';
import { raisesIn } from './actions.js';
import type { LeftOut } from './left-out.js';
import {
  ancestorsOf,
  areSideBySide,
  type DocumentShape,
  historiesOf,
  isBelow,
  scopeOf,
  targetsOf,
} from './shape.js';

export const transitionName = (definition: AnyTransitionDefinition): string =>
  summaryOf(describe(definition));

const raises = ({ source, actions }: AnyTransitionDefinition): boolean =>
  raisesIn(source.machine, actions).length > 0;

/** Whether a transition is sure to end outside its source. */
function leaves(definition: AnyTransitionDefinition): boolean {
  const { source } = definition;
  return targetsOf(definition).some((target) => {
    const node = (target.type === 'history' && target.parent) || target;
    return !isWithin(node, source) && !isWithin(source, node) && !areSideBySide(node, source);
  });
}

/** XState first takes the region that moved least recently, whereas SCXML takes the first one written. */
function isRace(a: AnyTransitionDefinition, b: AnyTransitionDefinition): boolean {
  const scope = scopeOf(a);
  return (
    areSideBySide(a.source, b.source) && (!scope || isWithin(b.source, scope) || (raises(a) && raises(b)))
  );
}

/** XState finds such a transition's scope from the remembered states, and SCION from the history state. */
function entersOwnHistory({ source, target = [] }: AnyTransitionDefinition): boolean {
  return target.some((node) => {
    const { type, parent } = node;
    if (type !== 'history' || !parent) return false;
    const isAstray = defaultTargetsOf(node).some((one) => !isBelow(one, parent));
    return isAstray || (parent.type === 'parallel' ? isWithin(source, parent) : isBelow(source, parent));
  });
}

function maySkipInitial(node: AnyStateNode, { definitions }: DocumentShape): boolean {
  const { parent, initial } = node;
  if (!parent || initial.actions.length === 0) return false;
  const entersRegions = (one: AnyTransitionDefinition): boolean =>
    !isWithin(scopeOf(one)?.parent, parent) && (one.target ?? []).some((target) => isBelow(target, parent));
  return (
    ancestorsOf(node).some((outer) => historiesOf(outer).length > 0) ||
    (parent.type === 'parallel' && definitions.some(entersRegions))
  );
}

/** Pairs of states whose events are due together, and which SCION orders differently from the standard. */
function swappedIn(shape: DocumentShape, side: 'entry' | 'exit'): string[] {
  const senders = shape.nodes
    .map((node) => ({
      node,
      depth: ancestorsOf(node).reduce((sum, outer) => sum + (shape.isWrapped(outer) ? 2 : 1), 0),
      delays: [
        ...raisesIn(node.machine, node[side]).map(({ delay }) => delay),
        ...(side === 'entry' && node.type === 'final' ? [undefined] : []),
      ],
    }))
    .filter(({ delays }) => delays.length > 0);
  return senders.flatMap((a) =>
    senders
      .filter((b) => a.node.order < b.node.order && a.depth > b.depth && areSideBySide(a.node, b.node))
      .filter((b) => a.delays.some((delay) => b.delays.includes(delay)))
      .map((b) => `${pathOf(a.node)} and ${pathOf(b.node)}`),
  );
}

/** Notes each place where XState may follow a rule that an SCXML document cannot express. */
export function addDifferences(shape: DocumentShape, leftOut: LeftOut): void {
  const eventless = shape.definitions.filter((one) => !one.eventType && targetsOf(one).length > 0);
  for (const one of eventless) {
    if (!leaves(one)) leftOut.add('repeat', transitionName(one));
    if (eventless.some((other) => isRace(one, other))) leftOut.add('race', transitionName(one));
  }
  for (const one of shape.definitions.filter(entersOwnHistory)) leftOut.add('history', transitionName(one));
  for (const node of shape.nodes) if (maySkipInitial(node, shape)) leftOut.add('initial', pathOf(node));
  for (const pair of [...swappedIn(shape, 'entry'), ...swappedIn(shape, 'exit')]) leftOut.add('order', pair);
}
