import {
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  isMachineSnapshot,
} from 'xstate';
import { messageOf } from '../plain.js';
import type { StateSpace } from '../search/state-space.js';
import { runningChildren } from '../user-machine/actors.js';
import { fits } from '../user-machine/lines.js';
import { actorNamesIn } from '../user-machine/user-machine.js';
import { ClaimError, type Claims, conditionsOf, isTemporal } from './claims.js';
import { type Condition, compileCondition } from './conditions.js';
import { FieldTracker, InnerFields } from './fields.js';
import { type Mentions, mentionsIn, withoutBefore } from './mentions.js';
import { type ClaimScope, partOf, type ScopeSetup, scopeOf } from './scope.js';

/** A condition that is ready to be evaluated, and what it has asked about so far. */
interface Compiled {
  readonly run: ReturnType<typeof compileCondition>;
  readonly mentions: Mentions;
  readonly fields: readonly FieldTracker[];
  readonly innerFields: InnerFields;
  readonly states: Map<string, readonly string[]>;
  readonly children: Set<string>;
}

/** A name from a `let` line is replaced in the code, so a `before` that is passed to a function lacks it. */
const OWN_NAMES_ONLY: ProxyHandler<ClaimScope> = {
  get: (scope, name) => {
    if (typeof name === 'symbol' || name === 'toJSON' || name in scope) return Reflect.get(scope, name);
    throw new Error(`A snapshot has no ${name}. If a let line names it, write before.${name}`);
  },
};

/** Evaluates the lines of claims on one machine's snapshots, and notices the names that make an answer worthless. */
export class ClaimEvaluator {
  readonly #machine: AnyStateMachine;
  readonly #ignored: readonly string[];
  readonly #fair: readonly string[];
  readonly #ignoredFields: readonly FieldTracker[];
  readonly #compiled = new Map<Condition, Compiled>();
  readonly #space: StateSpace;
  readonly #scopeSetup: ScopeSetup;
  readonly #waitedIn = new Set<string>();
  /** The states of `Edge.busy`, which only the claims about whole runs see. */
  readonly #busyIn = new Set<string>();
  #current: Compiled | undefined;

  /** Throws a `ClaimError` for a name that the machine plainly lacks. */
  constructor(
    machine: AnyStateMachine,
    space: StateSpace,
    { claims, ends, bounds, ignored, asked, fair }: Claims,
  ) {
    this.#fair = fair;
    this.#machine = machine;
    this.#ignored = ignored;
    this.#ignoredFields = ignored.map((path) => new FieldTracker(['context', ...path.split('.')]));
    this.#space = space;
    for (const condition of [...claims.flatMap(conditionsOf), ...ends, ...bounds]) {
      try {
        const mentions = mentionsIn(condition.code, machine);
        const fields = mentions.fields.map((chain) => new FieldTracker(chain));
        this.#compiled.set(condition, {
          run: compileCondition(condition),
          mentions,
          fields,
          innerFields: new InnerFields(mentions.innerFields),
          states: new Map(),
          children: new Set(),
        });
      } catch (error) {
        throw new ClaimError(condition, messageOf(error));
      }
    }
    this.#scopeSetup = {
      hasChildren: /\bchild\b/.test(asked),
      askedEvents: [...this.#compiled.values()].flatMap(({ mentions }) => mentions.askedEvents),
      isCopyNeeded: () => space.changesInPlace === true,
      onStates: (question, states) => this.#current?.states.set(question, states),
      onChild: (id) => this.#current?.children.add(id),
    };
  }

  /** The ignored paths that no snapshot has had. */
  get unknownIgnored(): string[] {
    return this.#ignoredFields.flatMap(({ missing }) =>
      missing ? `no snapshot has the ignored ${missing}` : [],
    );
  }

  /** The names of `fair` lines that are neither an input nor an actor. */
  get unknownFair(): string[] {
    const isActor = (name: string): boolean =>
      this.#space.hasName?.('actor', name) ?? actorNamesIn(this.#machine).includes(name);
    return this.#fair
      .filter((name) => {
        const [type = '', child] = name.split('@');
        return !isActor(name) && !this.#isInput(name) && !(child && this.#isInput(type) && isActor(child));
      })
      .map((name) => `a fair line names ${name}, which is no input and no actor`);
  }

  scopeOf(snapshot: AnyMachineSnapshot): ClaimScope {
    return scopeOf(snapshot, this.#scopeSetup);
  }

  readsStatus(condition: Condition): boolean {
    return this.#compiled.get(condition)?.mentions.readsStatus ?? false;
  }

  /** Notes the states in which the system waits. Call it once for each node. */
  seeStates(snapshot: AnyMachineSnapshot): void {
    for (const state of snapshot._nodes) this.#waitedIn.add(partOf(state, false));
    for (const child of this.#scopeSetup.hasChildren
      ? runningChildren(snapshot).map(({ ref }) => ref.getSnapshot())
      : [])
      if (isMachineSnapshot(child)) for (const state of child._nodes) this.#waitedIn.add(partOf(state, true));
  }

  busyScopeOf(snapshot: AnyMachineSnapshot): ClaimScope {
    for (const state of snapshot._nodes) this.#busyIn.add(partOf(state, false));
    return this.scopeOf(snapshot);
  }

  /** Notes the fields that a snapshot and its input have. */
  seeFields(snapshot: AnyMachineSnapshot, scope: ClaimScope, event: AnyEventObject | null): void {
    for (const field of this.#ignoredFields) field.see(scope, event);
    for (const [condition, { fields, innerFields }] of this.#compiled)
      this.#guarded(condition, event, () => {
        for (const field of fields) field.see(scope, event);
        innerFields.see(snapshot, event);
      });
  }

  /** Throws a `ClaimError` if the expression throws. */
  isTrue(
    condition: Condition,
    now: ClaimScope,
    event: AnyEventObject | null = null,
    before: ClaimScope | null = null,
  ): boolean {
    return this.#guarded(condition, event, ({ run }) => {
      const value = run(now, event, before && new Proxy(before, OWN_NAMES_ONLY));
      if (typeof value === 'function') throw new Error('It gives a function, which is always true. Call it');
      return Boolean(value);
    });
  }

  /** The events, actors and fields that a condition names and that no run has had. No verdict on it means anything. */
  unknownNamesIn(condition: Condition): string[] {
    const { mentions, fields, innerFields, children } = this.#compiled.get(condition) as Compiled;
    const messages = [
      ...mentions.events
        .filter((type) => !this.#isInput(type))
        .map((type) => `no input has the type ${type}`),
      ...[...mentions.actors, ...children]
        .filter((name) => !this.#space.hasName?.('actor', name))
        .map((name) => `no actor is called ${name}`),
      ...fields.flatMap(({ missing }) => (missing ? `no run gives it ${missing}` : [])),
      ...[...innerFields.missing].map((name) => `no run gives it a field called ${name}`),
    ];
    return [...new Set(messages)];
  }

  /** Why it proves nothing that a search found no run against a condition. `entered` are the states that runs entered. */
  doubtsAbout(condition: Condition, entered: ReadonlySet<string>): string[] {
    const { mentions, states } = this.#compiled.get(condition) as Compiled;
    const paths = mentions.fields.map((chain) => `${withoutBefore(chain).join('.')}.`);
    const isRead = (ignored: string): boolean =>
      paths.some((path) => path.startsWith(ignored) || ignored.startsWith(path));
    const isSeen = (part: string): boolean =>
      this.#waitedIn.has(part) || (isTemporal(condition) && this.#busyIn.has(part));
    const isPassedThrough = (parts: readonly string[]): boolean =>
      parts.some((part) => entered.has(part)) && !parts.some(isSeen);
    return [
      ...this.unknownNamesIn(condition),
      ...this.#ignored
        .filter((path) => isRead(`context.${path}.`))
        .map((path) => `it reads context.${path}, which is ignored`),
      ...[...states].flatMap(([question, parts]) =>
        isPassedThrough(parts)
          ? `the machine only passes through ${question}, and claims see where it waits`
          : [],
      ),
    ];
  }

  #isInput(type: string): boolean {
    return (
      this.#space.hasName?.('event', type) ??
      ['wait', ...this.#machine.events].some((event) => fits(type, event))
    );
  }

  #guarded<Result>(
    condition: Condition,
    event: AnyEventObject | null,
    work: (compiled: Compiled) => Result,
  ): Result {
    this.#current = this.#compiled.get(condition) as Compiled;
    try {
      return work(this.#current);
    } catch (error) {
      const isStart =
        event === null && /of null/.test(messageOf(error)) && /\b(event|before)\./.test(condition.code);
      const advice = isStart
        ? ' At the start, event and before are null: write event?.type, or !before || ...'
        : '';
      throw new ClaimError(
        condition,
        `The claim threw: ${messageOf(error).replace(/(?<![.?])$/, '.')}${advice}`,
      );
    }
  }
}
