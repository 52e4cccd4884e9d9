import {
  Actor,
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyStateNode,
  createActor,
  enqueueActions,
  isMachineSnapshot,
  type Snapshot,
} from 'xstate';
import { definitionsOf, describe, pathOf, statesBelow } from '../model/structure.js';
import { copyOf } from '../plain.js';
import { fakeActor } from '../run/fake-actor.js';
import { MOST_MICROSTEPS } from '../run/microsteps.js';
import { listenToEnvironment } from './environment.js';
import { type Ignored, ignoredAt, Keys } from './keys.js';
import { RestartSearch, type SearchNode, type StateSpaceSetup, type Uncertainty } from './state-space.js';
import { type DelayedEvent, Timers } from './timers.js';

/** The private fields of an XState actor. No other file touches these. */
interface ActorInternals {
  _snapshot: Snapshot<unknown>;
  _processingStatus: number;
  _deferred: unknown[];
  readonly _syncSnapshot?: boolean;
  readonly mailbox: { start(): void };
  observers: Set<unknown>;
  readonly eventListeners: Map<string, unknown>;
  _send(event: AnyEventObject): void;
  _stop(): void;
}

/** The private methods of an XState actor system. */
interface SystemInternals {
  getAll(): Record<string, AnyActorRef>;
  _set(systemId: string, actor: AnyActorRef): void;
  _unregister(actor: AnyActorRef): void;
}

const RUNNING = 1;

type LiveActor = AnyActorRef & ActorInternals & { readonly logic: unknown; readonly systemId?: string };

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
  readonly timers: readonly DelayedEvent[];
}

/** What came of one run of the machine's code. */
export interface Outcome {
  /** Null after a crash. */
  readonly to: SavedSystem | null;
  readonly error: unknown;
  readonly reached: readonly string[];
}

interface SimulatorSetup extends Pick<StateSpaceSetup, 'ignored' | 'onRun'> {
  /** Sees the event that starts the machine, and each later one on its way to an actor. */
  onEvent?(event: AnyEventObject): void;
  /** The logic of actors that are not machines, but keep all their state in their snapshot and timers. */
  readonly restorable?: readonly unknown[];
}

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
  /** The parent of the machine, which drops what it is sent. */
  readonly #outside = createActor(fakeActor).start();
  /** The actors found so far in the system that is being saved. */
  #found: LiveActor[] = [];
  #reached: string[] = [];
  #transitions = 0;
  /** Set once the machine has been seen to change its context in place. */
  #copiesContext = false;

  constructor(machine: AnyStateMachine, setup: SimulatorSetup) {
    this.#setup = setup;
    this.#ignored = ignoredAt(setup.ignored ?? []);
    this.#machine = this.#probed(machine);
    Object.assign(this.#outside.system, {
      scheduler: this.timers,
      // The system would hold on to the actors of every run that was tried.
      _register: (id: string) => id,
      _relay: (_: unknown, target: ActorInternals, event: AnyEventObject) => {
        setup.onEvent?.(event);
        target._send(event);
      },
    });
  }

  start(input: unknown): Outcome {
    this.restore(null);
    return this.#run(() => createActor(this.#machine, { parent: this.#outside, input }).start() as never);
  }

  /** Restores a saved system, and calls `work` on the machine there. */
  move(from: SavedSystem, work: (root: AnyActorRef) => void): Outcome {
    const root = (from.actors[0] as SavedActor).actor;
    this.restore(from, this.#copiesContext);
    const outcome = this.#run(() => {
      work(root);
      return root;
    });
    if (outcome.to?.key === from.key) return outcome;
    this.restore(from);
    if (this.#save(root).key === from.key) return outcome;
    if (this.#copiesContext) this.#noteUncertainty('it changes an object of its context in place');
    else {
      this.#copiesContext = true;
      throw new RestartSearch();
    }
    return outcome;
  }

  restore(saved: SavedSystem | null, copiesContext = false): void {
    const system = this.#outside.system as unknown as SystemInternals;
    for (const known of Object.values(system.getAll())) system._unregister(known);
    this.timers.pending = saved?.timers ?? [];
    for (const { actor, snapshot, status, observers } of saved?.actors ?? []) {
      const isCopied = copiesContext && 'context' in snapshot;
      actor._snapshot = isCopied
        ? Object.assign({}, snapshot, { context: copyOf(snapshot.context) })
        : snapshot;
      actor._processingStatus = status;
      actor._deferred = [];
      if (observers) actor.observers = new Set(observers);
      if (status !== RUNNING) continue;
      actor.mailbox.start();
      if (actor.systemId) system._set(actor.systemId, actor);
    }
  }

  /** A copy that notes each state that it enters and each transition that it takes. */
  #probed(original: AnyStateMachine): AnyStateMachine {
    const machine = original.provide({});
    const maxIterations = Math.min(machine.options.maxIterations ?? MOST_MICROSTEPS, MOST_MICROSTEPS);
    machine.options = { ...machine.options, maxIterations };
    machine.root.entry.unshift(enqueueActions(({ event }) => this.#setup.onEvent?.(event)));
    for (const node of [machine.root, ...statesBelow(machine.root)]) {
      const path = pathOf(node);
      if (node.parent) node.entry.unshift(() => this.#reached.push(path));
      for (const definition of definitionsOf(node)) {
        const histories = definition.target?.filter(({ type }) => type === 'history').map(pathOf) ?? [];
        const parts = [describe(definition).id, ...histories];
        definition.actions = [() => this.#take(parts), ...definition.actions];
      }
    }
    return machine;
  }

  #take(parts: readonly string[]): void {
    this.#reached.push(...parts);
    if (++this.#transitions > 10 * MOST_MICROSTEPS) throw new Error('The machine loops for ever.');
  }

  #run(work: () => LiveActor): Outcome {
    const reached: string[] = [];
    this.#reached = reached;
    this.#transitions = 0;
    try {
      this.#setup.onRun?.(true);
      listenToEnvironment(this.#onEnvironment);
      const root = work();
      const { status, error } = root._snapshot;
      return { to: status === 'error' ? null : this.#save(root), error, reached };
    } catch (error) {
      return { to: null, error, reached };
    } finally {
      listenToEnvironment(undefined);
      this.#setup.onRun?.(false);
    }
  }

  readonly #onEnvironment = (what: string): void => this.#noteUncertainty(`its code looks at ${what}`);

  #noteUncertainty(cause: string): void {
    this.uncertainties.set(cause, { cause, isErratic: true });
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
    if (keys.hasMetOpaque) this.#noteUncertainty('its context holds more than plain data');
    const actors = this.#found.map((actor) => ({
      actor,
      snapshot: actor._snapshot,
      status: actor._processingStatus,
      observers: actor._syncSnapshot ? [...actor.observers] : undefined,
    }));
    const bytes = 1000 * actors.length + 80 * (keys.values - valuesBefore);
    return { key, snapshot: root._snapshot as AnyMachineSnapshot, actors, timers, bytes };
  }

  #keyOf(actor: LiveActor, ignored: Ignored | undefined): string {
    const { keys } = this;
    const snapshot = actor._snapshot;
    if (actor.observers.size + actor.eventListeners.size > Number(actor._syncSnapshot ?? false))
      this.#noteUncertainty('its code subscribes to an actor');
    const end =
      snapshot.status === 'active' ? '' : snapshot.status + keys.of(snapshot.output ?? snapshot.error);
    const name = actor === this.#found[0] ? '' : keys.of(nameOf(actor)) + keys.identityOf(actor.logic);
    if (!isMachineSnapshot(snapshot)) {
      if (actor.logic !== fakeActor && !this.#setup.restorable?.includes(actor.logic)) {
        this.#noteUncertainty(
          'it spawns an actor that runs by itself, and is not named in setup({ actors })',
        );
        actor._stop();
      }
      return name + end;
    }
    const { value, context, historyValue, children, _nodes } = snapshot;
    let key = `${name}${end}${keys.of(value)}${keys.of(context, ignored)}`;
    for (const id of Object.keys(historyValue).sort())
      key += keys.of([id, ...idsOf(historyValue[id] ?? []).sort()]);
    for (const child of Object.values(children)) key += keys.of(child);
    if (typeof value === 'string') return key;
    // Two regions' transitions at once can leave XState in more states than its value shows.
    const active = _nodes.map(({ order }) => order).sort((a, b) => a - b);
    return key + keys.of(`${active} ${orderOfAlways(_nodes)}`);
  }
}

const idsOf = (nodes: readonly AnyStateNode[]): string[] => nodes.map(({ id }) => id);

/** An id that XState made up differs from run to run, so it is left out. */
function nameOf({ id, src, systemId }: LiveActor): string {
  return [/^x:\d+$/.test(id) ? '' : id, typeof src === 'string' ? src : '', systemId].join(' ');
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
