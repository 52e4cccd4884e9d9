import {
  type AnyEventObject,
  type AnyStateMachine,
  type AnyStateNode,
  type AnyTransitionDefinition,
  and,
  enqueueActions,
  type GuardPredicate,
  type InspectionEvent,
  type MachineContext,
  or,
  type ParameterizedObject,
  type UnknownAction,
} from 'xstate';
import { type Microstep, MicrostepLog } from './microsteps.js';
import { nameOf } from './names.js';
import { definitionsOf, describe, pathOf, statesBelow, type Transition } from './structure.js';

/** What the observer saw of one step. */
export interface Observed {
  /** Every active leaf, one for each region. */
  readonly states: readonly string[];
  readonly microsteps: readonly Microstep[];
  /** All that the machine has, taken or not. */
  readonly transitions: readonly Transition[];
}

const namesOf = (actions: unknown): string[] => [actions ?? []].flat().map(nameOf);

/**
 * Watches a copy of a machine run. XState's inspection tells neither a guard's verdict nor an `assign`,
 * so the copy gets a probe beside each guard, transition, entry and exit. The probes change nothing.
 */
export class Observer<Machine extends AnyStateMachine> {
  readonly machine: Machine;
  readonly #log = new MicrostepLog();
  readonly #leaves: readonly string[];
  readonly #all: readonly Transition[];
  readonly #transitions = new Map<AnyTransitionDefinition, Transition>();
  /** Of the transitions that XState selects, those that another region's did not pre-empt. */
  readonly #fired = new Set<AnyTransitionDefinition>();
  /** False between events, when only `snapshot.can()` tries guards. */
  #isRunning = false;

  constructor(original: Machine, implementations: Parameters<Machine['provide']>[0]) {
    const machine = original.provide(implementations) as Machine;
    this.machine = machine;
    for (const node of [machine.root, ...statesBelow(machine.root)]) {
      this.#probeState(node);
      for (const definition of definitionsOf(node)) this.#probeTransition(definition);
    }
    this.#leaves = statesBelow(machine.root)
      .filter((node) => Object.keys(node.states).length === 0)
      .map(pathOf);
    this.#all = [...this.#transitions.values()];
    machine.transition = this.#running(machine.transition);
    machine.getInitialSnapshot = this.#running(machine.getInitialSnapshot);
  }

  /** To be given to the actor that runs `machine`. */
  readonly inspect = (report: InspectionEvent): void => {
    if (report.type !== '@xstate.microstep' || Reflect.get(report.snapshot, 'machine') !== this.machine)
      return;
    const selected = report._transitions;
    const taken = [...new Set(selected)].filter((one) => this.#fired.has(one) || one.actions.length === 0);
    this.#fired.clear();
    this.#log.report(
      selected[0]?.eventType === '' ? null : report.event.type,
      taken.flatMap((definition) => this.#transitions.get(definition) ?? []),
    );
  };

  /** What has happened since the last call. */
  take(): Observed {
    const states = this.#leaves.filter((path) => this.#log.active.includes(path));
    return { states, microsteps: this.#log.take(), transitions: this.#all };
  }

  #running<Args extends unknown[], Result>(work: (...args: Args) => Result): (...args: Args) => Result {
    return (...args) => {
      this.#isRunning = true;
      try {
        return work(...args);
      } finally {
        this.#isRunning = false;
        this.#log.rest();
      }
    };
  }

  /** Unlike a plain action, `enqueueActions` runs at once, even before the actor has started. */
  #probe(isEntering: boolean, actions: unknown, note?: (step: Microstep) => void): UnknownAction {
    let names: string[] | undefined;
    return enqueueActions(() => {
      const step = this.#log.current(isEntering);
      names ??= namesOf(actions);
      step.actions.push(...names);
      note?.(step);
    });
  }

  #probeState(node: AnyStateNode): void {
    const paths = node.parent ? [pathOf(node)] : [];
    // The config's lists are named, since the node's also hold the actions with which XState runs its timers.
    node.entry.unshift(this.#probe(true, node.config.entry, ({ entered }) => entered.push(...paths)));
    // A machine that is done runs its exit actions after the last entry, but leaves no state.
    node.exit.unshift(
      this.#probe(false, node.config.exit, ({ entered, left }) => entered.length || left.push(...paths)),
    );
    const { initial } = node;
    if (initial.actions.length > 0)
      initial.actions = [this.#probe(true, initial.actions), ...initial.actions];
  }

  #probeTransition(definition: AnyTransitionDefinition): void {
    const transition = describe(definition);
    this.#transitions.set(definition, transition);
    const { guard, target, actions } = definition;
    // One that does nothing gets no probe, which would make `snapshot.can()` true.
    if (target || actions.length > 0)
      definition.actions = [this.#probe(false, actions, () => this.#fired.add(definition)), ...actions];
    if (guard === undefined) return;

    const answer = (verdict: boolean) => (): boolean => {
      if (this.#isRunning) this.#log.current().tried.push({ transition, verdict });
      return verdict;
    };
    const written = guard as GuardPredicate<MachineContext, AnyEventObject, unknown, ParameterizedObject>;
    // XState quotes this name when the guard throws.
    const name = `${transition.guard} of ${transition.id}`;
    this.machine.implementations.guards[name] = or([and([written, answer(true)]), answer(false)]);
    definition.guard = name;
  }
}
