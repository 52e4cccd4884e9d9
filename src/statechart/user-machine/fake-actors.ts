import {
  type AnyActorLogic,
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  enqueueActions,
  isMachineSnapshot,
} from 'xstate';
import { madeFrom } from '../load/missing/config.js';
import { guardsOf } from '../model/guards.js';
import { actorsOf, statesBelow } from '../model/structure.js';
import { variantOf } from '../model/variant.js';
import { END, fakeActor } from '../run/fake-actor.js';
import { useStandIn } from '../run/stand-in-usage.js';

function withoutCode(): never {
  throw new Error('It has no code. Give it some in setup({ guards }), in a .ts or .js file.');
}

/** Stops any run that enters a state whose config was affected by the stand-in for a missing import. */
function barredIfUnsure(config: object): object {
  const origin = madeFrom(config);
  // Unlike a plain action, `enqueueActions` runs before any action that follows.
  return origin ? { ...config, entry: enqueueActions(() => useStandIn(origin)) } : config;
}

const made = new WeakMap<AnyStateMachine, AnyStateMachine>();

/** Copies a machine, and those that it spawns by name, with a fake for each actor that they invoke. */
export function withFakeActors(machine: AnyStateMachine): AnyStateMachine {
  const known = made.get(machine);
  if (known) return known;
  const actors: Record<string, AnyActorLogic> = {};
  const invoked = [machine.root, ...statesBelow(machine.root)].flatMap(({ invoke }) => invoke);
  const missing = [...guardsOf(machine).keys()].flatMap((name) =>
    typeof name === 'string' ? [[name, withoutCode]] : [],
  );
  const variant = variantOf(
    machine,
    { src: (src) => (typeof src === 'string' ? src : fakeActor) },
    {
      actors,
      guards: { ...Object.fromEntries(missing), ...machine.implementations.guards },
    },
    barredIfUnsure,
  );
  made.set(machine, variant);
  for (const [name, logic] of Object.entries(machine.implementations.actors))
    actors[name] = 'root' in Object(logic) ? withFakeActors(logic as AnyStateMachine) : fakeActor;
  for (const { src } of invoked) actors[String(src)] = fakeActor;
  return variant;
}

export interface WaitingActor {
  readonly ref: AnyActorRef;
  /** The snapshot of the machine that it belongs to. */
  readonly owner: AnyMachineSnapshot;
  /** The names that a scenario may use for it. No other actor has the first. */
  readonly names: readonly string[];
}

function fakeActorsOf(owner: AnyMachineSnapshot): WaitingActor[] {
  const invoked = owner._nodes.flatMap(actorsOf);
  return Object.entries<AnyActorRef | undefined>(owner.children).flatMap(([id, ref]) => {
    const snapshot: unknown = ref?.getSnapshot();
    if (!ref || Object(snapshot).status !== 'active') return [];
    if (isMachineSnapshot(snapshot)) return fakeActorsOf(snapshot);
    if (Reflect.get(ref, 'logic') !== fakeActor) return [];
    const ownId = /^x:\d+$/.test(id) ? [] : [id];
    const source = typeof ref.src === 'string' ? [ref.src] : [];
    return {
      ref,
      owner,
      names: [...invoked.filter((one) => one.id === id).map(({ name }) => name), ...ownId, ...source],
    };
  });
}

/** The fake actors that are still running, in the machine and in the machines that it has spawned. */
export function waitingActors(snapshot: AnyMachineSnapshot): WaitingActor[] {
  const waiting = fakeActorsOf(snapshot);
  // The machine's own actors keep their names, even if a child machine uses the same ones.
  const isRival = (other: WaitingActor, { ref, owner }: WaitingActor): boolean =>
    other.ref !== ref && (owner !== snapshot || other.owner === snapshot);
  return waiting.map((actor) => ({
    ...actor,
    names: actor.names.filter(
      (name) => !waiting.some((other) => isRival(other, actor) && other.names.includes(name)),
    ),
  }));
}

/** Whether a transition handles this actor's failure. An unhandled failure would end the machine. */
export function mayFail({ ref, owner }: WaitingActor): boolean {
  const events = owner._nodes.flatMap((node) => [...node.transitions.keys()]);
  const failure = `xstate.error.actor.${ref.id}`;
  return events.some(
    (event) => event === failure || (event.endsWith('*') && failure.startsWith(event.slice(0, -1))),
  );
}

export const REJECTED = 'The scenario rejected it.';

/** The event that ends a fake actor as a `resolve` or `reject` line says. */
export function endingOf(verb: string, value: unknown): AnyEventObject {
  const error = verb === 'reject' && (value ?? new Error(REJECTED));
  return {
    type: END,
    ending: verb === 'resolve' ? { status: 'done', output: value } : { status: 'error', error },
  };
}
