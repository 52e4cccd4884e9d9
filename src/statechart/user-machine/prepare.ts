import {
  type AnyActorLogic,
  type AnyActorRef,
  type AnyStateMachine,
  fromCallback,
  fromPromise,
  fromTransition,
} from 'xstate';
import { saveContents } from '../contents.js';
import { guardsOf } from '../model/guards.js';
import { actorsOf, definitionsOf, statesBelow } from '../model/structure.js';
import { fakeActor } from '../run/fake-actor.js';
import { noteMissing } from '../run/missing.js';

// Decides which of a user's code runs, for a scenario and a search alike.

export interface RunSetup {
  /** Whether invoked machines and reducers run. Otherwise only spawned machines do, and a scenario ends the rest. */
  readonly runsChildren: boolean;
  readonly stubs: ReadonlySet<string>;
}

/** `other` is an observable, or logic of the user's own. */
export type ActorKind = 'machine' | 'reducer' | 'promise' | 'callback' | 'other';

/** Takes the place of an actor that the machine names and has no code for. */
export const MISSING_ACTOR: AnyActorLogic = { ...fakeActor };

/** Logic does not say what made it, but all that one creator makes has the same code. */
const KINDS = new Map<string, ActorKind>([
  [String(fromTransition(() => null, null).transition), 'reducer'],
  [String(fromPromise(async () => {}).transition), 'promise'],
  [String(fromCallback(() => {}).transition), 'callback'],
]);

export const isMachine = (logic: unknown): logic is AnyStateMachine => 'root' in Object(logic);

function kindOf(logic: AnyActorLogic): ActorKind {
  if (logic === MISSING_ACTOR) return 'promise';
  return isMachine(logic) ? 'machine' : (KINDS.get(String(logic.transition)) ?? 'other');
}

export const nodesOf = ({ root }: AnyStateMachine): AnyStateMachine['root'][] => [root, ...statesBelow(root)];

/** The actions that a machine's states and transitions list. */
export const actionsIn = (machine: AnyStateMachine): unknown[] =>
  nodesOf(machine).flatMap((node) => [
    ...node.entry,
    ...node.exit,
    ...definitionsOf(node).flatMap(({ actions }) => actions),
  ]);

export const logicOf = (actor: AnyActorRef): AnyActorLogic => Reflect.get(actor, 'logic');

/** A machine, and all that it names or invokes, at any depth. One that is spawned inline shows only in a run. */
export function machinesIn(machine: AnyStateMachine): Set<AnyStateMachine> {
  const machines = new Set([machine]);
  for (const one of machines) {
    const invoked = nodesOf(one).flatMap(({ config }) => [config.invoke ?? []].flat().map(({ src }) => src));
    for (const logic of [...Object.values(one.implementations.actors), ...invoked])
      if (isMachine(logic)) machines.add(logic);
  }
  return machines;
}

const invocations = new WeakMap<object, { names: Map<string, string>; sources: Set<unknown> }>();

function invocationsAround(actor: AnyActorRef): { names: Map<string, string>; sources: Set<unknown> } {
  const parent = actor._parent && logicOf(actor._parent);
  if (!isMachine(parent)) return { names: new Map(), sources: new Set() };
  const found = invocations.get(parent) ?? {
    names: new Map(
      nodesOf(parent)
        .flatMap(actorsOf)
        .map(({ id, name }) => [id, name]),
    ),
    sources: new Set(nodesOf(parent).flatMap(({ invoke }) => invoke.map(({ src }) => src))),
  };
  invocations.set(parent, found);
  return found;
}

/** What the user's code calls an actor: its invocation's name, its id and its source. */
export function declaredNames(actor: AnyActorRef): string[] {
  const { id, src } = actor;
  const names = [invocationsAround(actor).names.get(id), !/^x:\d+$/.test(id) && id, src];
  return [...new Set(names)].filter((name) => typeof name === 'string');
}

const withoutCode = (name: string) => (): never => {
  noteMissing(`the guard ${name}`);
  throw new Error('It has no code. Give it some in setup({ guards }), in a .ts or .js file.');
};

const copies = new WeakMap<AnyStateMachine, Map<string, AnyStateMachine>>();

/** A copy of a machine in which stubbed actions do nothing, and every guard and invoked actor has some code. */
export function prepared(machine: AnyStateMachine, stubs: ReadonlySet<string>): AnyStateMachine {
  const key = [...stubs].join(' ');
  const known = copies.get(machine) ?? new Map<string, AnyStateMachine>();
  const { actions, actors, guards } = machine.implementations;
  const given = <Value>(names: Iterable<unknown>, make: (name: string) => Value): Record<string, Value> =>
    Object.fromEntries([...names].flatMap((name) => (typeof name === 'string' ? [[name, make(name)]] : [])));
  const sources = (): unknown[] => nodesOf(machine).flatMap(({ invoke }) => invoke.map(({ src }) => src));
  const copy =
    known.get(key) ??
    machine.provide({
      actions: { ...actions, ...given(stubs, () => () => {}) },
      actors: { ...given([...sources(), ...stubs], () => MISSING_ACTOR), ...actors },
      guards: { ...given(guardsOf(machine).keys(), withoutCode), ...guards },
    });
  copies.set(machine, known.set(key, copy));
  return copy;
}

const replaced = new WeakMap<AnyActorRef, ActorKind>();

/** For a fake, the kind of actor that it replaced. A stubbed machine or reducer counts as a promise. */
export const fakedKindOf = (actor: AnyActorRef): ActorKind | undefined => replaced.get(actor);

/** Whether an actor that has just been created is to be a fake. */
export function isFaked(actor: AnyActorRef, { runsChildren, stubs }: RunSetup): boolean {
  const kind = kindOf(logicOf(actor));
  if (declaredNames(actor).some((name) => stubs.has(name))) return true;
  if (runsChildren) return kind !== 'machine' && kind !== 'reducer';
  return (
    typeof actor.src === 'string' && (kind !== 'machine' || invocationsAround(actor).sources.has(actor.src))
  );
}

/** Gives a new child its logic. XState announces an actor before it first asks that logic for anything. */
export function prepareChild(actor: AnyActorRef, setup: RunSetup): void {
  const logic = logicOf(actor);
  if (isFaked(actor, setup)) {
    const kind = kindOf(logic);
    const isStubbed = declaredNames(actor).some((name) => setup.stubs.has(name));
    replaced.set(actor, isStubbed && (kind === 'machine' || kind === 'reducer') ? 'promise' : kind);
    Reflect.set(actor, 'logic', fakeActor);
  } else if (isMachine(logic)) Reflect.set(actor, 'logic', prepared(logic, setup.stubs));
}

const firstContents = new WeakMap<object, () => void>();

/** Undoes what earlier runs have changed in place, in each context that is written as an object. */
export function resetContexts(machine: AnyStateMachine): void {
  for (const { config } of machinesIn(machine)) {
    const { context } = config;
    if (typeof context !== 'object' || context === null) continue;
    if (firstContents.has(context)) firstContents.get(context)?.();
    else firstContents.set(context, saveContents([context]));
  }
}
