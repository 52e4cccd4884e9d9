import type { AnyStateMachine } from 'xstate';
import { ManualClock } from '../run/clock.js';
import type { Session } from '../run/session.js';
import { Parser } from './parse.js';
import type { Action, AnyTurn, Difference, Stage, Subject } from './subject.js';

/** A program that scenario lines drive, on a clock of its own. */
export class Run {
  readonly clock = new ManualClock();
  readonly parser: Parser;
  readonly stage: Stage;
  readonly #onTurn: ((turn: AnyTurn) => void) | undefined;
  #session: Session<AnyStateMachine, string> | undefined;
  #latest: AnyTurn[] = [];

  constructor(subject: Subject, stage: Stage, onTurn?: (turn: AnyTurn) => void) {
    this.stage = stage;
    this.parser = new Parser(subject, stage);
    this.#onTurn = onTurn;
  }

  /** Undefined until it has started. */
  get turn(): AnyTurn | undefined {
    return this.#session?.turn;
  }

  /** The turns that the last input or wait caused, or the start. */
  get latest(): readonly AnyTurn[] {
    return this.#latest;
  }

  /** It starts as late as it can, so that the lines above can speak for what it asks at once. */
  async start(): Promise<Session<AnyStateMachine, string>> {
    if (this.#session) return this.#session;
    const session = await this.stage.start(this.clock);
    this.#session = session;
    session.subscribe({
      next: (turn) => {
        this.#latest.push(turn);
        this.#onTurn?.(turn);
      },
    });
    return session;
  }

  /** Gives what was not as the line says. Throws what the machine throws. */
  async perform(action: Action): Promise<Difference | null> {
    if (action.kind === 'cue') action.apply();
    if (action.kind === 'cue' || action.kind === 'setup') return null;
    const session = this.#session ?? (await this.start());
    if (action.kind === 'check') return action.check(session.turn, this.#latest);
    if (action.kind === 'input' && session.turn.snapshot.status !== 'active')
      return { expected: 'a program waiting for input', found: 'the program has ended' };
    this.#latest = [];
    if (action.kind === 'wait') {
      await this.clock.advance(action.ms, () => session.settled());
      this.stage.waited?.(action.ms, this.#latest);
    } else await session.send(action.text);
    return null;
  }

  /** Performs more lines, and starts if they do not. Throws where one does not hold. */
  async play(lines: readonly string[]): Promise<AnyTurn> {
    for (const action of this.parser.read(lines.join('\n'))) {
      const difference = await this.perform(action);
      if (difference) throw new Error(`Expected ${difference.expected}, and found ${difference.found}.`);
    }
    return (this.#session ?? (await this.start())).turn;
  }
}
