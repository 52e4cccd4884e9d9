import {
  Actor,
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyStateNode,
  createActor,
  type InspectionEvent,
  isMachineSnapshot,
  type Snapshot,
  type StateValue,
} from 'xstate';
import { objectsIn, saveContents, watchFields } from '../contents.js';
import { fakeActor } from '../run/fake-actor.js';
import { ASYNC, noteMissing } from '../run/missing.js';
import { type Ignored, ignoredAt, Keys } from './keys.js';
import { type ProbeSetup, Probes } from './probes.js';
import { RestartSearch, type SearchNode, type StateSpaceSetup, type Uncertainty } from './state-space.js';
import { Timers } from './timers.js';

/** The private fields of an XState actor. No other file touches these. */
interface ActorInternals {
  _snapshot: Snapshot<unknown>;
  _processingStatus: number;
  _deferred: unknown[];
  readonly _syncSnapshot?: boolean;
  readonly mailbox: { start(): void };
  observers: Set<unknown>;
  readonly eventListeners: Map<string, unknown>;
  readonly _actorScope: {
    actionExecutor(action: { readonly exec?: ((...args: unknown[]) => unknown) | undefined }): void;
  };
  _send(event: AnyEventObject): void;
}

/** The private methods of an XState actor system. */
interface SystemInternals {
  getAll(): Record<string, AnyActorRef>;
  _set(systemId: string, actor: AnyActorRef): void;
  _unregister(actor: AnyActorRef): void;
}

const RUNNING = 1;

type LiveActor = AnyActorRef & ActorInternals & { logic: unknown; readonly systemId?: string };

interface SavedActor {
  readonly actor: LiveActor;
  readonly snapshot: Snapshot<unknown>;
  readonly status: number;
  readonly observers: readonly unknown[] | undefined;
}

/** The saved state of the machine and all its actors. */
export interface SavedSystem extends SearchNode {
  /** The machine's own actor comes first. */
  readonly actors: readonly SavedActor[];
  /** Only for a machine that changes its context in place. */
  readonly restoreContents: (() => void) | undefined;
}

/** What came of one run of the machine's code. */
export interface Outcome {
  /** Null after a crash. */
  readonly to: SavedSystem | null;
  readonly error: unknown;
  readonly reached: readonly string[];
  /** Whether any machine, a child included, took a transition that does something. */
  readonly tookTransition: boolean;
}

interface SimulatorSetup extends ProbeSetup, Pick<StateSpaceSetup, 'ignored' | 'onRun'> {
  /** Hears that code has sent an event after its input was over, as a promise's callback does. It is dropped. */
  onLateEvent?(): void;
  /** Sees each new child before it has a snapshot, and may replace its logic. */
  onChild?(child: AnyActorRef): void;
}

const contextsOf = ({ actors }: Pick<SavedSystem, 'actors'>): unknown[] =>
  actors.map(({ snapshot }) => Object(snapshot).context);

/**
 * A machine running on real XState actors, which can be put back as they were at any earlier time.
 * So a search tries each input on the code that really runs, with no replay.
 */
export class Simulator {
  readonly uncertainties = new Map<string, Uncertainty>();
  readonly timers = new Timers();
  readonly keys = new Keys((value) =>
    value instanceof Actor ? `@${this.#placeOf(value as never)}` : undefined,
  );
  readonly #machine: AnyStateMachine;
  readonly #setup: SimulatorSetup;
  readonly #ignored: Ignored;
  readonly #probes: Probes;
  /** The parent of the machine, which drops what it is sent. */
  readonly #outside = createActor(fakeActor).start();
  /** The actors found so far in the system that is being saved. */
  #found: LiveActor[] = [];
  /** The actors that were restored, or have been made since. */
  #live: LiveActor[] = [];
  /** The system that inputs are being tried on, and a test that no code has changed its objects in place. */
  #watched: { readonly from: SavedSystem; isIntact(): boolean } | undefined;
  #isRunning = false;
  /** Set once the machine has been seen to change its context in place. */
  changesInPlace = false;

  constructor(machine: AnyStateMachine, setup: SimulatorSetup) {
    this.#setup = setup;
    this.#ignored = ignoredAt(setup.ignored ?? []);
    this.#probes = new Probes(setup);
    this.#machine = this.#probes.rootFrom(machine);
    Object.assign(this.#outside.system, {
      scheduler: this.timers,
      // The system would hold on to the actors of every run that was tried.
      _register: (id: string) => id,
      _relay: (source: unknown, target: LiveActor, event: AnyEventObject) => {
        if (!this.#isRunning) return setup.onLateEvent?.();
        setup.onEvent?.(event, target, source !== undefined);
        target._send(event);
      },
      _sendInspectionEvent: (report: InspectionEvent) => this.#hear(report),
    });
  }

  start(input: unknown): Outcome {
    this.restore(null);
    return this.#run(() => createActor(this.#machine, { parent: this.#outside, input }).start() as never);
  }

  /** Restores a saved system, and calls `work` on the machine there. */
  move(from: SavedSystem, work: (root: AnyActorRef) => void): Outcome {
    const root = (from.actors[0] as SavedActor).actor;
    this.restore(from);
    if (this.#watched?.from !== from) {
      this.#save(root);
      this.#watched = { from, isIntact: watchFields(this.keys.objects) };
    }
    const { isIntact } = this.#watched;
    const isAsBefore = (): boolean =>
      !this.#probes.tookTransition &&
      this.timers.pending === from.timers &&
      from.actors.every(({ actor, snapshot }) => actor._snapshot === snapshot) &&
      isIntact();
    const outcome = this.#run(
      () => {
        work(root);
        return root;
      },
      () => (isAsBefore() ? from : this.#save(root)),
    );
    if (outcome.to?.key === from.key || isIntact()) return outcome;
    this.restore(from);
    if (this.#save(root).key === from.key) return outcome;
    if (this.changesInPlace) this.#noteUncertainty('it changes an object of its context in place');
    else {
      this.changesInPlace = true;
      throw new RestartSearch();
    }
    return outcome;
  }

  /**
   * An object that two tries of one input both put into a context is a constant of the user's module. Code may compare
   * it by identity, so from then on a key tells it from an equal object.
   */
  findConstants(from: SavedSystem | undefined, first: SavedSystem, second: SavedSystem): void {
    const known = objectsIn(from ? contextsOf(from) : []);
    const again = objectsIn(contextsOf(second));
    const { constants } = this.keys;
    const { size } = constants;
    const whole = contextsOf(first);
    for (const object of objectsIn(whole))
      if (again.has(object) && !known.has(object) && !whole.includes(object)) constants.add(object);
    if (constants.size > size) throw new RestartSearch();
  }

  restore(saved: SavedSystem | null): void {
    saved?.restoreContents?.();
    const system = this.#outside.system as unknown as SystemInternals;
    for (const known of Object.values(system.getAll())) system._unregister(known);
    this.timers.pending = saved?.timers ?? [];
    this.#live = saved?.actors.slice(1).map(({ actor }) => actor) ?? [];
    for (const { actor, snapshot, status, observers } of saved?.actors ?? []) {
      actor._snapshot = snapshot;
      actor._processingStatus = status;
      actor._deferred = [];
      if (observers) actor.observers = new Set(observers);
      if (status !== RUNNING) continue;
      actor.mailbox.start();
      if (actor.systemId) system._set(actor.systemId, actor);
    }
  }

  #hear(report: InspectionEvent): void {
    const actor = report.actorRef as LiveActor;
    if (report.type === '@xstate.actor') this.#adopt(actor);
    else if (report.type === '@xstate.action' && report.action.type === 'xstate.raise')
      this.#setup.onEvent?.(Object(report.action.params).event, actor, true);
    else if (report.type === '@xstate.microstep') this.#probes.hearTaken(report._transitions);
  }

  #adopt(actor: LiveActor): void {
    if (actor._parent !== this.#outside) {
      this.#setup.onChild?.(actor);
      this.#live.push(actor);
      const logic = actor.logic as AnyStateMachine;
      if ('root' in logic) actor.logic = this.#probes.childFrom(logic);
    }
    const scope = actor._actorScope;
    const execute = scope.actionExecutor;
    const watching =
      (exec: (...args: unknown[]) => unknown) =>
      (...args: unknown[]): void => {
        const result = exec(...args);
        if (!(result instanceof Promise)) return;
        result.catch(() => {});
        noteMissing(ASYNC);
      };
    scope.actionExecutor = (action) =>
      execute(action.exec ? { ...action, exec: watching(action.exec) } : action);
  }

  #run(work: () => LiveActor, save = (root: LiveActor): SavedSystem => this.#save(root)): Outcome {
    const reached = this.#probes.begin();
    this.#isRunning = true;
    try {
      this.#setup.onRun?.(true);
      const root = work();
      const { status, error } = root._snapshot;
      if (status === 'active' && this.#live.some(isUnlisted))
        this.#noteUncertainty(
          'two of its running children have one id, or none, so that XState lists only the later',
        );
      return {
        to: status === 'error' ? null : save(root),
        error,
        reached,
        tookTransition: this.#probes.tookTransition,
      };
    } catch (error) {
      return { to: null, error, reached, tookTransition: true };
    } finally {
      this.#isRunning = false;
      this.#setup.onRun?.(false);
    }
  }

  #noteUncertainty(cause: string): void {
    this.uncertainties.set(cause, { cause, isErratic: true });
  }

  #noteOpaque(path: string, kind: string): void {
    // An `ignore` line can name only the machine's own context, and no one item of a list.
    const [field] = /^context(\.[a-z_$][\w$]*)+/i.exec(path) ?? [];
    const cause = `${field ?? 'a child or a timer'} holds ${kind}, which is not plain data`;
    this.uncertainties.set(cause, { cause, isErratic: true, ...(field && { line: `ignore ${field}` }) });
  }

  #placeOf(actor: LiveActor): number {
    if (actor === (this.#outside as unknown)) return -1;
    return this.#found.includes(actor) ? this.#found.indexOf(actor) : this.#found.push(actor) - 1;
  }

  #save(root: LiveActor): SavedSystem {
    const { keys } = this;
    const timers = this.timers.pending;
    const valuesBefore = keys.values;
    this.#found = [root];
    keys.begin();
    let key = '';
    for (const timer of timers) key += keys.of(timer);
    // An actor may be known by nothing but its system id.
    for (const known of Object.values(this.#outside.system.getAll())) key += keys.of(known);
    // The list grows during this loop, since writing an actor's key may find more actors.
    for (const actor of this.#found)
      key += `|${this.#keyOf(actor, actor === root ? this.#ignored : undefined)}`;
    for (const [path, kind] of keys.opaque) this.#noteOpaque(path, kind);
    if (keys.opaque.size > 0) keys.opaque.clear();
    const actors = this.#found.map((actor) => ({
      actor,
      snapshot: actor._snapshot,
      status: actor._processingStatus,
      observers: actor._syncSnapshot ? [...actor.observers] : undefined,
    }));
    const bytes = 1000 * actors.length + 80 * (keys.values - valuesBefore);
    const restoreContents = this.changesInPlace ? saveContents(contextsOf({ actors })) : undefined;
    return { key, snapshot: root._snapshot as AnyMachineSnapshot, actors, timers, bytes, restoreContents };
  }

  #keyOf(actor: LiveActor, ignored: Ignored | undefined): string {
    const { keys } = this;
    const snapshot = actor._snapshot;
    if (actor.observers.size + actor.eventListeners.size > Number(actor._syncSnapshot ?? false))
      this.#noteUncertainty('its code subscribes to an actor');
    const end =
      snapshot.status === 'active' ? '' : snapshot.status + keys.of(snapshot.output ?? snapshot.error);
    const name = actor === this.#found[0] ? '' : keys.of(nameOf(actor)) + keys.identityOf(actor.logic);
    if (!isMachineSnapshot(snapshot))
      return name + end + (actor.logic === fakeActor ? '' : keys.of(Object(snapshot).context));
    const { context, historyValue, children } = snapshot;
    let key = `${name}${end}${keys.of(keyOfStates(snapshot))}${keys.ofField(actor === this.#found[0] ? 'context' : actor.id, context, ignored)}`;
    for (const id of Object.keys(historyValue).sort())
      key += keys.of([id, ...idsOf(historyValue[id] ?? []).sort()]);
    for (const child of Object.values(children)) key += keys.of(child);
    return key;
  }
}

/** Whether a child machine runs on, although its parent has lost it. */
function isUnlisted(actor: LiveActor): boolean {
  const { status, children = {} } = (actor._parent as LiveActor)._snapshot as AnyMachineSnapshot;
  const runs =
    actor._processingStatus === RUNNING && actor._snapshot.status === 'active' && actor.logic !== fakeActor;
  return runs && status === 'active' && !Object.values(children).includes(actor);
}

const idsOf = (nodes: readonly AnyStateNode[]): string[] => nodes.map(({ id }) => id);

/** An id that XState made up differs from run to run, so it is left out. */
function nameOf({ id, src, systemId }: LiveActor): string {
  return [/^x:\d+$/.test(id) ? '' : id, typeof src === 'string' ? src : '', systemId].join(' ');
}

/** Adds the number of each state in a state value, in the value's order, which is that in which regions take an event. */
function addNumbers(numbers: number[], parent: AnyStateNode, value: StateValue): number[] {
  if (typeof value === 'string') numbers.push(parent.states[value]?.order ?? 0);
  else
    for (const name in value) {
      const state = parent.states[name] as AnyStateNode;
      numbers.push(state.order);
      addNumbers(numbers, state, value[name] as StateValue);
    }
  return numbers;
}

function keyOfStates({ machine, value, _nodes: active }: AnyMachineSnapshot): string {
  const numbers = addNumbers([], machine.root, value);
  // Two regions' transitions at once can leave XState in more states than its value shows.
  if (numbers.length + 1 < active.length)
    numbers.push(0, ...active.map(({ order }) => order).sort((a, b) => a - b));
  return String.fromCharCode(...numbers) + orderOfAlways(active);
}

/** XState tries the regions' `always` transitions in the order in which their states were entered. */
function orderOfAlways(active: readonly AnyStateNode[]): string {
  if (active.filter(({ always }) => always).length < 2) return '';
  const asks = (node: AnyStateNode | undefined): boolean =>
    node !== undefined && (!!node.always || asks(node.parent));
  return idsOf(
    active.filter((node) => node.type !== 'compound' && node.type !== 'parallel' && asks(node)),
  ).join();
}
