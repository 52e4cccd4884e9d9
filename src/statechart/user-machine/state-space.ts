import type { AnyEventObject, AnyMachineSnapshot } from 'xstate';
import { millisecondsIn } from '../duration.js';
import type { Outcome, SavedSystem, Simulator } from '../search/simulator.js';
import type { Edge, SearchNode, StateSpace, StateSpaceSetup, Uncertainty } from '../search/state-space.js';
import { Guesser } from './guesses.js';
import { type Attempt, attemptOf, Inputs } from './inputs.js';
import { type ParsedLine, parseLine, wordFor } from './lines.js';
import { guessesFor, PayloadUse, withValue } from './payloads.js';
import { type Move, Systems } from './systems.js';
import { Timing, type Wait } from './timing.js';
import { Unknowns } from './unknowns.js';
import type { UserMachine } from './user-machine.js';

export interface UserMachineNode extends SearchNode {
  /** The machine's saved system, and then that of a reference which gets the same inputs. */
  readonly parts: readonly SavedSystem[];
}

type From = UserMachineNode | null;
type UserEdge = Edge<UserMachineNode>;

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
  readonly #stubs: ReadonlySet<string>;
  readonly #systems: Systems;
  readonly #simulators: readonly Simulator[];
  readonly #guesser: Guesser | undefined;
  readonly #inputs: Inputs;
  readonly #timing: Timing;
  readonly #unknowns: Unknowns;
  readonly #triedTwice = new Set<string>();
  readonly #boundsTimers: boolean;
  #attempts = 0;

  /** `hints` are scenario lines to try beside the guesses. */
  constructor(users: readonly UserMachine[], setup: StateSpaceSetup, hints: readonly string[] = []) {
    const [own] = users as [UserMachine];
    this.#boundsTimers = /(?<![\w.'])timers\b/.test(setup.asked ?? '');
    this.#stubs = new Set([...(setup.stubs ?? []), ...(setup.guesses ? (own.missing ?? []) : [])]);
    this.#unknowns = new Unknowns(users, this.#stubs);
    this.#guesser = setup.guesses ? new Guesser(own) : undefined;
    const machines = users.map(({ machine }) => machine);
    this.#inputs = new Inputs(machines, setup, hints, this.#guesser?.eventTypes ?? []);
    this.#systems = new Systems(users, setup, this.#stubs, this.#inputs, this.#unknowns);
    this.#simulators = this.#systems.simulators;
    const waits = hints
      .map(parseLine)
      .flatMap(({ verb, name }) => (verb === 'wait' ? millisecondsIn(name) : []));
    this.#timing = new Timing(
      [...(setup.ticks ?? []), ...waits],
      this.#simulators.map(({ timers }) => timers),
      setup.hasDeadline ?? false,
    );
  }

  get uncertainties(): Uncertainty[] {
    const sources = [this.#unknowns, this.#inputs, this.#timing, ...this.#simulators];
    return [...sources.flatMap(({ uncertainties }) => [...uncertainties.values()]), ...this.#inputs.silenced];
  }

  get assumptions(): string[] {
    const stubs = this.#stubsInEffect.map((name) => `the stub ${name} does nothing that matters`);
    return [...this.#inputs.assumptions, ...this.#timing.assumptions, ...stubs];
  }

  get setupLines(): string {
    const lines = [
      ...(this.#systems.needsChildren ? ['children'] : []),
      ...this.#stubsInEffect.map((name) => `stub ${wordFor(name)}`),
    ];
    return lines.map((line) => `${line}\n`).join('');
  }

  get fakedActors(): string[] {
    return [...this.#systems.fakedActors];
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

  get changesInPlace(): boolean {
    return this.#simulators.some(({ changesInPlace }) => changesInPlace);
  }

  open({ parts: [own], snapshot }: UserMachineNode): AnyMachineSnapshot {
    this.#simulators[0]?.restore(own ?? null);
    return snapshot;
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
      use = new PayloadUse({ ...use.parsed, value }, first.isGiven, true);
      this.#systems.run(this.#systems.moveFor(use), from?.parts, use);
      paths.push(...use.lacking.values());
    }
    const { parsed } = first;
    this.#unknowns.noteFields(
      parsed.verb === 'throw' ? { ...parsed, verb: 'reject', value: { message: parsed.value } } : parsed,
      paths,
    );
  }

  #try({ parsed, lines, isGiven }: Attempt, from: From): { edge: UserEdge; use: PayloadUse } {
    const use = new PayloadUse(parsed, isGiven);
    const { verb, name, to } = parsed;
    const input = verb === '>' ? { type: name, actor: to } : { type: undefined, actor: name };
    const edge = this.#edgeOf(this.#systems.moveFor(use), from, use, lines, eventOf(parsed), input);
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
    return { ...edge, ms, lines: `${lineFor(timers)}\n`, isIdle: edge.isIdle && timers.length === 0 };
  }

  #edgeOf(
    move: Move,
    from: From,
    use: PayloadUse,
    lines: string,
    event: AnyEventObject | null,
    input?: Edge['input'],
  ): UserEdge {
    const outcomes = this.#systems.run(move, from?.parts, use);
    const isGuessed = use.isLacking || this.#systems.isInDoubt;
    const { reached, tookTransition } = outcomes[0] as Outcome;
    const crash = outcomes.find(({ to }) => to === null);
    const to = crash ? null : together(outcomes);
    const isNew = reached.length > 0 && this.#triedTwice.size < this.#triedTwice.add(reached.join()).size;
    if (to && (this.#attempts++ < TRIED_TWICE || isNew))
      this.#compare(to, this.#systems.run(move, from?.parts, use), from);
    // A reducer takes no transitions, so only the key shows that it has changed.
    const isIdle =
      reached.length === 0 &&
      !tookTransition &&
      !isGuessed &&
      to !== null &&
      (to.key === from?.key || to.parts[0]?.actors.length === 1);
    return { lines, event, input, to, error: crash?.error, reached, isIdle, isGuessed };
  }

  #compare(first: UserMachineNode, again: readonly Outcome[], from: From): void {
    for (const [at, { to }] of again.entries()) {
      const part = first.parts[at] as SavedSystem;
      if (to?.key === part.key) this.#simulators[at]?.findConstants(from?.parts[at], part, to);
      else this.#unknowns.noteErratic('it did not do the same twice on the same input');
    }
  }
}

function together(outcomes: readonly Outcome[]): UserMachineNode {
  const parts = outcomes.map(({ to }) => to as SavedSystem);
  const [own, other] = parts as [SavedSystem, SavedSystem?];
  const key = other ? `${own.key}\n${other.key}` : own.key;
  return {
    key,
    snapshot: own.snapshot,
    timers: own.timers,
    bytes: own.bytes + (other?.bytes ?? 0),
    parts,
  };
}
