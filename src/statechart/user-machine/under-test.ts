import type { AnyStateMachine } from 'xstate';
import { branchesOf, isWithin } from '../model/structure.js';
import { type Json, plain } from '../plain.js';
import type { AnyTurn, MachineUnderTest } from '../scenario/machine-under-test.js';
import { childStatesOf } from './actors.js';
import { UserMachineRun } from './run.js';
import { UserMachineStateSpace } from './state-space.js';
import type { UserMachine } from './user-machine.js';

export interface LoadedMachine extends UserMachine {
  /** Scenario lines for a search to try, beside its own guesses. */
  readonly lines?: readonly string[];
  /** Loads the machine again, with its module variables reset. */
  reload?(): Promise<AnyStateMachine>;
}

const fieldsOf = (turn: AnyTurn | undefined): [string, Json][] =>
  Object.entries(Object(plain(turn?.snapshot.context)));

/** Makes any machine testable, by driving it with its own events. */
export function machineUnderTest(loaded: LoadedMachine): MachineUnderTest {
  const { machine, lines, reload, hiddenState } = loaded;
  const hasHiddenState = (): boolean => Boolean(hiddenState?.().length);
  // A context that depends on chance or the time would differ in a replay, so a scenario does not check it.
  let hasLookedOutside = Boolean(loaded.lookedAt?.length);
  const onLook = (): void => {
    hasLookedOutside = true;
  };
  return {
    machine,
    isPartial: Boolean(loaded.missingReads?.length),
    createRun: (one) => new UserMachineRun({ ...loaded, machine: one }, onLook),
    stateSpace: (setup) => new UserMachineStateSpace([loaded], setup, lines),
    freshMachine: async () => (hasHiddenState() && reload ? reload() : machine),
    childStatesOf: ({ snapshot }) => childStatesOf(snapshot),
    isSetup: (line) => /^(input|stub) /.test(line),
    isTransient: (node) =>
      branchesOf(node, null).some(
        ({ guard, target }) => !guard && target?.every((one) => !isWithin(one, node)),
      ),
    checksOf: (turn, previous) => {
      const before = new Map(fieldsOf(previous));
      const changes = fieldsOf(hasLookedOutside || hasHiddenState() || !previous ? undefined : turn)
        .map(([key, value]) => [key, JSON.stringify(value)] as const)
        .filter(
          ([key, json]) =>
            /^[\w$-]+$/.test(key) && json !== JSON.stringify(before.get(key)) && json.length < 200,
        );
      return [
        ...(turn.states.length > 0
          ? turn.states.map((state) => `state ${state}`)
          : [`expect status "${turn.snapshot.status}"`]),
        ...changes.map(([key, json]) => `expect context.${key} ${json}`),
      ];
    },
  };
}
