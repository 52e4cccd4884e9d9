import type { AnyActorRef, AnyEventObject, AnyStateMachine } from 'xstate';
import { transitionsOf } from '../model/structure.js';
import { messageOf, plain } from '../plain.js';
import type { ManualClock, Timer } from '../run/clock.js';
import { hearingMissing } from '../run/missing.js';
import { Session } from '../run/session.js';
import { parseJson } from '../scenario/json.js';
import type { AnyTurn, LineFault, ScenarioCommand, ScenarioRun } from '../scenario/machine-under-test.js';
import { firstWord, known, unknown } from '../scenario/syntax.js';
import { inEnvironment, unwatched } from '../search/environment.js';
import {
  childStatesOf,
  endingOf,
  isFailureFatal,
  type RunningActor,
  runningChildren,
  type TimerOrigin,
  timerNames,
  waitingActors,
} from './actors.js';
import { fits, type ParsedLine, parseLine, wordFor, wordsIn } from './lines.js';
import { prepareChild, prepared, resetContexts } from './prepare.js';
import { globalStubs, type UserMachine } from './user-machine.js';

const FIELDS: Record<string, (turn: AnyTurn) => unknown> = {
  context: ({ snapshot }) => snapshot.context,
  output: ({ snapshot }) => snapshot.output,
  status: ({ snapshot }) => snapshot.status,
  tags: ({ snapshot }) => snapshot.tags,
  state: ({ states }) => states[0],
  states: ({ states }) => states,
  children: ({ snapshot }) => childStatesOf(snapshot),
  actions: ({ microsteps }) => microsteps.flatMap(({ actions }) => actions),
};

const listed = (names: readonly unknown[]): string =>
  names.length > 0 ? `These are: ${names.join(', ')}.` : 'None is.';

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
  /** Hears of each child once it has its logic, and before it starts. */
  onChild: ((child: AnyActorRef) => void) | undefined;
  readonly #user: UserMachine;
  readonly #onLook: () => void;
  readonly #warnings: LineFault[] = [];
  readonly #setup = { runsChildren: false, stubs: new Set<string>() };
  readonly #timers = new WeakMap<Timer, TimerOrigin>();
  #input: unknown;
  #clock: ManualClock | undefined;
  #session: Session<AnyStateMachine, string> | undefined;
  /** The first missing import or global that was read with no `stub` line. */
  #missing: string | undefined;

  /** `onLook` hears that the run has looked at chance, the time or the environment. */
  constructor(user: UserMachine, onLook: () => void = () => {}) {
    this.#user = user;
    this.#onLook = onLook;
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
      throw: ending('throw'),
      to: (text) => {
        if (!parseLine(`to ${text}`).to)
          throw new Error('Name the child and the event, as in: to form > SUBMIT');
        return { kind: 'input', text: `to ${text}` };
      },
      fire: (name) => ({
        kind: 'wait',
        ms: 0,
        moveClock: async (settled) => {
          this.#fire(name);
          await settled();
        },
      }),
      children: (text) => {
        if (text) throw new Error('"children" stands alone.');
        this.#setup.runsChildren = true;
        return { kind: 'setup' };
      },
      stub: (text) => {
        if (!text) throw new Error('Name an action, an actor, an import or a global, as in: stub document');
        for (const name of wordsIn(text)) this.#setup.stubs.add(name);
        return { kind: 'setup' };
      },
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

  async start(clock: ManualClock): Promise<Session<AnyStateMachine, string>> {
    const { machine, missing = [], missingReads = [] } = this.#user;
    const { stubs } = this.#setup;
    const onRead = (name: string): void => {
      if (missing.includes(name) && !stubs.has(name)) this.#missing ??= name;
    };
    const environment = { stubs: globalStubs(this.#user, stubs), onLook: this.#onLook };
    missingReads.forEach(onRead);
    resetContexts(machine);
    this.#clock = clock;
    this.#session = await Session.start(prepared(machine, stubs), {
      clock,
      input: this.#input,
      eventFor: (line: string) => this.#eventFor(parseLine(line)),
      recipientOf: (line) => this.#recipientOf(parseLine(line)),
      onSystem: (system) => this.#follow(system, clock),
      around: (work) => inEnvironment(environment, () => hearingMissing({ onRead, stubs }, work)),
      objection: () => this.#objection,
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

  get #objection(): Error | undefined {
    const name = this.#missing;
    return name === undefined
      ? undefined
      : new Error(
          `It reads ${name}, which is missing here. If that does not matter, begin with: stub ${wordFor(name)}`,
        );
  }

  /** Prepares each child as it is created, and notes who sets each timer. */
  #follow(system: AnyActorRef['system'], clock: ManualClock): void {
    system.inspect(({ type, actorRef }) => {
      const actor = actorRef as AnyActorRef;
      if (type !== '@xstate.actor' || !actor._parent?._parent) return;
      prepareChild(actor, this.#setup);
      this.onChild?.(actor);
    });
    const { schedule } = system.scheduler;
    system.scheduler.schedule = (source, target, event, delay, id) => {
      unwatched(() => schedule(source, target, event, delay, id));
      if (clock.latest) this.#timers.set(clock.latest, { source, event });
    };
  }

  #fire(name: string): void {
    const soonest = this.#clock?.soonest ?? [];
    const names = timerNames(soonest.map((timer) => this.#timers.get(timer) as TimerOrigin));
    const timer = soonest[names.indexOf(name)];
    if (!timer) throw new Error(`No timer "${name}" is due next. ${listed(names)}`);
    this.#clock?.fire(timer);
  }

  #eventFor(parsed: ParsedLine): AnyEventObject {
    const { verb, name, value } = parsed;
    if (verb === '>') return { ...Object(value), type: name };
    const actor = this.#named(name, waitingActors);
    if (verb !== 'resolve' && isFailureFatal(actor.ref))
      throw new Error(
        `Nothing takes the failure of ${name}, which stops the machine. Take it with a transition, such as an onError.`,
      );
    return endingOf(parsed, value);
  }

  #recipientOf({ verb, name, to }: ParsedLine): AnyActorRef | undefined {
    if (verb !== '>') return this.#named(name, waitingActors).ref;
    return to === undefined ? undefined : this.#named(to, runningChildren).ref;
  }

  #named(name: string, among: typeof waitingActors): RunningActor {
    const actors = this.#session ? among(this.#session.turn.snapshot) : [];
    const found = actors.find(({ names }) => names.includes(name));
    if (found) return found;
    throw new Error(`No actor "${name}" is running. ${listed(actors.map(({ names }) => names[0]))}`);
  }

  #checkEvent(name: string, line: number): void {
    const events = eventsOf(this.#user.machine);
    const isTaken = (event: string): boolean => fits(name, event);
    if (name === '') throw new Error('Name the event, as in: > START');
    if (events.some(isTaken)) return;
    const [word, rest] = firstWord(name);
    if (rest.startsWith('#')) throw new Error('A comment needs a line of its own.');
    if (events.includes(word)) throw new Error(`A payload is a JSON object, as in: > ${word} {"by": 2}`);
    const own = events.filter((event) => !event.startsWith('xstate.'));
    this.#warnings.push({ line, message: unknown('event', name, own) });
  }
}
