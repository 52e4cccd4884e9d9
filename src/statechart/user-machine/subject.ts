import type { AnyStateMachine } from 'xstate';
import { branchesOf, isWithin } from '../model/structure.js';
import { type Json, plain } from '../plain.js';
import type { AnyTurn, Subject } from '../scenario/subject.js';
import { Guesser } from './guesses.js';
import { type ForeignMachine, ForeignSpace } from './space.js';
import { ForeignStage } from './stage.js';

export interface LoadedMachine extends ForeignMachine {
  /** Scenario lines for a search to try, beside its own guesses. */
  readonly lines?: readonly string[];
  /** Loads the machine again, with its modules' variables as they first were. */
  reload?(): Promise<AnyStateMachine>;
}

const fieldsOf = (turn: AnyTurn | undefined): [string, Json][] =>
  Object.entries(Object(plain(turn?.snapshot.context)));

/** Any machine, driven by its own events. */
export function foreignSubject(loaded: LoadedMachine): Subject {
  const { machine, source, lines, reload } = loaded;
  let guesser: Guesser | undefined;
  const code = (): Guesser => (guesser ??= new Guesser(machine, source));
  return {
    machine,
    stage: (one) => new ForeignStage(one),
    space: (setup) => new ForeignSpace([loaded], setup, lines),
    freshMachine: async () => (code().hiddenState === null ? machine : (reload?.() ?? machine)),
    isSetup: (line) => line.startsWith('input '),
    movesOn: (node) =>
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
