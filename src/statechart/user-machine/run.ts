import type { AnyEventObject, AnyStateMachine } from 'xstate';
import { transitionsOf } from '../model/structure.js';
import { messageOf, plain } from '../plain.js';
import { type Clock, Session } from '../run/session.js';
import { parseJson } from '../scenario/json.js';
import type { AnyTurn, LineFault, ScenarioCommand, ScenarioRun } from '../scenario/machine-under-test.js';
import { firstWord, known, unknown } from '../scenario/syntax.js';
import { endingOf, mayFail, type WaitingActor, waitingActors, withFakeActors } from './fake-actors.js';
import { type ParsedLine, parseLine } from './lines.js';

const FIELDS: Record<string, (turn: AnyTurn) => unknown> = {
  context: ({ snapshot }) => snapshot.context,
  output: ({ snapshot }) => snapshot.output,
  status: ({ snapshot }) => snapshot.status,
  tags: ({ snapshot }) => snapshot.tags,
  state: ({ states }) => states[0],
  states: ({ states }) => states,
  actions: ({ microsteps }) => microsteps.flatMap(({ actions }) => actions),
};

const eventLists = new WeakMap<AnyStateMachine, string[]>();

/** The events that the machine's transitions name. They may end in `*`. */
function eventsOf(machine: AnyStateMachine): string[] {
  const events = eventLists.get(machine) ?? [
    ...new Set(transitionsOf(machine).flatMap(({ event }) => event ?? [])),
  ];
  eventLists.set(machine, events);
  return events;
}

/** A run of a user's machine. Its inputs are whole scenario lines. */
export class UserMachineRun implements ScenarioRun {
  readonly commands: Record<string, ScenarioCommand>;
  readonly #machine: AnyStateMachine;
  readonly #warnings: LineFault[] = [];
  #input: unknown;
  #session: Session<AnyStateMachine, string> | undefined;

  constructor(machine: AnyStateMachine) {
    this.#machine = machine;
    const ending =
      (verb: string): ScenarioCommand =>
      (text) => {
        if (parseLine(`${verb} ${text}`).name === '') throw new Error(`Name the actor, as in: ${verb} fetch`);
        return { kind: 'input', text: `${verb} ${text}` };
      };
    this.commands = {
      '>': (text, line) => {
        this.#checkEvent(parseLine(`> ${text}`).name, line);
        return { kind: 'input', text: `> ${text}` };
      },
      resolve: ending('resolve'),
      reject: ending('reject'),
      input: (text) => {
        this.#input = parseJson(text);
        return { kind: 'setup' };
      },
    };
  }

  field(name: string): (turn: AnyTurn) => unknown {
    const [first = '', ...keys] = name.split('.');
    const read = FIELDS[known('field', first, Object.keys(FIELDS))];
    const inside = (value: unknown, key: string): unknown =>
      value !== null && Object.hasOwn(Object(value), key) ? Reflect.get(Object(value), key) : undefined;
    return (turn) => keys.reduce<unknown>(inside, plain(read?.(turn)));
  }

  async start(clock: Clock): Promise<Session<AnyStateMachine, string>> {
    this.#session = await Session.start(withFakeActors(this.#machine), {
      clock,
      input: this.#input,
      eventFor: (line: string) => this.#eventFor(parseLine(line)),
      recipientOf: (line) => (line.startsWith('>') ? undefined : this.#actorNamed(parseLine(line).name).ref),
    }).catch((error: unknown) => {
      const needsInput = this.#input === undefined && error instanceof TypeError;
      throw needsInput ? new Error(`${messageOf(error)}. If it needs input, begin with: input {...}`) : error;
    });
    return this.#session;
  }

  warnings(): LineFault[] {
    return this.#warnings;
  }

  hint({ snapshot }: AnyTurn): string | undefined {
    const [name] = waitingActors(snapshot).flatMap(({ names }) => names);
    return (
      name &&
      `note:     invoked actors do not run. End one with "resolve ${name}", or send its events yourself`
    );
  }

  #eventFor({ verb, name, value }: ParsedLine): AnyEventObject {
    if (verb === '>') return { ...Object(value), type: name };
    if (verb === 'reject' && !mayFail(this.#actorNamed(name)))
      throw new Error(
        `Nothing takes the failure of ${name}, which stops the machine. Give its invoke an onError.`,
      );
    return endingOf(verb, value);
  }

  #actorNamed(name: string): WaitingActor {
    const waiting = this.#session ? waitingActors(this.#session.turn.snapshot) : [];
    const found = waiting.find(({ names }) => names.includes(name));
    if (found) return found;
    const others = waiting.map(({ names }) => names[0]).join(', ');
    throw new Error(`No actor "${name}" is running. ${others ? `These are: ${others}.` : 'None is.'}`);
  }

  #checkEvent(name: string, line: number): void {
    const events = eventsOf(this.#machine);
    const isTaken = (event: string): boolean =>
      event === name || (event.endsWith('*') && `${name}.`.startsWith(event.slice(0, -1)));
    if (name === '') throw new Error('Name the event, as in: > START');
    if (events.some(isTaken)) return;
    const [word, rest] = firstWord(name);
    if (rest.startsWith('#')) throw new Error('A comment needs a line of its own.');
    if (events.includes(word)) throw new Error(`A payload is a JSON object, as in: > ${word} {"by": 2}`);
    const own = events.filter((event) => !event.startsWith('xstate.'));
    this.#warnings.push({ line, message: unknown('event', name, own) });
  }
}
