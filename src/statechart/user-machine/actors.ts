import { type AnyActorRef, type AnyEventObject, type AnyMachineSnapshot, isMachineSnapshot } from 'xstate';
import { leavesOf, pathOf } from '../model/structure.js';
import { END } from '../run/fake-actor.js';
import { fits, type ParsedLine } from './lines.js';
import { type ActorKind, declaredNames, fakedKindOf, isMachine, logicOf, nodesOf } from './prepare.js';

// Names the actors and the timers of a running system, as scenarios and claims call them.

export interface RunningActor {
  readonly ref: AnyActorRef;
  /** The snapshot of the machine that it belongs to. */
  readonly owner: AnyMachineSnapshot;
  /** The names that a line may use for it. There is at least one, and no other actor has any of them. */
  readonly names: readonly string[];
  /** What it replaced, if it is a fake. */
  readonly faked: ActorKind | undefined;
}

function actorsBelow(owner: AnyMachineSnapshot): RunningActor[] {
  return Object.values<AnyActorRef | undefined>(owner.children).flatMap((ref) => {
    const snapshot: unknown = ref?.getSnapshot();
    if (!ref || Object(snapshot).status !== 'active') return [];
    const actor = { ref, owner, names: declaredNames(ref), faked: fakedKindOf(ref) };
    return [actor, ...(isMachineSnapshot(snapshot) ? actorsBelow(snapshot) : [])];
  });
}

/** Leaves each actor the names that no other has. Those that have none are numbered, as in `worker#2`. */
function withOwnNames(actors: readonly RunningActor[], root: AnyMachineSnapshot): RunningActor[] {
  // The machine's own actors keep their names, even if a child machine uses the same ones.
  const isRival = (other: RunningActor, { ref, owner }: RunningActor): boolean =>
    other.ref !== ref && (owner !== root || other.owner === root);
  return actors.map((actor) => {
    const names = actor.names.filter(
      (name) => !actors.some((other) => isRival(other, actor) && other.names.includes(name)),
    );
    const alike = actors.filter((other) => other.names[0] === actor.names[0]);
    const numbered = `${actor.names[0] ?? 'actor'}#${alike.indexOf(actor) + 1}`;
    return { ...actor, names: names.length > 0 ? names : [numbered] };
  });
}

/** The fakes that wait to be ended, at any depth. */
export const waitingActors = (root: AnyMachineSnapshot): RunningActor[] =>
  withOwnNames(
    actorsBelow(root).filter(({ faked }) => faked),
    root,
  );

/** The children that really run, at any depth. */
export const runningChildren = (root: AnyMachineSnapshot): RunningActor[] =>
  withOwnNames(
    actorsBelow(root).filter(({ faked }) => !faked),
    root,
  );

/** The active states of each running child machine, by its name. */
export function childStatesOf(root: AnyMachineSnapshot): Record<string, string[]> {
  const entries = runningChildren(root).flatMap(({ ref, names }) => {
    const snapshot: unknown = ref.getSnapshot();
    return isMachineSnapshot(snapshot) ? [[names[0], leavesOf(snapshot)]] : [];
  });
  return Object.fromEntries(entries);
}

/** Whether its own machine has a transition for this actor's failure. Otherwise that machine fails with it. */
export function isFailureHandled({ id, _parent }: AnyActorRef): boolean {
  const { _nodes = [] }: Partial<AnyMachineSnapshot> = _parent?.getSnapshot() ?? {};
  return _nodes.some(({ transitions }) =>
    [...transitions.keys()].some((event) => fits(`xstate.error.actor.${id}`, event)),
  );
}

/** Whether this actor's failure would stop every machine above it. */
export const isFailureFatal = (actor: AnyActorRef): boolean =>
  !actor._parent || (!isFailureHandled(actor) && isFailureFatal(actor._parent));

/** The event that ends a fake actor as a `resolve`, `reject` or `throw` line says. */
export function endingOf({ verb }: ParsedLine, value: unknown): AnyEventObject {
  if (verb === 'resolve') return { type: END, ending: { status: 'done', output: value } };
  const error =
    verb === 'throw' ? new Error(String(value ?? '')) : (value ?? new Error('The scenario rejected it.'));
  return { type: END, ending: { status: 'error', error } };
}

export interface TimerOrigin {
  readonly source: AnyActorRef;
  readonly event: AnyEventObject;
}

function timerName({ source, event }: TimerOrigin): string {
  const logic = logicOf(source);
  const state =
    isMachine(logic) && nodesOf(logic).find((node) => node.after.some((one) => one.eventType === event.type));
  const own = state ? pathOf(state) || state.key : event.type;
  // The machine itself has a parent too, which stands for the outside.
  return source._parent?._parent ? `${declaredNames(source)[0] ?? 'actor'}: ${own}` : own;
}

/** Names timers that are due together, each by the state whose `after` set it, or else by its event. */
export function timerNames(timers: readonly TimerOrigin[]): string[] {
  const names = timers.map(timerName);
  return names.map((name, at) => {
    const earlier = names.slice(0, at).filter((other) => other === name).length;
    return earlier > 0 ? `${name}#${earlier + 1}` : name;
  });
}
