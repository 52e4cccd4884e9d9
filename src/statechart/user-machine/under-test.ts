import type { AnyStateMachine } from 'xstate';
import { branchesOf, isWithin } from '../model/structure.js';
import { type Json, plain } from '../plain.js';
import type { AnyTurn, MachineUnderTest } from '../scenario/machine-under-test.js';
import { Guesser } from './guesses.js';
import { UserMachineRun } from './run.js';
import { type UserMachine, UserMachineStateSpace } from './state-space.js';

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
  const { machine, source, lines, reload } = loaded;
  let guesser: Guesser | undefined;
  const code = (): Guesser => (guesser ??= new Guesser(machine, source));
  return {
    machine,
    createRun: (one) => new UserMachineRun(one),
    stateSpace: (setup) => new UserMachineStateSpace([loaded], setup, lines),
    freshMachine: async () => (code().hiddenState === null ? machine : (reload?.() ?? machine)),
    isSetup: (line) => line.startsWith('input '),
    isTransient: (node) =>
      branchesOf(node, null).some(
        ({ guard, target }) => !guard && target?.every((one) => !isWithin(one, node)),
      ),
    checksOf: (turn, previous) => {
      const before = new Map(fieldsOf(previous));
      const changes = fieldsOf(code().isErratic || !previous ? undefined : turn)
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
