import type { AnyStateMachine } from 'xstate';
import { actorsOf } from '../model/structure.js';
import { actionsIn, machinesIn, nodesOf } from './prepare.js';

/** A user's machine, and what its loader knows of its files. A machine given to the library has none of that. */
export interface UserMachine {
  readonly machine: AnyStateMachine;
  readonly sources?: readonly string[];
  /** The imports and globals that a `stub` line may name, those that are missing, and those of them read on loading. */
  readonly imports?: readonly string[];
  readonly missing?: readonly string[];
  readonly missingReads?: readonly string[];
  /** What its modules read as they loaded, such as randomness or the time. */
  readonly lookedAt?: readonly string[];
  /** The module variables through which its code may have state outside the snapshot. */
  hiddenState?(): readonly string[];
}

/** The names of the actors that a machine and its children declare. */
export const actorNamesIn = (machine: AnyStateMachine): string[] =>
  [...machinesIn(machine)].flatMap((one) => [
    ...Object.keys(one.implementations.actors),
    ...nodesOf(one)
      .flatMap(actorsOf)
      .flatMap(({ id, name }) => [id, name]),
    ...nodesOf(one).flatMap(({ invoke }) => invoke.map(({ src }) => String(src))),
  ]);

export const actionNamesIn = (machine: AnyStateMachine): string[] =>
  [...machinesIn(machine)].flatMap((one) => [
    ...Object.keys(one.implementations.actions),
    ...actionsIn(one).flatMap((action) =>
      typeof action === 'string' ? action : (Object(action).type ?? []),
    ),
  ]);

/** The stubs that may name a global. An action called `fetch` must not replace the global of that name. */
export function globalStubs({ machine }: UserMachine, stubs: Iterable<string>): string[] {
  const own = new Set([...actorNamesIn(machine), ...actionNamesIn(machine)]);
  return [...stubs].filter((name) => !own.has(name));
}
