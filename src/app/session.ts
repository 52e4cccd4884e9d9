import { type Actor, type AnyStateNode, createActor, type InspectionEvent, waitFor } from 'xstate';
import type { GameEvent, Input } from '../machines/context.js';
import { hangmanMachine, MAX_STEPS, type Machine, type Snapshot } from '../machines/hangman.js';
import { actorsFor, type Ports } from '../machines/ports.js';
import { innermostState, type Microstep } from '../statechart/microsteps.js';
import { type Prompt, promptOf } from '../view/prompts.js';
import { eventFor } from './events.js';

/** One input and all that followed until the machine waited again. It holds the secret: `stepOf` is its public side. */
export interface Turn {
  /** What was typed, and at which prompt. Null at the start. */
  readonly input: { readonly line: string; readonly prompt: Prompt; readonly event: GameEvent | null } | null;
  readonly before: Snapshot | null;
  readonly snapshot: Snapshot;
  readonly microsteps: readonly Microstep[];
  /** What is asked next. Null once the program has ended. */
  readonly prompt: Prompt | null;
}

/** One run of the machine, taking a line at a time. */
export class Session {
  readonly #actor: Actor<Machine>;
  #microsteps: Microstep[] = [];
  #state: AnyStateNode;
  #turn: Turn | undefined;

  static async start(input: Input, ports: Ports, machine: Machine = hangmanMachine): Promise<Session> {
    const session = new Session(machine.provide({ actors: actorsFor(ports) }), input);
    await session.#settle(null);
    return session;
  }

  private constructor(machine: Machine, input: Input) {
    this.#state = machine.root;
    const [first = machine.root] = machine.root.initial.target;
    this.#note('xstate.init', undefined, first);
    this.#actor = createActor(machine, { input, inspect: (event) => this.#inspect(event) });
    // With no error observer XState throws later, out of anyone's reach. `#settle` throws instead.
    this.#actor.subscribe({ error: () => {} });
    this.#actor.start();
  }

  /** The latest turn. */
  get turn(): Turn {
    if (!this.#turn) throw new Error('The session has not started.');
    return this.#turn;
  }

  send(line: string): Promise<Turn> {
    const { prompt } = this.turn;
    if (prompt === null) return Promise.reject(new Error('The program has ended, and takes no more input.'));
    const event = eventFor(line, prompt);
    this.#microsteps = [];
    if (event) this.#actor.send(event);
    return this.#settle({ line, prompt, event });
  }

  #inspect(event: InspectionEvent): void {
    if (event.type !== '@xstate.microstep') return;
    this.#note(event.event.type, event._transitions[0], innermostState(event.snapshot as Snapshot));
  }

  #note(event: string, taken: Microstep['taken'], to: AnyStateNode): void {
    this.#microsteps.push({ event, taken, from: this.#state, to });
    this.#state = to;
  }

  /** Waits for ports and moves through passing states, until input is needed or the program has ended. */
  async #settle(input: Turn['input']): Promise<Turn> {
    for (let steps = 0; steps < MAX_STEPS; steps++) {
      const snapshot = this.#actor.getSnapshot();
      if (snapshot.status === 'error') throw snapshot.error;
      if (snapshot.hasTag('passing')) this.#actor.send({ type: 'CONTINUE' });
      else if (snapshot.hasTag('busy')) await waitFor(this.#actor, (next) => next !== snapshot);
      else {
        const before = this.#turn?.snapshot ?? null;
        this.#turn = { input, before, snapshot, microsteps: this.#microsteps, prompt: promptOf(snapshot) };
        return this.#turn;
      }
    }
    this.#actor.stop();
    throw new Error(`The machine took ${MAX_STEPS} steps without waiting for input.`);
  }
}
