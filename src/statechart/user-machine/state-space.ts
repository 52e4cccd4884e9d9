import type { AnyActorRef, AnyEventObject, AnyStateMachine } from 'xstate';
import { millisecondsIn } from '../duration.js';
import { copyOf, messageOf } from '../plain.js';
import { type StandInUsage, trackingStandIns } from '../run/stand-in-usage.js';
import { type Outcome, type SavedSystem, Simulator } from '../search/simulator.js';
import type { Edge, SearchNode, StateSpace, StateSpaceSetup, Uncertainty } from '../search/state-space.js';
import { endingOf, REJECTED, waitingActors, withFakeActors } from './fake-actors.js';
import { Guesser } from './guesses.js';
import { type Attempt, attemptOf, Inputs } from './inputs.js';
import { formatLine, type ParsedLine } from './lines.js';
import { HANDED_AS, Payloads, PayloadUse } from './payloads.js';

/** A user's machine, and what is known of its files. */
export interface UserMachine {
  readonly machine: AnyStateMachine;
  /** The text of its modules. */
  readonly source?: string;
  /** What its modules read as they loaded, such as randomness or the time. */
  readonly lookedAt?: readonly string[];
}

export interface UserMachineNode extends SearchNode {
  /** The machine's saved system, and then that of a reference which gets the same inputs. */
  readonly parts: readonly SavedSystem[];
}

/** The most payloads to guess for one input at one node. */
const MOST_GUESSES = 150;
/** This many of the first inputs are tried twice, to see whether the machine does the same both times. */
const TRIED_TWICE = 500;

/** What a claim sees of an input. */
function eventOf({ verb, name, value }: ParsedLine): AnyEventObject | null {
  if (verb === '>') return { ...Object(value), type: name };
  if (verb === 'wait') return { type: 'wait', ms: millisecondsIn(name) };
  return verb === 'input'
    ? null
    : { type: verb, actor: name, [verb === 'resolve' ? 'output' : 'error']: value };
}

/** The state space of a user's machine, or of a machine and its reference side by side. */
export class UserMachineStateSpace implements StateSpace<UserMachineNode> {
  readonly #simulators: readonly Simulator[];
  readonly #guessers: readonly Guesser[];
  readonly #inputs: Inputs;
  readonly #payloads: Payloads;
  readonly #uncertainties = new Map<string, Uncertainty>();
  readonly #skipped = new Set<string>();
  #attempts = 0;

  /** `hints` are scenario lines to try beside the guesses. */
  constructor(machines: readonly UserMachine[], setup: StateSpaceSetup, hints: readonly string[] = []) {
    this.#guessers = machines.map(({ machine, source }) => new Guesser(machine, source));
    this.#payloads = new Payloads(this.#guessers);
    this.#inputs = new Inputs(
      machines.map(({ machine }) => machine),
      this.#guessers,
      hints,
      setup,
    );
    const onEvent = (event: AnyEventObject): void => this.#watchInside(event);
    this.#simulators = machines.map(
      ({ machine }) => new Simulator(withFakeActors(machine), { ...setup, onEvent }),
    );
    const hidden = this.#guessers.flatMap(({ hiddenState }) => hiddenState ?? []);
    for (const what of [...hidden, ...machines.flatMap(({ lookedAt = [] }) => lookedAt)])
      this.#uncertainties.set(what, { cause: `its code looks at ${what}`, isErratic: true });
  }

  get uncertainties(): Uncertainty[] {
    const delays = this.#simulators.flatMap(({ timers }) => [...timers.delays]);
    return [
      ...[
        this.#uncertainties,
        this.#inputs.uncertainties,
        ...this.#simulators.map(({ uncertainties }) => uncertainties),
      ].flatMap((all) => [...all.values()]),
      ...this.#inputs.timerUncertainties(delays),
    ];
  }

  get assumptions(): string[] {
    return [
      ...this.#inputs.assumptions,
      ...[...this.#skipped].map((origin) => `a call to ${origin} does nothing, where its result is dropped`),
    ];
  }

  get bytes(): number {
    return this.#simulators.reduce((sum, { keys }) => sum + keys.bytes, 0);
  }

  async starts(): Promise<Edge<UserMachineNode>[]> {
    return this.#edgesOf(this.#inputs.starts, null);
  }

  async edgesFrom(from: UserMachineNode): Promise<Edge<UserMachineNode>[]> {
    if (from.parts.every(({ snapshot }) => snapshot.status !== 'active')) return [];
    for (const [at, simulator] of this.#simulators.entries()) simulator.restore(from.parts[at] ?? null);
    return this.#edgesOf(this.#inputs.at(from.parts), from);
  }

  /** Tries each input, and then the guesses for what the machine looked for in it. */
  #edgesOf(attempts: readonly Attempt[], from: UserMachineNode | null): Edge<UserMachineNode>[] {
    const edges: Edge<UserMachineNode>[] = [];
    for (const first of attempts) {
      const queue = [first];
      // The last missing field lies deepest, so its guess shows the payload's shape best.
      let example: ParsedLine | undefined;
      for (const attempt of queue) {
        const payloadUse = new PayloadUse(attempt.parsed);
        edges.push(this.#edgeOf(attempt, payloadUse, from, attempt !== first));
        if (!payloadUse.isGuessed) continue;
        const guesses = this.#payloads
          .guessesFor(payloadUse, from?.snapshot.context)
          .map((parsed) => attemptOf(parsed));
        queue.push(...guesses.slice(0, MOST_GUESSES - queue.length));
        example = (guesses[0] ?? attempt).parsed;
      }
      if (example) this.#noteGuessedPayload(example);
    }
    return edges;
  }

  #noteGuessedPayload(example: ParsedLine): void {
    const isInput = example.verb === 'input';
    const cause = isInput ? 'its input was guessed' : `the payload of ${example.name} was guessed`;
    const line = formatLine({ ...example, value: example.value ?? {} });
    if (!this.#uncertainties.has(cause))
      this.#uncertainties.set(cause, {
        cause,
        remedy: `a line for each value, as in: ${isInput ? '' : 'try '}${line}`,
      });
  }

  #edgeOf(
    attempt: Attempt,
    payloadUse: PayloadUse,
    from: UserMachineNode | null,
    isGuess: boolean,
  ): Edge<UserMachineNode> {
    const { parsed, lines } = attempt;
    const outcomes = this.#outcomesOf(attempt, payloadUse, from);
    const { reached } = outcomes[0] as Outcome;
    const crash = outcomes.find(({ to }) => to === null);
    // XState itself reads the error once when no transition handles a failure, so that read does not count.
    if (crash && payloadUse.looks === 1 && messageOf(crash.error) === REJECTED) payloadUse.lacking.clear();
    const to = crash ? null : together(outcomes);
    if (this.#attempts++ < TRIED_TWICE && to) {
      const again = this.#outcomesOf(attempt, new PayloadUse(parsed), from);
      if (again.some((outcome, at) => outcome.to?.key !== to.parts[at]?.key))
        this.#uncertainties.set('twice', {
          cause: 'it did not do the same twice on the same input',
          isErratic: true,
        });
    }
    if (from && to && parsed.verb !== 'wait' && to.parts.some(({ timers }) => timers.length > 0))
      this.#inputs.noteTimers(
        from.parts.flatMap(({ timers }) => timers),
        to.parts.flatMap(({ timers }) => timers),
      );
    const isGuessed = isGuess || payloadUse.isGuessed;
    const isIdle =
      reached.length === 0 &&
      !isGuessed &&
      !attempt.isNameGuessed &&
      to !== null &&
      !mayGoOn(parsed, from, to);
    return { lines, event: eventOf(parsed), to, error: crash?.error, reached, isIdle, isGuessed };
  }

  #outcomesOf({ parsed, isGiven }: Attempt, payloadUse: PayloadUse, from: UserMachineNode | null): Outcome[] {
    const whole = parsed.verb === '>' ? { ...Object(parsed.value), type: parsed.name } : parsed.value;
    this.#payloads.current = isGiven ? undefined : payloadUse;
    const value = (): unknown => (isGiven ? copyOf(whole) : this.#payloads.watched(payloadUse, whole));
    if (!from && !isGiven && whole === undefined && this.#guessers.some(({ readsInput }) => readsInput))
      payloadUse.lacks([]);
    // Even a payload that was given may lead the machine to read one that it has kept.
    this.#payloads.current ??= new PayloadUse(parsed);
    try {
      return this.#simulators.map((simulator, at) => {
        const saved = from?.parts[at];
        const usage: StandInUsage = { skipped: this.#skipped };
        const outcome = trackingStandIns(usage, () =>
          saved
            ? simulator.move(saved, (root) => give(parsed, value(), root, simulator))
            : simulator.start(value()),
        );
        if (!usage.first) return outcome;
        const cause = `a run uses a value from ${usage.first.origin}, for which there is only a stand-in`;
        this.#uncertainties.set(cause, { cause });
        return { ...outcome, to: null, error: usage.first };
      });
    } finally {
      this.#payloads.current = undefined;
      this.#payloads.checkNothingLearnt();
    }
  }

  /** An input, output or error arrives inside an XState event. If none was given, this notices a read. */
  #watchInside(event: AnyEventObject): void {
    const payloadUse = this.#payloads.current;
    const field = HANDED_AS[payloadUse?.parsed.verb ?? ''];
    if (
      !field ||
      payloadUse?.parsed.value !== undefined ||
      !/^xstate\.(init|done\.actor|error\.actor)/.test(event.type)
    )
      return;
    const value: unknown = event[field];
    const get = (): unknown => {
      payloadUse?.lacks([]);
      return value;
    };
    Object.defineProperty(event, field, { get, enumerable: true, configurable: true });
  }
}

function give(parsed: ParsedLine, value: unknown, root: AnyActorRef, simulator: Simulator): void {
  if (parsed.verb === 'wait') simulator.timers.advance(millisecondsIn(parsed.name));
  else if (root.getSnapshot().status !== 'active') return;
  else if (parsed.verb === '>') root.send(value as AnyEventObject);
  else
    waitingActors(root.getSnapshot())
      .find(({ names }) => names.includes(parsed.name))
      ?.ref.send(endingOf(parsed.verb, value));
}

function together(outcomes: readonly Outcome[]): UserMachineNode {
  const parts = outcomes.map(({ to }) => to as SavedSystem);
  const [own, other] = parts as [SavedSystem, SavedSystem?];
  const key = other ? `${own.key}\n${other.key}` : own.key;
  return { key, snapshot: own.snapshot, bytes: own.bytes + (other?.bytes ?? 0), parts };
}

/** Whether an input that took none of the machine's own transitions may have led towards one. */
function mayGoOn({ verb }: ParsedLine, from: UserMachineNode | null, to: UserMachineNode): boolean {
  const [{ timers, actors }] = to.parts as [SavedSystem];
  const hasChildMachine = actors.slice(1).some(({ snapshot }) => 'machine' in snapshot);
  return (verb === 'wait' && timers.length > 0) || (hasChildMachine && to.key !== from?.key);
}
