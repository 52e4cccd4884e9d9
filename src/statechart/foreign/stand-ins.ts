import {
  type AnyActorLogic,
  type AnyActorRef,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  createActor,
  type Snapshot,
} from 'xstate';
import { guardsOf } from '../guards.js';
import { actorsOf, statesBelow } from '../structure.js';
import { variantOf } from '../variant.js';

export const END = 'xstate.standIn.end';

/** An actor that does nothing until it is sent `END`, with the snapshot to end in. */
const standIn: AnyActorLogic = {
  getInitialSnapshot: () => ({ status: 'active', context: {} }),
  transition: (snapshot: Snapshot<unknown>, { type, ending }) => (type === END ? ending : snapshot),
  getPersistedSnapshot: (snapshot: Snapshot<unknown>) => snapshot,
};

/** A machine that is run alone has no parent, so what it sends there goes to a stand-in. */
function withoutParent<Action>(action: Action): Action {
  if (Reflect.get(Object(action), 'to') !== '#_parent') return action;
  const parent = createActor(standIn).start();
  return Object.assign(() => {}, action, { to: ({ self }: { self: AnyActorRef }) => self._parent ?? parent });
}

function withoutCode(): never {
  throw new Error('It has no code. Give it some in setup({ guards }), in a .ts or .js file.');
}

const made = new WeakMap<AnyStateMachine, AnyStateMachine>();

/** The machine with a stand-in for each actor that it invokes. A machine that it spawns by name is treated alike. */
export function withStandIns(machine: AnyStateMachine): AnyStateMachine {
  const known = made.get(machine);
  if (known) return known;
  const actors: Record<string, AnyActorLogic> = {};
  const invoked = [machine.root, ...statesBelow(machine.root)].flatMap(({ invoke }) => invoke);
  const actions = Object.entries(machine.implementations.actions).map(([name, one]) => [
    name,
    withoutParent(one),
  ]);
  const missing = [...guardsOf(machine).keys()].flatMap((name) =>
    typeof name === 'string' ? [[name, withoutCode]] : [],
  );
  const variant = variantOf(
    machine,
    { src: (src) => (typeof src === 'string' ? src : standIn), action: withoutParent },
    {
      actors,
      actions: Object.fromEntries(actions),
      guards: { ...Object.fromEntries(missing), ...machine.implementations.guards },
    },
  );
  made.set(machine, variant);
  for (const [name, logic] of Object.entries(machine.implementations.actors))
    actors[name] = 'root' in Object(logic) ? withStandIns(logic as AnyStateMachine) : standIn;
  for (const { src } of invoked) actors[String(src)] = standIn;
  return variant;
}

export interface WaitingActor {
  readonly ref: AnyActorRef;
  /** What a scenario may call it. The first fits no other. */
  readonly names: readonly string[];
}

/** The stand-ins that have not been ended. */
export function waitingActors(snapshot: AnyMachineSnapshot): WaitingActor[] {
  const invoked = snapshot._nodes.flatMap(actorsOf);
  const waiting = Object.entries<AnyActorRef | undefined>(snapshot.children).flatMap(([id, ref]) => {
    if (!ref || Reflect.get(ref, 'logic') !== standIn || ref.getSnapshot().status !== 'active') return [];
    const name =
      invoked.find((actor) => actor.id === id)?.name ?? (/^x:\d+$/.test(id) ? String(ref.src) : id);
    return { ref, names: [name, id, ...(typeof ref.src === 'string' ? [ref.src] : [])] };
  });
  return waiting.map(({ ref, names }) => ({
    ref,
    names: names.filter((name) => !waiting.some((other) => other.ref !== ref && other.names.includes(name))),
  }));
}
