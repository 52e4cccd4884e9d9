import { Parser } from '../../statechart/scenario/parse.js';
import { Run } from '../../statechart/scenario/run.js';
import type { AnyTurn, Stage, Subject } from '../../statechart/scenario/subject.js';
import { contentsOf } from '../../statechart/scenario/syntax.js';

/** The scenario lines of one input or wait, with those that prepare for it. The first is the start, and has none. */
export type Stanza = readonly string[];

/** A stanza, and where it led. */
export interface Moment {
  readonly stanza: Stanza;
  /** All that the stanza caused, as one turn. */
  readonly turn: AnyTurn;
  readonly now: number;
  /** The milliseconds that each timer has left. */
  readonly pending: readonly number[];
}

/** A run that remembers its stanzas. The same stanzas give the same run, which is all that going back needs. */
export class Replay<Kind extends Stage = Stage> {
  readonly stage: Kind;
  readonly moments: Moment[] = [];
  readonly #run: Run;

  constructor(subject: Subject, stage: Kind) {
    this.stage = stage;
    this.#run = new Run(subject, stage);
  }

  get stanzas(): Stanza[] {
    return this.moments.map(({ stanza }) => stanza);
  }

  async play(stanza: Stanza): Promise<void> {
    const last = await this.#run.play(stanza);
    const { latest, clock } = this.#run;
    const turn = {
      ...last,
      before: this.moments.at(-1)?.turn.snapshot ?? null,
      entered: latest.flatMap(({ entered }) => entered),
      microsteps: latest.flatMap(({ microsteps }) => microsteps),
    };
    this.moments.push({ stanza, turn, now: clock.now, pending: clock.pending });
  }
}

/** A scenario's stanzas, without its checks. Throws `Malformed`. */
export function stanzasOf(subject: Subject, text: string): Stanza[] {
  const lines = contentsOf(text);
  const stanzas: Stanza[] = [];
  const waiting: string[] = [];
  for (const { kind, line } of new Parser(subject, subject.stage(subject.machine)).read(text)) {
    if (stanzas.length === 0 && kind !== 'setup' && kind !== 'cue') stanzas.push(waiting.splice(0));
    if (kind !== 'check') waiting.push(lines[line - 1] ?? '');
    if (kind === 'input' || kind === 'wait') stanzas.push(waiting.splice(0));
  }
  return stanzas;
}

/** A scenario that fails can be stepped through as far as the machine will run it. */
export async function playableStanzasOf(subject: Subject, text: string): Promise<Stanza[]> {
  const trial = new Replay(subject, subject.stage(subject.machine));
  try {
    for (const stanza of stanzasOf(subject, text)) await trial.play(stanza);
  } catch {}
  return trial.stanzas;
}
