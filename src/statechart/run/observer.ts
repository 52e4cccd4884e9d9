import type { AnyMachineSnapshot, AnyStateMachine, InspectionEvent } from 'xstate';
import { leavesOf, type Transition } from '../model/structure.js';
import { type Microstep, MicrostepLog } from './microsteps.js';
import { type Listener, ProbedMachine } from './probes.js';

/** What the observer saw of one step. */
export interface Observed {
  /** Every active leaf, one for each region. */
  readonly states: readonly string[];
  /** The states entered, parents first. */
  readonly entered: readonly string[];
  /** Empty unless the run is traced. */
  readonly microsteps: readonly Microstep[];
  /** Every transition of the machine, taken or not. Empty unless the run is traced. */
  readonly transitions: readonly Transition[];
}

type Actors = AnyStateMachine['implementations']['actors'];

export interface Watching {
  /** Actors to use in place of the machine's own. */
  readonly actors?: Actors;
  /** Whether turns record their microsteps, as they do by default. A run is faster without them. */
  readonly traces?: boolean;
}

/** The copies are cached, since copying costs more than a short run, and a search makes thousands of runs. */
const copies = {
  traced: new WeakMap<AnyStateMachine, ProbedMachine>(),
  plain: new WeakMap<AnyStateMachine, ProbedMachine>(),
};

/** Watches one run of a machine. */
export class Observer {
  /** The logic to run. Its actor must be given `inspect` as well. */
  readonly logic: AnyStateMachine;
  readonly inspect: ((report: InspectionEvent) => void) | undefined;
  readonly #probed: ProbedMachine;
  readonly #all: readonly Transition[];
  readonly #listener: Listener;

  constructor(original: AnyStateMachine, { traces = true, actors }: Watching) {
    const made = traces ? copies.traced : copies.plain;
    const probed = made.get(original) ?? new ProbedMachine(original, traces);
    made.set(original, probed);
    this.#probed = probed;
    this.#all = [...probed.transitions.values()];
    this.#listener = { entered: [], log: traces ? new MicrostepLog() : undefined };
    this.inspect = traces ? (report) => this.#note(report) : undefined;
    const { machine } = probed;
    const plugged = { ...original.implementations.actors, ...actors };
    this.logic = Object.assign(Object.create(machine), {
      transition: this.#watching(machine.transition, plugged),
      getInitialSnapshot: this.#watching(machine.getInitialSnapshot, plugged),
    });
  }

  /** What has happened since the last call. */
  take(snapshot: AnyMachineSnapshot): Observed {
    return {
      states: leavesOf(snapshot),
      entered: this.#listener.entered.splice(0),
      microsteps: this.#listener.log?.take() ?? [],
      transitions: this.#all,
    };
  }

  #note(report: InspectionEvent): void {
    const { machine, fired, transitions } = this.#probed;
    if (report.type !== '@xstate.microstep' || Reflect.get(report.snapshot, 'machine') !== machine) return;
    const selected = report._transitions;
    const taken = [...new Set(selected)].filter((one) => fired.has(one) || one.actions.length === 0);
    fired.clear();
    this.#listener.log?.report(
      selected[0]?.eventType === '' ? null : report.event.type,
      taken.flatMap((definition) => transitions.get(definition) ?? []),
    );
  }

  /** Connects the shared copy of the machine to this run, for the length of one step. */
  #watching<Args extends unknown[], Result>(
    step: (...args: Args) => Result,
    actors: Actors,
  ): (...args: Args) => Result {
    const probed = this.#probed;
    const own = probed.machine.implementations.actors;
    return (...args) => {
      probed.listener = this.#listener;
      probed.machine.implementations.actors = actors;
      try {
        return step(...args);
      } finally {
        probed.listener = undefined;
        probed.machine.implementations.actors = own;
        probed.fired.clear();
        this.#listener.log?.rest();
      }
    };
  }
}
