import {
  type ActorOptions,
  type AnyActorRef,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  createActor,
  type EventFromLogic,
  type InputFrom,
  type SnapshotFrom,
} from 'xstate';
import { fakeActor } from './fake-actor.js';
import { type Observed, Observer, type ObserverOptions } from './observer.js';

export type Clock = NonNullable<ActorOptions<AnyStateMachine>['clock']>;

/** One cause, and all that followed until the machine waited again. */
export interface Turn<Machine extends AnyStateMachine, Input> extends Observed {
  /** Null at the start, and when the machine moved by itself, as on a timer. */
  readonly input: Input | null;
  /** The event that the input was turned into, or null if there was none. */
  readonly event: EventFromLogic<Machine> | null;
  readonly before: SnapshotFrom<Machine> | null;
  readonly snapshot: SnapshotFrom<Machine>;
}

export interface SessionSetup<Machine extends AnyStateMachine, Input> extends ObserverOptions {
  /** The event that an input means, where the machine now waits. */
  eventFor(input: Input, snapshot: SnapshotFrom<Machine>): EventFromLogic<Machine> | null;
  /** The child actor that should get the event. By default the machine gets it. */
  recipientOf?(input: Input): AnyActorRef | undefined;
  readonly input?: InputFrom<Machine>;
  /** The default is the real clock. */
  readonly clock?: Clock;
  /** Whether the machine is waiting for an actor of its own, and so takes no input yet. */
  isBusy?(snapshot: SnapshotFrom<Machine>): boolean;
  /** Gets the actor system before the machine joins it. */
  onSystem?(system: AnyActorRef['system']): void;
  /** Wraps each stretch of the machine's work. */
  around?(work: () => unknown): void;
  /** Why the run cannot be trusted, if it cannot. This ends the run, and is reported in place of any crash. */
  objection?(): Error | undefined;
}

interface Subscriber<Value> {
  next(value: Value): void;
  error?(error: unknown): void;
}

/** A turn that takes more steps than this has a loop, and fails rather than hangs. */
export const MAX_STEPS = 100;

/** One run of any machine, as a series of turns. */
export class Session<Machine extends AnyStateMachine, Input> {
  readonly #setup: SessionSetup<Machine, Input>;
  readonly #observer: Observer;
  readonly #actor: AnyActorRef;
  readonly #subscribers = new Set<Subscriber<Turn<Machine, Input>>>();
  #turn: Turn<Machine, Input> | undefined;
  #cause: Pick<Turn<Machine, Input>, 'input' | 'event'> = { input: null, event: null };
  #phase: 'waiting' | 'sending' | 'settling' | 'telling' = 'waiting';
  /** How often the machine's actors have changed in the turn under way. */
  #steps = 0;
  #children: unknown;
  #failure: { error: unknown } | undefined;

  /** Resolves once the machine first waits. */
  static async start<Machine extends AnyStateMachine, Input>(
    machine: Machine,
    setup: SessionSetup<Machine, Input>,
  ): Promise<Session<Machine, Input>> {
    const session = new Session(machine, setup);
    await session.settled();
    return session;
  }

  private constructor(machine: Machine, setup: SessionSetup<Machine, Input>) {
    const { input, clock } = setup;
    this.#setup = setup;
    this.#observer = new Observer(machine, setup);
    const { inspect } = this.#observer;
    // A machine that is run alone has no parent, so a fake actor takes whatever it sends to its parent.
    const parent = createActor(fakeActor, {
      inspect,
      ...(clock && { clock: this.#oneTurnPerTimer(clock) }),
    }).start();
    setup.onSystem?.(parent.system);
    this.#actor = createActor<AnyStateMachine>(this.#observer.logic, { input, parent });
    this.#actor.subscribe({
      next: () => this.#advance(),
      error: (error) => this.#fail(setup.objection?.() ?? error),
    });
    this.#sending(() => this.#actor.start());
  }

  /** The latest turn. */
  get turn(): Turn<Machine, Input> {
    if (!this.#turn) throw new Error('The session has not started.');
    return this.#turn;
  }

  /** Sends the latest turn at once, and then each new one. Returns a function that unsubscribes. */
  subscribe(subscriber: Subscriber<Turn<Machine, Input>>): () => void {
    subscriber.next(this.turn);
    this.#subscribers.add(subscriber);
    return () => this.#subscribers.delete(subscriber);
  }

  /** Resolves with the turn that the input caused. An input that comes in mid-turn waits for its end. */
  async send(input: Input): Promise<Turn<Machine, Input>> {
    while (this.#phase !== 'waiting' || this.#failure) await this.settled();
    if (this.#actor.getSnapshot().status !== 'active')
      throw new Error('The program has ended, and takes no more input.');
    const event = this.#setup.eventFor(input, this.turn.snapshot);
    const recipient = this.#setup.recipientOf?.(input) ?? this.#actor;
    this.#cause = { input, event };
    this.#sending(() => event && recipient.send(event));
    return this.settled();
  }

  /** Stops the machine, with its timers and actors. */
  stop(): void {
    this.#fail(new Error('The program has ended, and takes no more input.'));
  }

  /** The turn under way, once it has ended, or else the latest. */
  settled(): Promise<Turn<Machine, Input>> | Turn<Machine, Input> {
    if (this.#failure) throw this.#failure.error;
    if (this.#phase !== 'settling') return this.turn;
    return new Promise((resolve, error) => {
      const next = (turn: Turn<Machine, Input>): void => {
        this.#subscribers.delete(once);
        resolve(turn);
      };
      const once = { next, error };
      this.#subscribers.add(once);
    });
  }

  /** Whatever the machine and its children send each other at once belongs to the same turn. */
  #sending(work: () => unknown): void {
    this.#phase = 'sending';
    if (this.#setup.around) this.#setup.around(work);
    else work();
    const objection = this.#setup.objection?.();
    if (objection) this.#fail(objection);
    this.#phase = 'settling';
    this.#advance();
  }

  /** Wraps a clock, so that everything which one timer sets off belongs to one turn. */
  #oneTurnPerTimer(clock: Clock): Clock {
    return {
      setTimeout: (fire, ms) => clock.setTimeout(() => this.#sending(fire), ms),
      clearTimeout: (timer) => clock.clearTimeout(timer),
    };
  }

  /** Ends the turn, unless the machine is still busy. */
  #advance(): void {
    if (this.#phase === 'sending' || this.#failure) return;
    this.#phase = 'settling';
    const snapshot: SnapshotFrom<Machine> = this.#actor.getSnapshot();
    const { children } = snapshot as AnyMachineSnapshot;
    if (children !== this.#children) this.#steps++;
    this.#children = children;
    if (this.#steps > MAX_STEPS)
      this.#fail(new Error(`The machine took ${MAX_STEPS} steps without waiting for input.`));
    else if (!this.#setup.isBusy?.(snapshot)) this.#endTurn(snapshot);
  }

  #endTurn(snapshot: SnapshotFrom<Machine>): void {
    const { states, entered, microsteps, transitions } = this.#observer.take(snapshot);
    const { input, event } = this.#cause;
    const before = this.#turn?.snapshot ?? null;
    const turn = { input, event, before, snapshot, states, entered, microsteps, transitions };
    this.#turn = turn;
    this.#cause = { input: null, event: null };
    this.#steps = 0;
    this.#phase = 'telling';
    try {
      for (const subscriber of [...this.#subscribers]) subscriber.next(turn);
    } catch (error) {
      this.#fail(error);
    }
    this.#phase = 'waiting';
  }

  #fail(error: unknown): void {
    if (this.#failure) return;
    this.#failure = { error };
    // XState lets only a parent call `stop`.
    if (this.#actor.getSnapshot().status === 'active') this.#actor.send({ type: 'xstate.stop' });
    for (const subscriber of this.#subscribers) subscriber.error?.(error);
  }
}
