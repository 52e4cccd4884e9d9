import { Parser } from '../../statechart/scenario/parse.js';
import { Run } from '../../statechart/scenario/run.js';
import type { AnyTurn, Stage, Subject } from '../../statechart/scenario/subject.js';
import { contentsOf } from '../../statechart/scenario/syntax.js';

/** The scenario lines of one input or wait, with those that prepare for it. The first is the start, and has none. */
export type Move = readonly string[];

/** A move, and where it led. */
export interface Moment {
  readonly move: Move;
  /** All that the move caused, as one turn. */
  readonly turn: AnyTurn;
  readonly now: number;
  /** The milliseconds that each timer has left. */
  readonly pending: readonly number[];
}

/** A run that remembers its moves. The same moves give the same run, which is all that going back needs. */
export class Replay<Kind extends Stage = Stage> {
  readonly stage: Kind;
  readonly moments: Moment[] = [];
  readonly #run: Run;

  constructor(subject: Subject, stage: Kind) {
    this.stage = stage;
    this.#run = new Run(subject, stage);
  }

  get moves(): Move[] {
    return this.moments.map(({ move }) => move);
  }

  async make(move: Move): Promise<void> {
    const last = await this.#run.play(move);
    const { latest, clock } = this.#run;
    const turn = {
      ...last,
      before: this.moments.at(-1)?.turn.snapshot ?? null,
      entered: latest.flatMap(({ entered }) => entered),
      microsteps: latest.flatMap(({ microsteps }) => microsteps),
    };
    this.moments.push({ move, turn, now: clock.now, pending: clock.pending });
  }
}

/** A scenario's moves, without its checks. Throws `Malformed`. */
export function movesOf(subject: Subject, text: string): Move[] {
  const lines = contentsOf(text);
  const moves: Move[] = [];
  const waiting: string[] = [];
  for (const { kind, line } of new Parser(subject, subject.stage(subject.machine)).read(text)) {
    if (moves.length === 0 && kind !== 'setup' && kind !== 'cue') moves.push(waiting.splice(0));
    if (kind !== 'check') waiting.push(lines[line - 1] ?? '');
    if (kind === 'input' || kind === 'wait') moves.push(waiting.splice(0));
  }
  return moves;
}

/** A scenario that fails can be stepped through as far as the machine will run it. */
export async function playableMovesOf(subject: Subject, text: string): Promise<Move[]> {
  const trial = new Replay(subject, subject.stage(subject.machine));
  try {
    for (const move of movesOf(subject, text)) await trial.make(move);
  } catch {}
  return trial.moves;
}
