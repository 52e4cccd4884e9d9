import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { labelOf, parentPathOf, pathOf, statesBelow, transitionsOf } from '../structure.js';

export interface GraphState {
  /** The dotted path. */
  readonly id: string;
  readonly parent: string | null;
  readonly name: string;
  readonly description: string;
  readonly kind: 'waiting' | 'moving' | 'compound' | 'final' | 'anywhere';
  readonly isInitial: boolean;
}

/** One transition, or in a collapsed graph all those between two states. A null target stays. */
export interface GraphEdge {
  readonly ids: readonly string[];
  readonly source: string;
  readonly target: string | null;
  readonly labels: readonly string[];
  readonly description: string;
}

/** What every diagram is drawn from. States are in the order the machine defines them. */
export interface Graph {
  readonly states: readonly GraphState[];
  readonly edges: readonly GraphEdge[];
}

/** Stands for the root, whose transitions apply in any state. */
const ANYWHERE = 'anywhere';

/** `movesOn` says which states the machine leaves without input. */
export function graphOf(machine: AnyStateMachine, movesOn?: (node: AnyStateNode) => boolean): Graph {
  const states = statesBelow(machine.root).map((node): GraphState => {
    const leafKind = node.type === 'final' ? 'final' : movesOn?.(node) ? 'moving' : 'waiting';
    return {
      id: pathOf(node),
      parent: parentPathOf(node),
      name: node.key,
      description: node.description ?? '',
      kind: node.type === 'compound' || node.type === 'parallel' ? 'compound' : leafKind,
      isInitial: node.parent?.initial.target[0] === node,
    };
  });
  const anywhere: GraphState = {
    id: ANYWHERE,
    parent: null,
    name: ANYWHERE,
    description: machine.root.description ?? '',
    kind: 'anywhere',
    isInitial: false,
  };

  const transitions = transitionsOf(machine);
  const edges = transitions.flatMap((transition): GraphEdge[] => {
    const { id, source, targets, event, description } = transition;
    const rivals = transitions.filter((other) => other.source === source && other.event === event);
    const order = rivals.length > 1 ? `${rivals.indexOf(transition) + 1}. ` : '';
    const edge = {
      ids: [id],
      source: source ?? ANYWHERE,
      labels: [order + labelOf(transition)],
      description,
    };
    return (targets.length > 0 ? targets : [null]).map((target) => ({ ...edge, target }));
  });
  return { states: [...states, anywhere], edges };
}

/** Only the top-level states, and one edge for all the transitions from one to another. */
export function collapse({ states, edges }: Graph): Graph {
  const top = (path: string): string => path.split('.')[0] ?? path;
  const merged = new Map<string, GraphEdge>();
  for (const edge of edges) {
    const [source, target] = [top(edge.source), edge.target && top(edge.target)];
    if (target === null || target === source) continue;
    const earlier = merged.get(`${source} ${target}`);
    merged.set(`${source} ${target}`, {
      source,
      target,
      ids: [...(earlier?.ids ?? []), ...edge.ids],
      // Without its rivals beside it, a branch's number and its "else" say nothing. A bare guard is an `always`.
      labels: [
        ...(earlier?.labels ?? []),
        ...edge.labels.map((label) => label.replace(/^\d+\. | \[else\]$/g, '').replace(/^always (?=\[)/, '')),
      ],
      description: [earlier?.description, edge.description].filter(Boolean).join(' '),
    });
  }
  // Mermaid ranks states by following each one's first edge, so the step to the next state goes first.
  const tops = states.filter(({ parent }) => parent === null);
  const rank = (id: string | null): number => tops.findIndex((state) => state.id === id);
  const reach = ({ source, target }: GraphEdge): number =>
    (rank(target) - rank(source) + tops.length) % tops.length;
  return {
    states: tops,
    edges: [...merged.values()].sort((a, b) => rank(a.source) - rank(b.source) || reach(a) - reach(b)),
  };
}
