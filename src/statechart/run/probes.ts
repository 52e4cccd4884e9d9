import {
  type AnyEventObject,
  type AnyStateMachine,
  type AnyStateNode,
  type AnyTransitionDefinition,
  and,
  enqueueActions,
  type GuardPredicate,
  type MachineContext,
  or,
  type ParameterizedObject,
  type UnknownAction,
} from 'xstate';
import { namesOf } from '../model/names.js';
import { definitionsOf, describe, pathOf, statesBelow, type Transition } from '../model/structure.js';
import type { Microstep, MicrostepLog } from './microsteps.js';

export interface RunLog {
  readonly entered: string[];
  readonly log: MicrostepLog | undefined;
}

/**
 * A copy of a machine that reports what it does. XState's inspection reports neither a guard's verdict nor an
 * `assign`, so the copy has a probe beside each guard, transition, entry and exit. The probes change nothing.
 */
export class ProbedMachine {
  readonly machine: AnyStateMachine;
  readonly transitions = new Map<AnyTransitionDefinition, Transition>();
  /** The selected transitions that really ran, since one in another region can pre-empt a transition. */
  readonly fired = new Set<AnyTransitionDefinition>();
  /** The log of the run taking a step. It is unset between steps, when `snapshot.can()` may try guards. */
  runLog: RunLog | undefined;

  /** Without `traces`, it reports only the states that it enters, which costs far less. */
  constructor(machine: AnyStateMachine, traces: boolean) {
    this.machine = machine.provide({});
    for (const node of [this.machine.root, ...statesBelow(this.machine.root)]) {
      const paths = node.parent ? [pathOf(node)] : [];
      if (traces) this.#probeState(node, paths);
      node.entry.unshift(enqueueActions(() => this.runLog?.entered.push(...paths)));
    }
  }

  /** Unlike a plain action, `enqueueActions` runs at once, even before the actor has started. */
  #probe(isEntering: boolean, actions: unknown, note?: (step: Microstep) => void): UnknownAction {
    let names: string[] | undefined;
    return enqueueActions(() => {
      const step = this.runLog?.log?.current(isEntering);
      names ??= namesOf(actions);
      step?.actions.push(...names);
      if (step) note?.(step);
    });
  }

  #probeState(node: AnyStateNode, paths: readonly string[]): void {
    // The names come from the config, since the node's lists also hold the actions that run XState's timers.
    node.entry.unshift(this.#probe(true, node.config.entry, ({ entered }) => entered.push(...paths)));
    // A machine that is done runs its exit actions after the last entry, but leaves no state.
    node.exit.unshift(
      this.#probe(false, node.config.exit, ({ entered, left }) => entered.length || left.push(...paths)),
    );
    const { initial } = node;
    if (initial.actions.length > 0)
      initial.actions = [this.#probe(true, initial.actions), ...initial.actions];
    for (const definition of definitionsOf(node)) this.#probeTransition(definition);
  }

  #probeTransition(definition: AnyTransitionDefinition): void {
    const transition = describe(definition);
    this.transitions.set(definition, transition);
    const { guard, target, actions } = definition;
    // A transition that does nothing gets no probe, since a probe would make `snapshot.can()` true.
    if (target || actions.length > 0)
      definition.actions = [this.#probe(false, actions, () => this.fired.add(definition)), ...actions];
    if (guard === undefined) return;

    const answer = (verdict: boolean) => (): boolean => {
      this.runLog?.log?.current().tried.push({ transition, verdict });
      return verdict;
    };
    const written = guard as GuardPredicate<MachineContext, AnyEventObject, unknown, ParameterizedObject>;
    // XState quotes this name when the guard throws.
    const name = `${transition.guard} of ${transition.id}`;
    this.machine.implementations.guards[name] = or([and([written, answer(true)]), answer(false)]);
    definition.guard = name;
  }
}
