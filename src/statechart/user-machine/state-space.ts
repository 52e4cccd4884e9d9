import type { AnyActorRef, AnyEventObject, AnyMachineSnapshot } from 'xstate';
import { millisecondsIn } from '../duration.js';
import { copyOf } from '../plain.js';
import { hearingMissing, noteMissing } from '../run/missing.js';
import { type Environment, inEnvironment } from '../search/environment.js';
import { type Outcome, type SavedSystem, Simulator } from '../search/simulator.js';
import type { Edge, SearchNode, StateSpace, StateSpaceSetup, Uncertainty } from '../search/state-space.js';
import { endingOf, runningChildren, waitingActors } from './actors.js';
import { Guesser } from './guesses.js';
import { type Attempt, attemptOf, Inputs } from './inputs.js';
import { type ParsedLine, parseLine, wordFor } from './lines.js';
import { guessesFor, HANDED_AS, Payloads, PayloadUse, withValue } from './payloads.js';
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
import { Timing, type Wait } from './timing.js';
import { Unknowns } from './unknowns.js';
import { globalStubs, type UserMachine } from './user-machine.js';

export interface UserMachineNode extends SearchNode {
  /** The machine's saved system, and then that of a reference which gets the same inputs. */
  readonly parts: readonly SavedSystem[];
}

type From = UserMachineNode | null;
type UserEdge = Edge<UserMachineNode>;

/** Does an input's work in one restored system. At a start there is no system yet. */
type Move = (simulator: Simulator, saved: SavedSystem | undefined) => Outcome;

/** The most payloads to guess for one input at one node. */
const MOST_GUESSES = 150;
/** The first inputs are tried twice, as is any that takes new transitions, to see whether they do the same both times. */
const TRIED_TWICE = 500;

/** Stands for inputs that are not tried, so that their node is not taken for a dead end. */
const UNTRIED: UserEdge = {
  lines: '',
  event: null,
  to: null,
  error: null,
  reached: [],
  isIdle: false,
  isGuessed: true,
};

/** What a claim sees of an input. */
function eventOf({ verb, name, value }: ParsedLine): AnyEventObject | null {
  if (verb === '>') return { ...Object(value), type: name };
  if (verb === 'resolve') return { type: verb, actor: name, output: value };
  return verb === 'input'
    ? null
    : { type: 'reject', actor: name, error: verb === 'throw' ? new Error(String(value)) : value };
}

/** The state space of a user's machine, or of a machine and its reference side by side. */
export class UserMachineStateSpace implements StateSpace<UserMachineNode> {
  readonly #users: readonly UserMachine[];
  readonly #stubs: ReadonlySet<string>;
  readonly #environment: Environment;
  readonly #simulators: readonly Simulator[];
  readonly #guesser: Guesser | undefined;
  readonly #inputs: Inputs;
  readonly #timing: Timing;
  readonly #payloads: Payloads;
  readonly #unknowns: Unknowns;
  readonly #fakedActors = new Set<string>();
  readonly #triedTwice = new Set<string>();
  readonly #boundsTimers: boolean;
  #attempts = 0;
  #needsChildren = false;
  /** The event of the input under way, and whether that input has met something missing. */
  #sent: unknown;
  #isInDoubt = false;
  /** Whether XState has yet to hand the machine an input, output or error that nobody gave. */
  #awaitsValue = false;
  #valueReads = 0;

  /** `hints` are scenario lines to try beside the guesses. */
  constructor(users: readonly UserMachine[], setup: StateSpaceSetup, hints: readonly string[] = []) {
    const [own] = users as [UserMachine];
    this.#users = users;
    this.#boundsTimers = /(?<![\w.'])timers\b/.test(setup.asked ?? '');
    this.#stubs = new Set([...(setup.stubs ?? []), ...(setup.guesses ? (own.missing ?? []) : [])]);
    this.#unknowns = new Unknowns(users, this.#stubs);
    this.#environment = {
      stubs: globalStubs(own, setup.stubs ?? []),
      onLook: (what) => this.#unknowns.noteLook(what),
      blocksEffects: true,
    };
    this.#guesser = setup.guesses ? new Guesser(own) : undefined;
    this.#payloads = new Payloads((setup.tries ?? []).map(parseLine));
    const machines = users.map(({ machine }) => machine);
    this.#inputs = new Inputs(machines, setup, hints, this.#guesser?.eventTypes ?? []);
    this.#simulators = machines.map(
      (machine, at) =>
        new Simulator(prepared(machine, this.#stubs), {
          ...setup,
          missingActor: MISSING_ACTOR,
          onChild: (child) => this.#onChild(child),
          onInput: () => void (this.#awaitsValue && this.#payloads.current?.lacks([])),
          onEvent: (event, target, isOwn) => {
            if (this.#awaitsValue) this.#watchValueIn(event);
            if (isOwn || event !== this.#sent) this.#inputs.noteOwnEvent(at, target, event.type);
          },
        }),
    );
    const waits = hints
      .map(parseLine)
      .flatMap(({ verb, name }) => (verb === 'wait' ? millisecondsIn(name) : []));
    this.#timing = new Timing(
      [...(setup.ticks ?? []), ...waits],
      this.#simulators.map(({ timers }) => timers),
    );
  }

  get uncertainties(): Uncertainty[] {
    const sources = [this.#unknowns, this.#inputs, this.#timing, ...this.#simulators];
    return sources.flatMap(({ uncertainties }) => [...uncertainties.values()]);
  }

  get assumptions(): string[] {
    const stubs = this.#stubsInEffect.map((name) => `the stub ${name} does nothing that matters`);
    return [...this.#inputs.assumptions, ...this.#timing.assumptions, ...stubs];
  }

  get setupLines(): string {
    const lines = [
      ...(this.#needsChildren ? ['children'] : []),
      ...this.#stubsInEffect.map((name) => `stub ${wordFor(name)}`),
    ];
    return lines.map((line) => `${line}\n`).join('');
  }

  get fakedActors(): string[] {
    return [...this.#fakedActors];
  }

  get ownEvents(): string[] {
    return [...this.#inputs.ownEvents];
  }

  get bytes(): number {
    return this.#simulators.reduce((sum, { keys }) => sum + keys.bytes, 0);
  }

  unknownNames(): string[] {
    return [...this.#inputs.unknownNames(), ...this.#unknowns.unknownStubs(this.#inputs.actorNames)];
  }

  hasName(kind: 'event' | 'actor', name: string): boolean {
    if (kind === 'actor') return this.#inputs.actorNames.has(name.replace(/#\d+$/, ''));
    return ['wait', 'resolve', 'reject'].includes(name) || this.#inputs.canBeInput(name);
  }

  open({ parts: [own], snapshot }: UserMachineNode): AnyMachineSnapshot {
    const [simulator] = this.#simulators as [Simulator];
    simulator.restore(own ?? null);
    // Opening the next node would change this context under a claim that has kept it as `before`.
    return simulator.changesInPlace ? { ...snapshot, context: copyOf(snapshot.context) } : snapshot;
  }

  async starts(): Promise<UserEdge[]> {
    return this.#inputs.starts.flatMap((attempt) => this.#edgesOf(attempt, null));
  }

  async edgesFrom(from: UserMachineNode): Promise<UserEdge[]> {
    const { parts } = from;
    if (parts.every(({ snapshot }) => snapshot.status !== 'active')) return [];
    if (!this.#boundsTimers && this.#timing.arePilingUp(parts)) return [UNTRIED];
    for (const [at, simulator] of this.#simulators.entries()) simulator.restore(parts[at] ?? null);
    // Under a wildcard, an event of another name might do something, so nothing is sure to be a dead end.
    const mayDoMore = this.#inputs.hasOpenWildcard(parts);
    const edges = [
      ...this.#inputs.at(parts).flatMap((attempt) => this.#edgesOf(attempt, from)),
      ...this.#timing.waitsAt(parts).map((wait) => this.#edgeOfWait(wait, from)),
    ];
    return mayDoMore ? [...edges, UNTRIED] : edges;
  }

  /** A search for a path stubs all that is missing, and names only what it has needed. */
  get #stubsInEffect(): string[] {
    return [...(this.#guesser ? this.#unknowns.usedStubs : this.#stubs)];
  }

  #onChild(child: AnyActorRef): void {
    const stubs = this.#stubs;
    const names = declaredNames(child);
    const [name = 'actor'] = names;
    const isStubbed = names.some((one) => stubs.has(one));
    for (const one of [name, ...names]) this.#inputs.actorNames.add(one);
    if (logicOf(child) === MISSING_ACTOR && !isStubbed) noteMissing(String(child.src));
    this.#needsChildren ||=
      isFaked(child, { runsChildren: true, stubs }) !== isFaked(child, { runsChildren: false, stubs });
    prepareChild(child, { runsChildren: true, stubs });
    const kind = fakedKindOf(child);
    if (kind && !isStubbed) this.#fakedActors.add(name);
    // The values of an observable are not made up, so nothing that depends on them can be proved.
    if (kind === 'other')
      watchValuesOf(child, () =>
        this.#unknowns.noteMissing(name, `it reads the value of ${name}, which is not run`),
      );
  }

  /** Tries an input. If the machine reads what its payload lacks, a search for a path goes on with guesses. */
  #edgesOf(first: Attempt, from: From): UserEdge[] {
    const edges: UserEdge[] = [];
    const queue = [first];
    for (const attempt of queue) {
      const { edge, use } = this.#try(attempt, from);
      if (use.isLacking && attempt === first) this.#noteLacking(use, from);
      if (use.isLacking && !this.#guesser) return [{ ...edge, to: null, reached: [] }];
      edges.push(attempt === first ? edge : { ...edge, isGuessed: true, isIdle: false });
      const guesses =
        use.isLacking && this.#guesser ? guessesFor(use, this.#guesser, from?.snapshot.context) : [];
      queue.push(...guesses.slice(0, MOST_GUESSES - queue.length).map((parsed) => attemptOf(parsed)));
    }
    return edges;
  }

  /** Puts an empty object where each field was missing, to learn which fields the machine reads inside it. */
  #noteLacking(first: PayloadUse, from: From): void {
    const paths = [...first.lacking.values()];
    if (this.#unknowns.hasFields(first.parsed, paths)) return;
    for (let use = first, depth = 0; use.lacking.size > 0 && depth < 4; depth++) {
      const value = [...use.lacking.values()].reduce(
        (whole, path) => withValue(whole, path, {}),
        use.parsed.value,
      );
      use = new PayloadUse({ ...use.parsed, value }, first.isGiven);
      this.#outcomesOf(this.#moveFor(use), from, use);
      paths.push(...use.lacking.values());
    }
    this.#unknowns.noteFields(first.parsed, paths);
  }

  #try({ parsed, lines, isGiven }: Attempt, from: From): { edge: UserEdge; use: PayloadUse } {
    const use = new PayloadUse(parsed, isGiven);
    const edge = this.#edgeOf(this.#moveFor(use), from, use, lines, eventOf(parsed));
    const timersOf = ({ parts }: UserMachineNode): SavedSystem['timers'] =>
      parts.flatMap(({ timers }) => timers);
    if (from && edge.to?.parts.some(({ timers }) => timers.length > 0))
      this.#timing.noteInput(timersOf(from), timersOf(edge.to));
    this.#timing.checkStep();
    return { edge, use };
  }

  #edgeOfWait({ ms, pass, lineFor }: Wait, from: UserMachineNode): UserEdge {
    const move: Move = (simulator, saved) =>
      simulator.move(saved as SavedSystem, () => pass(simulator.timers));
    const use = new PayloadUse({ verb: 'wait', name: '', value: undefined }, true);
    const edge = this.#edgeOf(move, from, use, '', { type: 'wait', ms });
    const timers = edge.to?.parts[0]?.timers ?? [];
    this.#timing.checkStep();
    return { ...edge, lines: `${lineFor(timers)}\n`, isIdle: edge.isIdle && timers.length === 0 };
  }

  #edgeOf(move: Move, from: From, use: PayloadUse, lines: string, event: AnyEventObject | null): UserEdge {
    const outcomes = this.#outcomesOf(move, from, use);
    const isGuessed = use.isLacking || this.#isInDoubt;
    const { reached } = outcomes[0] as Outcome;
    const crash = outcomes.find(({ to }) => to === null);
    const to = crash ? null : together(outcomes);
    const isNew = reached.length > 0 && this.#triedTwice.size < this.#triedTwice.add(reached.join()).size;
    if (to && (this.#attempts++ < TRIED_TWICE || isNew))
      this.#compare(to, this.#outcomesOf(move, from, use), from);
    // A child may have taken a transition, which only the key shows.
    const isIdle =
      reached.length === 0 && !isGuessed && to !== null && (to.key === from?.key || !hasChildren(to));
    return { lines, event, to, error: crash?.error, reached, isIdle, isGuessed };
  }

  #compare(first: UserMachineNode, again: readonly Outcome[], from: From): void {
    for (const [at, { to }] of again.entries()) {
      const part = first.parts[at] as SavedSystem;
      if (to?.key === part.key) this.#simulators[at]?.findConstants(from?.parts[at], part, to);
      else this.#unknowns.noteErratic('it did not do the same twice on the same input');
    }
  }

  #moveFor(use: PayloadUse): Move {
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
        this.#awaitsValue = isBare;
        this.#valueReads = 0;
        actor.ref.send(endingOf(parsed, payload));
        // XState itself reads an error that no transition takes, once, as it stops the machine.
        const isUnhandled = verb !== 'resolve' && actor.ref._parent?.getSnapshot().status === 'error';
        if (isUnhandled && this.#valueReads === 1) use.lacking.delete('');
      });
    };
  }

  #outcomesOf(move: Move, from: From, use: PayloadUse): Outcome[] {
    const onRead = (name: string): void => {
      if (this.#unknowns.noteMissing(name)) this.#isInDoubt = true;
    };
    this.#isInDoubt = false;
    for (const { machine, missingReads = [] } of from ? [] : this.#users) {
      resetContexts(machine);
      missingReads.forEach(onRead);
    }
    this.#payloads.current = use;
    try {
      const outcomes = inEnvironment(this.#environment, () =>
        hearingMissing({ onRead, stubs: this.#stubs }, () =>
          this.#simulators.map((one, at) => move(one, from?.parts[at])),
        ),
      );
      this.#payloads.current = undefined;
      for (const { error } of outcomes) {
        // With no loader, this is all that tells of a global which only a browser has.
        const [, name] = /(?:^|\n)([\w$]+) is not defined$/.exec(Object(error).message) ?? [];
        if (name && this.#unknowns.noteMissing(name, `it reads ${name}, which is missing here`))
          this.#isInDoubt = true;
      }
      return outcomes;
    } finally {
      this.#payloads.current = undefined;
      this.#awaitsValue = false;
      this.#payloads.checkNothingLearnt();
      this.#inputs.checkNothingLearnt();
    }
  }

  /** An input, output or error arrives inside an XState event. This notices a read of one that nobody gave. */
  #watchValueIn(event: AnyEventObject): void {
    const use = this.#payloads.current;
    const field = HANDED_AS[use?.parsed.verb ?? ''];
    if (!field || !/^xstate\.(init|done\.actor|error\.actor)/.test(event.type)) return;
    this.#awaitsValue = false;
    const value: unknown = event[field];
    Object.defineProperty(event, field, {
      get: () => {
        this.#valueReads++;
        use?.lacks([]);
        return value;
      },
      enumerable: true,
      configurable: true,
    });
  }
}

/** Notices when the user's code reads the value of an actor that is not run. */
function watchValuesOf(actor: AnyActorRef, onRead: () => void): void {
  const getSnapshot = actor.getSnapshot.bind(actor);
  actor.getSnapshot = () => Object.defineProperty({ ...getSnapshot() }, 'context', { get: onRead });
}

const hasChildren = ({ parts }: UserMachineNode): boolean => (parts[0]?.actors.length ?? 0) > 1;

function together(outcomes: readonly Outcome[]): UserMachineNode {
  const parts = outcomes.map(({ to }) => to as SavedSystem);
  const [own, other] = parts as [SavedSystem, SavedSystem?];
  const key = other ? `${own.key}\n${other.key}` : own.key;
  return {
    key,
    snapshot: own.snapshot,
    timerCount: own.timers.length,
    bytes: own.bytes + (other?.bytes ?? 0),
    parts,
  };
}
