import { inputOf, type PlayOptions } from '../app/options.js';
import type { Bank } from '../app/ports/bank.js';
import { memoryPorts } from '../app/ports/in-memory.js';
import { type Cue, Script } from '../app/scenario/answers.js';
import type { Scenario } from '../app/scenario/parse.js';
import { Recorder } from '../app/scenario/record.js';
import { type Session, startGame, type Turn } from '../app/session.js';
import { ProblemError } from '../game/problem.js';
import type { Input } from '../machines/context.js';
import { type PortName, type Ports, portsFrom } from '../machines/ports.js';
import { ManualClock } from '../statechart/clock.js';

export type Fault = PortName | 'read-only';

/** The start of a run, one input or a wait in milliseconds, with what the ports were told before it. */
export interface Move {
  readonly line: string | number | null;
  readonly cues: readonly Cue[];
  readonly faults: readonly Fault[];
}

interface Setup {
  readonly bank: Bank;
  readonly options: PlayOptions;
  readonly start: Input['start'];
}

/** A run that remembers its moves. The same moves give the same run, which is all that going back needs. */
export class Replay {
  readonly setup: Setup;
  readonly moves: Move[] = [];
  readonly turns: Turn[] = [];
  readonly recorder: Recorder;
  readonly #clock = new ManualClock();
  /** For each turn, how many moves had been begun. */
  readonly #movesAt: number[] = [];
  readonly #input: Input;
  readonly #script = new Script();
  #faults = new Set<Fault>();
  #session: Session | undefined;

  static async of(setup: Setup, moves: readonly Move[]): Promise<Replay> {
    const replay = new Replay(setup);
    for (const move of moves) if (!replay.hasEnded) await replay.make(move);
    return replay;
  }

  private constructor(setup: Setup) {
    this.setup = setup;
    this.#input = inputOf(setup.options, setup.start);
    this.recorder = new Recorder(this.#input);
  }

  /** The faults of the last move that no port has run into yet. */
  get unusedFaults(): ReadonlySet<Fault> {
    return this.#faults;
  }

  get hasEnded(): boolean {
    return this.#session?.turn.snapshot.status === 'done';
  }

  async make(move: Move): Promise<void> {
    for (const cue of move.cues) cue(this.#script);
    this.#faults = new Set(move.faults);
    this.moves.push(move);
    const session = this.#session;
    if (session && typeof move.line === 'number')
      await this.#clock.advance(move.line, () => session.settled());
    else if (session) await session.send(String(move.line));
    else {
      this.#session = await startGame(this.#input, this.recorder.listenTo(this.#ports()), {
        clock: this.#clock,
      });
      this.#session.subscribe({ next: (turn) => this.#add(turn) });
    }
  }

  /** The same run, as far as one of its turns. */
  async upTo(index: number): Promise<Replay> {
    if (index === this.turns.length - 1) return this;
    return Replay.of(this.setup, this.moves.slice(0, this.#movesAt[index]));
  }

  #add(turn: Turn): void {
    this.turns.push(turn);
    this.recorder.add(turn);
    this.#movesAt.push(this.moves.length);
  }

  #ports(): Ports {
    const real = this.#script.over(memoryPorts(this.setup.bank, this.setup.options));
    const ports: Ports = {
      ...real,
      load: async () => ({
        ...(await real.load(undefined)),
        ...(this.#faults.delete('read-only') && { readOnly: { code: 'bank-read-only' } }),
      }),
    };
    return portsFrom((name, input) =>
      this.#faults.delete(name)
        ? Promise.reject(new ProblemError({ code: 'told-to-fail', facts: { port: name } }))
        : ports[name](input),
    );
  }
}

/** A scenario's inputs, each with the port lines above it. The run starts at the first line that is not one. */
export function movesOf({ actions }: Scenario): Move[] {
  const moves: Move[] = [];
  const cues: Cue[] = [];
  for (const action of actions) {
    if (action.kind === 'cue') cues.push(action.cue);
    else if (moves.length === 0) moves.push({ line: null, cues: cues.splice(0), faults: [] });
    if (action.kind === 'wait') moves.push({ line: action.ms, cues: cues.splice(0), faults: [] });
    if (action.kind === 'input') moves.push({ line: action.text, cues: cues.splice(0), faults: [] });
  }
  return moves;
}
