import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { namesOf } from './names.js';
import {
  actorsOf,
  defaultTargetsOf,
  parentPathOf,
  pathOf,
  statesBelow,
  type Transition,
  transitionsOf,
} from './structure.js';

export interface ChartState {
  /** The dotted path. The root's is empty. */
  readonly id: string;
  /** Null at the top level. */
  readonly parent: string | null;
  readonly name: string;
  readonly type: 'atomic' | 'compound' | 'parallel' | 'final' | 'history';
  /** The path of a compound state's initial state, or of a history state's default. */
  readonly initial: string | null;
  /** The same as `initial` but as a list, since a history state may have a default in each region. */
  readonly initials: readonly string[];
  /** The actions of the transition to its initial state. */
  readonly initialActions: readonly string[];
  readonly history: 'shallow' | 'deep' | null;
  readonly entry: readonly string[];
  readonly exit: readonly string[];
  /** The names of the actors that it invokes. */
  readonly invoke: readonly string[];
  readonly tags: readonly string[];
  readonly description: string;
}

/** A machine as plain data, from which every drawing is made. States come parents first. */
export interface Chart {
  readonly root: ChartState;
  readonly states: readonly ChartState[];
  readonly transitions: readonly Transition[];
}

function describeState(node: AnyStateNode): ChartState {
  const { type, config } = node;
  const hasInitial = type === 'compound' || (type === 'history' && config.target !== undefined);
  const initials = hasInitial ? defaultTargetsOf(node).map(pathOf) : [];
  return {
    id: pathOf(node),
    parent: parentPathOf(node),
    name: node.parent || config.id ? node.key : 'machine',
    type,
    initial: initials[0] ?? null,
    initials,
    initialActions: namesOf(Object(config.initial).actions),
    history: type === 'history' ? node.history || 'shallow' : null,
    entry: namesOf(config.entry),
    exit: namesOf(config.exit),
    invoke: actorsOf(node).map(({ name }) => name),
    tags: [...node.tags],
    description: node.description ?? '',
  };
}

/** The states and transitions of any machine. */
export function chartOf(machine: AnyStateMachine): Chart {
  return {
    root: describeState(machine.root),
    states: statesBelow(machine.root).map(describeState),
    transitions: transitionsOf(machine),
  };
}
