import type { AnyStateMachine } from 'xstate';
import { ManualClock } from '../run/clock.js';
import type { Session } from '../run/session.js';
import type {
  AnyTurn,
  Difference,
  Instruction,
  MachineUnderTest,
  ScenarioRun,
} from './machine-under-test.js';
import { Parser } from './parse.js';

/** Drives a machine with scenario lines, on a manual clock. */
export class ScenarioRunner {
  readonly clock = new ManualClock();
  readonly parser: Parser;
  readonly scenarioRun: ScenarioRun;
  readonly #onTurn: ((turn: AnyTurn) => void) | undefined;
  #session: Session<AnyStateMachine, string> | undefined;
  #latest: AnyTurn[] = [];

  constructor(underTest: MachineUnderTest, scenarioRun: ScenarioRun, onTurn?: (turn: AnyTurn) => void) {
    this.scenarioRun = scenarioRun;
    this.parser = new Parser(underTest, scenarioRun);
    this.#onTurn = onTurn;
  }

  /** The latest turn, or undefined before the start. */
  get turn(): AnyTurn | undefined {
    return this.#session?.turn;
  }

  /** The turns that the last input or wait caused, or the start. */
  get latest(): readonly AnyTurn[] {
    return this.#latest;
  }

  /** The machine starts as late as possible, so that stubs can answer what it asks for at the start. */
  async start(): Promise<Session<AnyStateMachine, string>> {
    if (this.#session) return this.#session;
    const session = await this.scenarioRun.start(this.clock);
    this.#session = session;
    session.subscribe({
      next: (turn) => {
        this.#latest.push(turn);
        this.#onTurn?.(turn);
      },
    });
    return session;
  }

  /** Returns the difference if the line does not hold, or else null. Throws what the machine throws. */
  async perform(instruction: Instruction): Promise<Difference | null> {
    if (instruction.kind === 'stub') instruction.apply();
    if (instruction.kind === 'stub' || instruction.kind === 'setup') return null;
    const session = this.#session ?? (await this.start());
    if (instruction.kind === 'check') return instruction.check(session.turn, this.#latest);
    if (instruction.kind === 'input' && session.turn.snapshot.status !== 'active')
      return { expected: 'a program waiting for input', found: 'the program has ended' };
    this.#latest = [];
    if (instruction.kind === 'wait') {
      const settled = (): unknown => session.settled();
      await (instruction.moveClock?.(settled) ??
        this.clock.advance(instruction.ms, settled, instruction.stopsShort));
      this.scenarioRun.waited?.(instruction, this.#latest);
    } else await session.send(instruction.text);
    return null;
  }

  /** Performs more lines, and starts the machine if they do not. Throws if a line does not hold. */
  async play(lines: readonly string[]): Promise<AnyTurn> {
    for (const instruction of this.parser.read(lines.join('\n'))) {
      const difference = await this.perform(instruction);
      if (difference) throw new Error(`Expected ${difference.expected}, and found ${difference.found}.`);
    }
    return (this.#session ?? (await this.start())).turn;
  }
}
