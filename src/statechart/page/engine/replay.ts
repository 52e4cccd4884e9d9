import { Parser } from '../../scenario/parse.js';
import { Run } from '../../scenario/run.js';
import type { AnyTurn, Stage, Subject } from '../../scenario/subject.js';
import { contentsOf } from '../../scenario/syntax.js';
import type { Stanza } from './api.js';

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

  async play(stanza: Stanza): Promise<Moment> {
    const last = await this.#run.play(stanza);
    const { latest, clock } = this.#run;
    const turn = {
      ...last,
      before: this.moments.at(-1)?.turn.snapshot ?? null,
      entered: latest.flatMap(({ entered }) => entered),
      microsteps: latest.flatMap(({ microsteps }) => microsteps),
    };
    const moment = { stanza, turn, now: clock.now, pending: clock.pending };
    this.moments.push(moment);
    return moment;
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
