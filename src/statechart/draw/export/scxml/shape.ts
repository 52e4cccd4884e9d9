import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import {
  branchesOf,
  defaultTargetsOf,
  definitionsOf,
  isWithin,
  statesBelow,
} from '../../../model/structure.js';

export const childrenOf = (node: AnyStateNode): AnyStateNode[] => Object.values(node.states);

export const historiesOf = (node: AnyStateNode): AnyStateNode[] =>
  childrenOf(node).filter(({ type }) => type === 'history');

/** The nearest ancestor comes first. */
export const ancestorsOf = ({ parent }: AnyStateNode): AnyStateNode[] =>
  parent ? [parent, ...ancestorsOf(parent)] : [];

export const isBelow = (node: AnyStateNode, outer: AnyStateNode): boolean => isWithin(node.parent, outer);

/** Whether two states lie in different regions of one parallel state. */
export function areSideBySide(a: AnyStateNode, b: AnyStateNode): boolean {
  const shared = [a, ...ancestorsOf(a)].find((outer) => isWithin(b, outer));
  return shared?.type === 'parallel' && shared !== a && shared !== b;
}

/** The innermost state that a transition does not leave, by XState's rule. Undefined if it leaves the root. */
export function scopeOf({ source, target = [], reenter }: AnyTransitionDefinition): AnyStateNode | undefined {
  if (target.length === 0 || (!reenter && target.every((node) => isWithin(node, source)))) return source;
  const shared = ancestorsOf(source).find((outer) => target.every((node) => isBelow(node, outer)));
  return shared ?? (reenter ? undefined : source.machine.root);
}

/** A target that is not exited becomes its defaults. The farthest is first: SCION takes the scope from it. */
export function targetsOf(definition: AnyTransitionDefinition): AnyStateNode[] {
  const scope = scopeOf(definition);
  const distance = (node: AnyStateNode): number =>
    ancestorsOf(definition.source).filter((outer) => !isBelow(node, outer)).length;
  return (definition.target ?? [])
    .flatMap((node) => (node === scope ? defaultTargetsOf(node) : node))
    .sort((a, b) => distance(b) - distance(a));
}

export const doneEventOf = (node: AnyStateNode): string => `xstate.done.state.${node.id}`;

/** The states that entering `node` may finish: a final state's parent, and the parallel ones around it. */
export function finishedBy(node: AnyStateNode): AnyStateNode[] {
  if (node.type !== 'final') return [];
  const ancestors = ancestorsOf(node);
  const end = ancestors.findIndex(({ type }, at) => at > 0 && type !== 'parallel');
  return end < 0 ? ancestors : ancestors.slice(0, end);
}

/**
 * Whether a nested final state can be written as `<final>`, which cannot hold transitions or be a region, and
 * finishes only one parallel state. SCION also forgets it in a deep history, and stops if it rests there.
 */
export function isPlainFinal(node: AnyStateNode): boolean {
  const { parent, type, invoke } = node;
  if (type !== 'final' || !parent?.parent || invoke.length > 0 || definitionsOf(node).length > 0)
    return false;
  const isPlain = (outer: AnyStateNode): boolean =>
    outer.type !== 'parallel' && historiesOf(outer).every(({ history }) => history !== 'deep');
  const ways = branchesOf(parent, doneEventOf(parent));
  return (
    ancestorsOf(node).every(isPlain) &&
    ways.some(({ guard }) => guard === undefined) &&
    ways.every((way) => targetsOf(way).length > 0)
  );
}

/** Where the document's tree must differ from the machine's. */
export class DocumentShape {
  readonly nodes: readonly AnyStateNode[];
  readonly definitions: readonly AnyTransitionDefinition[];
  /** The final states to write at the top, beside the root. Only a final state there ends a document. */
  readonly endings: readonly AnyStateNode[];
  /** Whether `<scxml>` itself can be the root, which needs a root with no behaviour of its own. */
  readonly isBare: boolean;
  readonly #scopes: ReadonlySet<AnyStateNode | undefined>;

  constructor(root: AnyStateNode) {
    this.nodes = [...statesBelow(root), root];
    this.definitions = this.nodes.flatMap(definitionsOf);
    this.#scopes = new Set(this.definitions.filter((one) => targetsOf(one).length > 0).map(scopeOf));
    const isPlain = root.type === 'compound' && !this.#scopes.has(undefined) && !root.config.exit;
    const own = [root.entry, root.invoke, root.initial.actions, definitionsOf(root), historiesOf(root)];
    this.isBare = isPlain && own.flat().length === 0;
    const finals = childrenOf(root).filter(({ type }) => type === 'final');
    const startsAtOne = [root, ...historiesOf(root)]
      .flatMap(defaultTargetsOf)
      .some((one) => finals.includes(one));
    this.endings = this.isBare || (isPlain && !startsAtOne) ? finals : [];
  }

  /** A transition cannot stay inside a `<parallel>`, so such a state is wrapped in a `<state>`. */
  isWrapped(node: AnyStateNode): boolean {
    return node.type === 'parallel' && this.#scopes.has(node);
  }
}
