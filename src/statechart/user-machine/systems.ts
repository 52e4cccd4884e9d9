import type { AnyActorRef, AnyEventObject, AnyMachineSnapshot } from 'xstate';
import { ASYNC, hearingMissing, noteMissing } from '../run/missing.js';
import { type Environment, inEnvironment } from '../search/environment.js';
import { type Outcome, type SavedSystem, Simulator } from '../search/simulator.js';
import type { StateSpaceSetup } from '../search/state-space.js';
import { endingOf, runningChildren, waitingActors } from './actors.js';
import type { Inputs } from './inputs.js';
import { parseLine } from './lines.js';
import { HANDED_AS, Payloads, type PayloadUse } from './payloads.js';
import {
  declaredNames,
  fakedKindOf,
  isFaked,
  logicOf,
  MISSING_ACTOR,
  prepareChild,
  prepared,
  resetContexts,
} from './prepare.js';
import type { Unknowns } from './unknowns.js';
import { globalStubs, type UserMachine } from './user-machine.js';

/** Does an input's work in one restored system. At a start there is no system yet. */
export type Move = (simulator: Simulator, saved: SavedSystem | undefined) => Outcome;

/** Gives an input to a machine and to its reference, and notices what their code reads that nobody has given. */
export class Systems {
  readonly simulators: readonly Simulator[];
  readonly fakedActors = new Set<string>();
  /** Whether a scenario must ask for its children to be run, to do as these systems do. */
  needsChildren = false;
  /** Whether the last input met something missing. */
  isInDoubt = false;
  readonly #users: readonly UserMachine[];
  readonly #stubs: ReadonlySet<string>;
  readonly #environment: Environment;
  readonly #inputs: Inputs;
  readonly #unknowns: Unknowns;
  readonly #payloads: Payloads;
  /** The event of the input under way. */
  #sent: unknown;
  /** Whether XState has yet to hand the machine an input, output or error that nobody gave. */
  #awaitsValue = false;
  #valueReads = 0;

  constructor(
    users: readonly UserMachine[],
    setup: StateSpaceSetup,
    stubs: ReadonlySet<string>,
    inputs: Inputs,
    unknowns: Unknowns,
  ) {
    this.#users = users;
    this.#stubs = stubs;
    this.#inputs = inputs;
    this.#unknowns = unknowns;
    this.#payloads = new Payloads((setup.tries ?? []).map(parseLine));
    this.#environment = {
      stubs: globalStubs(users[0] as UserMachine, setup.stubs ?? []),
      onLook: (what) => unknowns.noteLook(what),
      blocksEffects: true,
    };
    this.simulators = users.map(
      ({ machine }, at) =>
        new Simulator(prepared(machine, stubs), {
          ...setup,
          missingActor: MISSING_ACTOR,
          onChild: (child) => this.#onChild(child),
          onInput: () => void (this.#awaitsValue && this.#payloads.current?.lacks([])),
          onLateEvent: () => unknowns.noteMissing(ASYNC),
          onEvent: (event, target, isOwn) => {
            if (this.#awaitsValue) this.#watchValueIn(event);
            if (isOwn || event !== this.#sent) inputs.noteOwnEvent(at, target, event.type);
          },
        }),
    );
  }

  moveFor(use: PayloadUse): Move {
    const { parsed, isGiven } = use;
    const { verb, name, value, to } = parsed;
    const isBare = value === undefined && !isGiven;
    return (simulator, saved) => {
      const payload = this.#payloads.watched(use, verb === '>' ? { ...Object(value), type: name } : value);
      this.#sent = payload;
      this.#awaitsValue = isBare && !saved;
      if (!saved) return simulator.start(payload);
      return simulator.move(saved, (root) => {
        const snapshot: AnyMachineSnapshot = root.getSnapshot();
        if (snapshot.status !== 'active') return;
        if (verb === '>' && to === undefined) return root.send(payload as AnyEventObject);
        const among = verb === '>' ? runningChildren(snapshot) : waitingActors(snapshot);
        const actor = among.find(({ names }) => names.includes(to ?? name));
        if (!actor || verb === '>') return actor?.ref.send(payload as AnyEventObject);
        const event = endingOf(parsed, payload);
        if (verb === 'throw') this.#payloads.watchError(use, event.ending.error);
        this.#awaitsValue = isBare;
        this.#valueReads = 0;
        actor.ref.send(event);
        // XState itself reads an error that no transition takes, once, as it stops the machine.
        const isUnhandled = verb !== 'resolve' && actor.ref._parent?.getSnapshot().status === 'error';
        if (isUnhandled && this.#valueReads === 1) use.lacking.delete('');
      });
    };
  }

  /** Makes the move in each system. With no saved systems, it starts them. */
  run(move: Move, saved: readonly SavedSystem[] | undefined, use: PayloadUse): Outcome[] {
    this.isInDoubt = false;
    for (const { machine, missingReads = [] } of saved ? [] : this.#users) {
      resetContexts(machine);
      for (const name of missingReads) this.#noteMissing(name);
    }
    const listener = { onRead: (name: string) => this.#noteMissing(name), stubs: this.#stubs };
    this.#payloads.current = use;
    try {
      const outcomes = inEnvironment(this.#environment, () =>
        hearingMissing(listener, () => this.simulators.map((one, at) => move(one, saved?.[at]))),
      );
      this.#payloads.current = undefined;
      for (const { error } of outcomes) if (error) this.#examine(Object(error), use);
      return outcomes;
    } finally {
      this.#payloads.current = undefined;
      this.#awaitsValue = false;
      this.#payloads.checkNothingLearnt();
      this.#inputs.checkNothingLearnt();
    }
  }

  /** Notices the errors that are no fault of the machine's. */
  #examine({ message }: Partial<Error>, use: PayloadUse): void {
    // A payload that nobody gave is a proxy, which `structuredClone` refuses.
    if (/could not be cloned/.test(String(message)) && !use.isGiven) use.isSpread = true;
    // With no loader, this is all that tells of a global which only a browser has.
    const [, global] = /(?:^|\n)([\w$]+) is not defined$/.exec(String(message)) ?? [];
    if (global) this.#noteMissing(global, `it reads ${global}, which is missing here`);
  }

  #noteMissing(name: string, cause?: string): void {
    if (this.#unknowns.noteMissing(name, cause)) this.isInDoubt = true;
  }

  #onChild(child: AnyActorRef): void {
    const stubs = this.#stubs;
    const names = declaredNames(child);
    const [name = 'actor'] = names;
    const isStubbed = names.some((one) => stubs.has(one));
    for (const one of [name, ...names]) this.#inputs.actorNames.add(one);
    if (logicOf(child) === MISSING_ACTOR && !isStubbed) noteMissing(String(child.src));
    this.needsChildren ||=
      isFaked(child, { runsChildren: true, stubs }) !== isFaked(child, { runsChildren: false, stubs });
    prepareChild(child, { runsChildren: true, stubs });
    const kind = fakedKindOf(child);
    if (!kind || isStubbed) return;
    this.fakedActors.add(name);
    if (kind !== 'promise') this.#inputs.silentActors.add(name);
    this.#watchSnapshotOf(child, name, kind === 'other');
  }

  /** Notices when the machine's code looks in a fake actor's snapshot for a value that nobody gave. */
  #watchSnapshotOf(actor: AnyActorRef, name: string, hasValues: boolean): void {
    const getSnapshot = actor.getSnapshot.bind(actor);
    const watch = (snapshot: object, field: string, note: () => void): object =>
      Object.defineProperty({ ...snapshot }, field, {
        enumerable: false,
        get: () => void (this.#payloads.current && note()),
      });
    const lacksOutput = (): void => {
      this.#unknowns.noteFields({ verb: 'resolve', name, value: undefined }, [[]]);
      this.isInDoubt = true;
    };
    actor.getSnapshot = () => {
      const snapshot = getSnapshot();
      if (hasValues)
        return watch(snapshot, 'context', () =>
          this.#noteMissing(name, `it reads the value of ${name}, which is not run`),
        );
      const isBare =
        snapshot.status === 'done' &&
        snapshot.output === undefined &&
        !this.#payloads.isGivenFor('resolve', name);
      return isBare ? watch(snapshot, 'output', lacksOutput) : snapshot;
    };
  }

  /** An input, output or error arrives inside an XState event. This notices a read of one that nobody gave. */
  #watchValueIn(event: AnyEventObject): void {
    const use = this.#payloads.current;
    const field = HANDED_AS[use?.parsed.verb ?? ''];
    if (!field || !/^xstate\.(init|done\.actor|error\.actor)/.test(event.type)) return;
    this.#awaitsValue = false;
    const value: unknown = event[field];
    const get = (): unknown => {
      this.#valueReads++;
      use?.lacks([]);
      return value;
    };
    Object.defineProperty(event, field, { get, enumerable: true, configurable: true });
  }
}
