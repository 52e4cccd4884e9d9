import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { isData, type Json, plain } from '../plain.js';
import type { AnyTurn, Explorer, Subject } from '../scenario/subject.js';
import { branchesOf, isWithin } from '../structure.js';
import { Guesser } from './guesses.js';
import { readSaid } from './lines.js';
import { ForeignStage } from './stage.js';
import { waitingActors } from './stand-ins.js';
import { ForeignTrial } from './trial.js';

export interface Hints {
  /** The text of the machine's module. */
  readonly source?: string;
  /** Scenario lines for a search to try, beside its own guesses. */
  readonly lines?: readonly string[];
}

/** The events that these states listen for. */
function eventsHeard(nodes: readonly AnyStateNode[]): string[] {
  return [
    ...new Set(nodes.toSorted((a, b) => a.order - b.order).flatMap((node) => [...node.transitions.keys()])),
  ];
}

/** The events that can be sent in these states. A wildcard is given a name that fits it. */
export function eventsOffered(nodes: readonly AnyStateNode[]): string[] {
  return eventsHeard(nodes)
    .filter((event) => !/^xstate\.(done|error|after)\./.test(event))
    .map((event) => event.replace(/\*$/, 'other'));
}

const fieldsOf = (turn: AnyTurn | undefined): [string, Json][] =>
  Object.entries(Object(plain(turn?.snapshot.context)));

function explorerOf(machine: AnyStateMachine, { source, lines = [] }: Hints): Explorer {
  const guesser = new Guesser(machine, source);
  const hints = lines.map((line) => ({ line, ...readSaid(line) }));
  const hinted = (verb: string, ...names: readonly string[]): string[] =>
    hints.filter((hint) => hint.verb === verb && names.includes(hint.name)).map(({ line }) => line);
  const inputs = hinted('input', '');
  let hasGuessed = false;
  let isOpaque = false;
  return {
    openings: inputs.length > 0 ? inputs.map((line) => [line]) : [[]],
    prunes: false,
    trial: () =>
      new ForeignTrial(machine, guesser, () => {
        hasGuessed = true;
      }),
    moves: (turn) => [
      ...hints.filter(({ verb }) => verb === 'wait').map(({ line }) => line),
      ...eventsOffered(turn.snapshot._nodes).flatMap((event) => [...hinted('>', event), `> ${event}`]),
      ...waitingActors(turn.snapshot).flatMap(({ ref, names }) => {
        // An error that no transition takes would end the machine.
        const mayFail = eventsHeard(turn.snapshot._nodes).some(
          (event) => event === `xstate.error.actor.${ref.id}` || event.endsWith('*'),
        );
        const verbs = names[0] === undefined ? [] : mayFail ? ['resolve', 'reject'] : ['resolve'];
        return verbs.flatMap((verb) => [...hinted(verb, ...names), `${verb} ${names[0]}`]);
      }),
    ],
    facts: (turn) => {
      const { historyValue, context } = turn.snapshot;
      isOpaque ||= !isData(context);
      return [
        ...fieldsOf(turn).map((field) => JSON.stringify(field)),
        JSON.stringify(
          Object.entries<{ id: string }[]>(historyValue)
            .map(([id, nodes]) => [id, nodes.map((node) => node.id)])
            .sort(),
        ),
        String(waitingActors(turn.snapshot).map(({ names }) => names[0])),
      ];
    },
    doubt: () =>
      (hasGuessed && 'its payloads can only be guessed') ||
      (guesser.isErratic && 'its code looks at chance, the real time or a variable outside its context') ||
      (isOpaque && 'its context holds more than plain data') ||
      null,
  };
}

/** Any machine, driven by its own events. */
export function foreignSubject(machine: AnyStateMachine, hints: Hints = {}): Subject {
  let isErratic: boolean | undefined;
  return {
    machine,
    stage: (one) => new ForeignStage(one),
    explorer: () => explorerOf(machine, hints),
    movesOn: (node) =>
      branchesOf(node, null).some(
        ({ guard, target }) => !guard && target?.every((one) => !isWithin(one, node)),
      ),
    checksOf: (turn, previous) => {
      const before = new Map(fieldsOf(previous));
      isErratic ??= new Guesser(machine).isErratic;
      const changes = fieldsOf(isErratic || !previous ? undefined : turn)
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
