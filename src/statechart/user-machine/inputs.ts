import type { AnyActorRef, AnyStateMachine, AnyStateNode } from 'xstate';
import { unknown } from '../scenario/syntax.js';
import type { SavedSystem } from '../search/simulator.js';
import { RestartSearch, type StateSpaceSetup, type Uncertainty } from '../search/state-space.js';
import { isFailureHandled, type RunningActor, runningChildren, waitingActors } from './actors.js';
import { eventsHeard, eventsRaised } from './events.js';
import { typesComparedIn } from './guesses.js';
import { BLANK, fits, formatLine, isWildcard, type ParsedLine, parseLine } from './lines.js';
import { declaredNames, isMachine, logicOf, machinesIn, nodesOf } from './prepare.js';
import { actorNamesIn } from './user-machine.js';

/** An input to try. */
export interface Attempt {
  readonly parsed: ParsedLine;
  readonly lines: string;
  /** Whether the user gave it, with or without a payload. */
  readonly isGiven: boolean;
}

export const attemptOf = (parsed: ParsedLine, isGiven = false): Attempt => ({
  parsed,
  lines: parsed.verb === 'input' && parsed.value === undefined ? '' : `${formatLine(parsed)}\n`,
  isGiven,
});

/** A user's line stays as they wrote it. */
const attemptsIn = (lines: readonly string[], isGiven: boolean): Attempt[] =>
  lines.map((line) => ({ parsed: parseLine(line), lines: `${line}\n`, isGiven }));

/** Leaves out the events that no active state names. An `always` guard is asked after any event, and may look at it. */
function mayBeTaken(events: readonly Attempt[], systems: readonly SavedSystem[]): readonly Attempt[] {
  const named = new Set<string>();
  for (const { snapshot } of systems)
    for (const { always, transitions } of snapshot._nodes) {
      if (always) return events;
      for (const event of transitions.keys()) {
        if (isWildcard(event)) return events;
        named.add(event);
      }
    }
  return events.filter(({ parsed }) => named.has(parsed.name));
}

/** What one running machine takes. */
interface Listener {
  readonly wildcards: readonly string[];
  readonly types: readonly string[];
}

/** Chooses the events and the endings of actors to try at each node, for machines that get the same inputs. */
export class Inputs {
  readonly uncertainties = new Map<string, Uncertainty>();
  /** See `StateSpace`. One that a child sends itself is written as `TYPE@child`, if the machine takes it too. */
  readonly ownEvents = new Set<string>();
  /** The names of the actors, and the events that any machine listens for. Both grow as inline children appear. */
  readonly actorNames: Set<string>;
  /** The callbacks and observables that have been met and not run, so that what they would send is not seen. */
  readonly silentActors = new Set<string>();
  readonly #everSent = new Set<string>();
  readonly #heard = new Set<string>();
  readonly #machines: readonly AnyStateMachine[];
  readonly #setup: StateSpaceSetup;
  readonly #given: readonly Attempt[];
  /** The user's lines that are tried as well as the guesses. */
  readonly #hints: readonly Attempt[];
  /** Names for a wildcard, where guessing is allowed. */
  readonly #guessedTypes: readonly string[];
  readonly #listeners = new Map<unknown, Listener>();
  readonly #closedWildcards = new Set<string>();
  /** Each is the place of a system, a child's name or nothing, and an event's type. */
  readonly #sentInside = new Set<string>();
  /** Whether a claim can see an event that the machine ignores. */
  readonly #triesAll: boolean;
  #rootEvents: Attempt[] | undefined;
  #mustRestart = false;

  constructor(
    machines: readonly AnyStateMachine[],
    setup: StateSpaceSetup,
    hints: readonly string[],
    guessedTypes: readonly string[],
  ) {
    this.#machines = machines;
    this.#setup = setup;
    this.#given = attemptsIn(setup.tries ?? [], true);
    this.#hints = attemptsIn(hints, false);
    this.#guessedTypes = guessedTypes;
    this.#triesAll = /\b(event|before)\b/.test(setup.asked ?? '');
    this.actorNames = new Set(machines.flatMap(actorNamesIn));
    for (const machine of machines.flatMap((one) => [...machinesIn(one)]))
      for (const event of eventsHeard(nodesOf(machine))) this.#heard.add(event);
    for (const [at, machine] of machines.entries())
      for (const type of eventsRaised(machine)) this.#noteSent(at, '', machine, type);
    this.#mustRestart = false;
  }

  /** What the search leaves out because of the user's lines. */
  get assumptions(): string[] {
    const { internal = [], succeeds = [] } = this.#setup;
    const tried = new Set(
      this.#given.flatMap(({ parsed }) => (parsed.value === undefined ? [] : parsed.name || 'the input')),
    );
    return [
      ...(tried.size > 0 ? [`only the given values come with ${[...tried].join(', ')}`] : []),
      ...[...this.#closedWildcards].map((wildcard) => `only the events of the try lines fit "${wildcard}"`),
      ...(internal.length > 0 ? [`nothing outside sends the internal ${internal.join(', ')}`] : []),
      ...succeeds.map((name) => `${name} succeeds`),
    ];
  }

  /** An actor that is not run can send only what is an input, so an `internal` line may have silenced it. */
  get silenced(): Uncertainty[] {
    const [actor] = this.silentActors;
    const unsent = (this.#setup.internal ?? []).filter(
      (name) => !this.#everSent.has(name.replace(/@.*/, '')),
    );
    if (actor === undefined || unsent.length === 0) return [];
    const cause = `no run sends the internal ${unsent.join(', ')}, but ${[...this.silentActors].join(' or ')}, which is not run, may`;
    return [
      { cause, remedy: 'no internal line for what such an actor sends, or else a stub line for the actor' },
    ];
  }

  get starts(): Attempt[] {
    const hinted = this.#hints.filter(({ parsed }) => parsed.verb === 'input');
    return hinted.length > 0 ? hinted : this.#attemptsAt(['input'], ['']);
  }

  canBeInput(name: string): boolean {
    return this.#hasEvent(name) && !this.#isInternal('', name);
  }

  unknownNames(): string[] {
    const { internal = [], succeeds = [] } = this.#setup;
    const lines = this.#given.map(({ parsed }) => parsed);
    const events = [
      ...lines.flatMap(({ verb, name, to }) => (verb === '>' && !to ? name : [])),
      ...internal.map((name) => name.replace(/@.*/, '')),
    ];
    const actors = [
      ...lines.flatMap(({ verb, name, to }) => (verb === '>' ? (to ?? []) : name || [])),
      ...succeeds,
    ];
    return [
      ...events
        .filter((name) => !this.#hasEvent(name))
        .map((name) => unknown('event', name, [...this.#heard])),
      ...actors
        .filter((name) => !this.actorNames.has(name.replace(/#\d+$/, '')))
        .map((name) => unknown('actor', name, [...this.actorNames])),
    ];
  }

  /** Hears that the system at that place has sent an event to one of its own actors. */
  noteOwnEvent(at: number, target: AnyActorRef, type: string): void {
    const logic = logicOf(target);
    if (!isMachine(logic) || type.startsWith('xstate.')) return;
    this.#noteSent(at, target._parent?._parent ? (declaredNames(target)[0] ?? 'actor') : '', logic, type);
  }

  /** Restarts the search if it has tried an input that it has since learnt to skip. */
  checkNothingLearnt(): void {
    if (!this.#mustRestart) return;
    this.#mustRestart = false;
    throw new RestartSearch();
  }

  /** Whether an active state of the machine itself has a wildcard that events of other names would fit. */
  hasOpenWildcard(systems: readonly SavedSystem[]): boolean {
    return systems.some(({ snapshot }) => this.#notesWildcards(snapshot.machine, snapshot._nodes));
  }

  /** The inputs to try in these systems, once restored. A scenario can name only the last system's actors. */
  at(systems: readonly SavedSystem[]): readonly Attempt[] {
    this.#rootEvents ??= this.#eventsFor(this.#machines);
    const own = this.#triesAll ? this.#rootEvents : mayBeTaken(this.#rootEvents, systems);
    if (systems.every(({ actors }) => actors.length === 1)) return own;
    const children = runningChildren((systems.at(-1) as SavedSystem).snapshot).flatMap((child) => {
      const logic = logicOf(child.ref);
      if (isMachine(logic)) this.#notesWildcards(logic, child.ref.getSnapshot()._nodes);
      return this.#eventsFor(isMachine(logic) ? [logic] : [], child, systems.length - 1);
    });
    return [...own, ...children, ...this.#endings(systems)];
  }

  #noteSent(at: number, child: string, machine: AnyStateMachine, type: string): void {
    const key = `${at} ${child} ${type}`;
    this.#everSent.add(type);
    if (this.#sentInside.has(key)) return;
    const isInput = this.#listenerOf(machine).types.includes(type) && !this.#isInternal(child, type);
    const isTried = this.#given.some(({ parsed }) => parsed.verb === '>' && parsed.name === type);
    if (!isInput || isTried) return;
    this.#sentInside.add(key);
    const isShared =
      child !== '' && this.#machines.some((root) => this.#listenerOf(root).types.includes(type));
    this.ownEvents.add(isShared ? `${type}@${child}` : type);
    if (!this.#setup.skipsOwnEvents) return;
    this.#rootEvents = undefined;
    this.#mustRestart = true;
  }

  #hasEvent(name: string): boolean {
    return [...this.#heard].some((event) => fits(name, event));
  }

  #isInternal(child: string, type: string): boolean {
    return (this.#setup.internal ?? []).some((name) => name === type || name === `${type}@${child}`);
  }

  #listenerOf(machine: AnyStateMachine): Listener {
    // The copies that a search makes of a machine share its states' config.
    const known = this.#listeners.get(machine.config.states ?? machine.config.on);
    if (known) return known;
    const heard = eventsHeard(nodesOf(machine));
    for (const event of heard) this.#heard.add(event);
    const namesIn = (attempts: readonly Attempt[]): string[] =>
      attempts.flatMap(({ parsed }) =>
        parsed.verb === '>' && !heard.includes(parsed.name) ? parsed.name : [],
      );
    const isClosed = (wildcard: string): boolean => namesIn(this.#given).some((name) => fits(name, wildcard));
    for (const wildcard of heard.filter(isWildcard).filter(isClosed)) this.#closedWildcards.add(wildcard);
    const wildcards = heard.filter((event) => isWildcard(event) && !isClosed(event));
    const others = [
      ...namesIn(this.#given),
      ...namesIn(this.#hints),
      ...(wildcards[0] ? this.#guessedTypes : []),
    ];
    const types = [
      ...heard.filter((event) => !isWildcard(event)),
      ...(this.#setup.guesses ? wildcards.map((event) => event.replace(/\*$/, 'other')) : []),
      ...others.filter((name) => heard.some((event) => fits(name, event))),
      ...typesComparedIn(machine),
    ];
    for (const type of typesComparedIn(machine)) this.#heard.add(type);
    const listener = { wildcards, types: [...new Set(types)] };
    this.#listeners.set(machine.config.states ?? machine.config.on, listener);
    return listener;
  }

  #notesWildcards(machine: AnyStateMachine, active: readonly AnyStateNode[]): boolean {
    const open = this.#listenerOf(machine).wildcards.filter((event) =>
      active.some((node) => node.transitions.has(event)),
    );
    for (const wildcard of open) {
      const cause = `any event fits "${wildcard}", and no try line names one`;
      this.uncertainties.set(cause, { cause, line: `try > ${BLANK}` });
    }
    return open.length > 0;
  }

  /** The events for the machines themselves, or for one child of the system at the place `first`. */
  #eventsFor(machines: readonly AnyStateMachine[], child?: RunningActor, first = 0): Attempt[] {
    const name = child ? (declaredNames(child.ref)[0] ?? 'actor') : '';
    const isSkipped = (at: number, type: string): boolean =>
      this.#isInternal(name, type) ||
      (this.#setup.skipsOwnEvents === true && this.#sentInside.has(`${first + at} ${name} ${type}`));
    const addressed = this.#given.flatMap(({ parsed }) =>
      parsed.to && child?.names.includes(parsed.to) ? parsed.name : [],
    );
    const named = machines.flatMap((machine, at) =>
      this.#listenerOf(machine).types.filter((type) => !isSkipped(at, type)),
    );
    return [...new Set([...named, ...addressed])].flatMap((type) => this.#attemptsAt(['>'], [type], child));
  }

  /** The user's lines for an input. With none, the input has no payload, and is tried if `isUsual`. */
  #attemptsAt(
    verbs: readonly string[],
    names: readonly string[],
    child?: RunningActor,
    isUsual = true,
  ): Attempt[] {
    const isFor = ({ parsed: { verb, name, to } }: Attempt): boolean =>
      verbs.includes(verb) &&
      names.includes(name) &&
      (to === undefined || child?.names.includes(to) === true);
    const given = this.#given.filter(isFor);
    const bare = isUsual ? [attemptOf({ verb: verbs[0] ?? '', name: names[0] ?? '', value: undefined })] : [];
    const all = given.length > 0 ? given : [...this.#hints.filter(isFor), ...bare];
    const isWrittenFor = ({ parsed }: Attempt): boolean => !child && parsed.name === names[0];
    return all.map((one) =>
      isWrittenFor(one)
        ? one
        : attemptOf({ ...one.parsed, name: names[0] ?? '', to: child?.names[0] }, one.isGiven),
    );
  }

  /** An observable's values come as the event that its `onSnapshot` takes. */
  #valuesOf({ ref, owner, faked }: RunningActor, systems: readonly SavedSystem[]): Attempt[] {
    const type = `xstate.snapshot.${ref.id}`;
    if (faked !== 'other' || !nodesOf(owner.machine).some(({ transitions }) => transitions.has(type)))
      return [];
    const recipient = runningChildren((systems.at(-1) as SavedSystem).snapshot).find(
      (child) => child.ref === ref._parent,
    );
    this.#heard.add(type);
    return this.#attemptsAt(['>'], [type], recipient);
  }

  #endings(systems: readonly SavedSystem[]): Attempt[] {
    const lists = systems.map(({ snapshot }) => waitingActors(snapshot));
    const endable = lists.at(-1) ?? [];
    const other = lists
      .flat()
      .find(({ names }) => !endable.some((one) => names.includes(one.names[0] ?? '')));
    if (other) {
      const cause = `no scenario can end the actor "${other.names[0]}"`;
      this.uncertainties.set(cause, { cause, remedy: 'it the id that the reference has', isErratic: true });
    }
    return endable.flatMap((actor) => {
      const names = [...actor.names, ...declaredNames(actor.ref)];
      const succeeds = names.some((name) => this.#setup.succeeds?.includes(name));
      // A callback or an observable seldom fails, so that is tried only where the machine allows for it.
      const mayFail = !succeeds && (actor.faked === 'promise' || isFailureHandled(actor.ref));
      return [
        ...(actor.faked === 'callback' ? [] : this.#attemptsAt(['resolve'], names)),
        ...this.#attemptsAt(['reject', 'throw'], names, undefined, mayFail),
        ...(names.some((name) => this.#setup.stubs?.includes(name)) ? [] : this.#valuesOf(actor, systems)),
      ];
    });
  }
}
