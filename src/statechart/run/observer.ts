import type { AnyMachineSnapshot, AnyStateMachine, InspectionEvent } from 'xstate';
import { leavesOf, type Transition } from '../model/structure.js';
import { type Microstep, MicrostepLog } from './microsteps.js';
import { ProbedMachine, type RunLog } from './probes.js';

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

export interface ObserverOptions {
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
  readonly #runLog: RunLog;

  constructor(original: AnyStateMachine, { traces = true, actors }: ObserverOptions) {
    const made = traces ? copies.traced : copies.plain;
    const probed = made.get(original) ?? new ProbedMachine(original, traces);
    made.set(original, probed);
    this.#probed = probed;
    this.#all = [...probed.transitions.values()];
    this.#runLog = { entered: [], log: traces ? new MicrostepLog() : undefined };
    this.inspect = traces ? (report) => this.#note(report) : undefined;
    const { machine } = probed;
    const plugged = { ...original.implementations.actors, ...actors };
    this.logic = Object.assign(Object.create(machine), {
      transition: this.#connected(machine.transition, plugged),
      getInitialSnapshot: this.#connected(machine.getInitialSnapshot, plugged),
    });
  }

  /** What has happened since the last call. */
  take(snapshot: AnyMachineSnapshot): Observed {
    return {
      states: leavesOf(snapshot),
      entered: this.#runLog.entered.splice(0),
      microsteps: this.#runLog.log?.take() ?? [],
      transitions: this.#all,
    };
  }

  #note(report: InspectionEvent): void {
    const { machine, fired, transitions } = this.#probed;
    if (report.type !== '@xstate.microstep' || Reflect.get(report.snapshot, 'machine') !== machine) return;
    const selected = report._transitions;
    const taken = [...new Set(selected)].filter((one) => fired.has(one) || one.actions.length === 0);
    fired.clear();
    this.#runLog.log?.report(
      selected[0]?.eventType === '' ? null : report.event.type,
      taken.flatMap((definition) => transitions.get(definition) ?? []),
    );
  }

  /** Connects the shared copy of the machine to this run, for the length of one step. */
  #connected<Args extends unknown[], Result>(
    step: (...args: Args) => Result,
    actors: Actors,
  ): (...args: Args) => Result {
    const probed = this.#probed;
    const own = probed.machine.implementations.actors;
    return (...args) => {
      probed.runLog = this.#runLog;
      probed.machine.implementations.actors = actors;
      try {
        return step(...args);
      } finally {
        probed.runLog = undefined;
        probed.machine.implementations.actors = own;
        probed.fired.clear();
        this.#runLog.log?.rest();
      }
    };
  }
}
