import {
  type AnyActorRef,
  type AnyEventObject,
  type AnyStateMachine,
  type AnyStateNode,
  enqueueActions,
} from 'xstate';
import { definitionsOf, describe, pathOf, statesBelow } from '../model/structure.js';
import { MOST_MICROSTEPS } from '../run/microsteps.js';
import { noteMissing } from '../run/missing.js';

export interface ProbeSetup {
  /** Sees each event on its way to an actor. `isOwn` says that an actor sent or raised it, or that it starts the machine. */
  onEvent?(event: AnyEventObject, target: AnyActorRef, isOwn: boolean): void;
  /** Hears that the machine's `context` function has read its input. */
  onInput?(): void;
  /** The logic of an actor that has no code. */
  readonly missingActor?: unknown;
}

/** A prototype that hears each look-up of a name which the object lacks. */
const onMiss = (answer: (name: string) => unknown): object =>
  new Proxy({}, { get: (_, name) => (typeof name === 'string' ? answer(name) : undefined) });

/** XState asks each active state about each event, and is slow to find that a state does not name it. */
function skipUnnamedEvents(node: AnyStateNode): void {
  const { transitions } = node;
  if ([...transitions.keys()].some((event) => event.endsWith('*'))) return;
  const next = Reflect.get(node, 'next').bind(node);
  Reflect.set(node, 'next', (snapshot: unknown, event: AnyEventObject) =>
    transitions.has(event.type) ? next(snapshot, event) : undefined,
  );
}

/** Makes the copies of machines that a search runs, with actions added that report what they do. */
export class Probes {
  readonly #setup: ProbeSetup;
  readonly #children = new WeakMap<AnyStateMachine, AnyStateMachine>();
  /** The transitions that do nothing. They get no probe, since a probe would make `snapshot.can()` true. */
  readonly #emptyTransitions = new Map<unknown, string>();
  #reached: string[] = [];
  #transitions = 0;

  constructor(setup: ProbeSetup) {
    this.#setup = setup;
  }

  get tookTransition(): boolean {
    return this.#transitions > 0;
  }

  /** Begins a run, and gives the list into which the states and transitions that it reaches will go. */
  begin(): string[] {
    this.#transitions = 0;
    this.#reached = [];
    return this.#reached;
  }

  /** Hears the transitions of a microstep, for the sake of those that have no probe. */
  hearTaken(transitions: readonly unknown[]): void {
    for (const transition of transitions) {
      const id = this.#emptyTransitions.get(transition);
      if (id) this.#reached.push(id);
    }
  }

  /** The copy of a machine that runs as a child. It reports each state that it enters, as `#id`. */
  childFrom(original: AnyStateMachine): AnyStateMachine {
    const known = this.#children.get(original);
    if (known) return known;
    const machine = this.#copyOf(original);
    for (const node of statesBelow(machine.root)) node.entry.unshift(() => this.#reached.push(`#${node.id}`));
    this.#children.set(original, machine);
    return machine;
  }

  /** A copy of a machine that cannot loop for ever, and that reports each name which has no code. */
  #copyOf(original: AnyStateMachine): AnyStateMachine {
    const machine = original.provide({});
    const maxIterations = Math.min(machine.options.maxIterations ?? MOST_MICROSTEPS, MOST_MICROSTEPS);
    machine.options = { ...machine.options, maxIterations };
    const { actions, actors, guards, delays } = machine.implementations;
    Object.setPrototypeOf(actions, onMiss(noteMissing));
    Object.setPrototypeOf(
      actors,
      onMiss(() => this.#setup.missingActor),
    );
    Object.setPrototypeOf(
      guards,
      onMiss((name) => noteMissing(`the guard ${name}`)),
    );
    Object.setPrototypeOf(
      delays,
      onMiss((name) => noteMissing(`the delay ${name}`)),
    );
    const nodes = [machine.root, ...statesBelow(machine.root)];
    nodes.forEach(skipUnnamedEvents);
    for (const definition of nodes.flatMap(definitionsOf))
      if (definition.target || definition.actions.length > 0)
        definition.actions = [() => this.#countTransition(), ...definition.actions];
    return machine;
  }

  /** A copy that reports each state that it enters, each transition that it takes, and a read of its input. */
  rootFrom(original: AnyStateMachine): AnyStateMachine {
    const machine = this.#copyOf(original);
    const { onEvent, onInput } = this.#setup;
    const { context } = machine.config;
    if (onInput && typeof context === 'function') {
      const watched = (args: { input: unknown }): unknown =>
        context(
          Object.defineProperty({ ...args }, 'input', {
            enumerable: true,
            get: () => onInput() ?? args.input,
          }),
        );
      Object.assign(machine, { config: { ...machine.config, context: watched } });
    }
    machine.root.entry.unshift(enqueueActions(({ event, self }) => onEvent?.(event, self, true)));
    for (const node of [machine.root, ...statesBelow(machine.root)]) {
      const path = pathOf(node);
      if (node.parent) node.entry.unshift(() => this.#reached.push(path));
      for (const definition of definitionsOf(node)) {
        const { id } = describe(definition);
        const histories = definition.target?.filter(({ type }) => type === 'history').map(pathOf) ?? [];
        const probe = (): void => {
          this.#reached.push(id, ...histories);
          this.#countTransition();
        };
        if (definition.actions.length === 0) this.#emptyTransitions.set(definition, id);
        else definition.actions = [probe, ...definition.actions.slice(1)];
      }
    }
    return machine;
  }

  #countTransition(): void {
    if (++this.#transitions > 10 * MOST_MICROSTEPS) throw new Error('The machine loops for ever.');
  }
}
