import type { Frame } from '../../statechart/frame.js';
import type { Stage, Subject } from '../../statechart/scenario/subject.js';
import type { Moment, Replay, Stanza } from './replay.js';

/** What the page needs of the program that it runs: Hangman, or a bare machine. */
export interface Program<Kind extends Stage = Stage, Shown extends Frame = Frame> {
  readonly name: string;
  readonly subject: Subject;
  stage(): Kind;
  /** The lines with which a new run starts. */
  opening(): Stanza | Promise<Stanza>;
  /** The lines that a person's input becomes. */
  stanzaFor(line: string): Stanza;
  frameOf(moment: Moment, stage: Kind): Shown;
  /** Hears that a run has been made, or has gone on. */
  settle?(stage: Kind): void;
  /** What a line that is no input stands for, in a few words. Null if it is not worth saying. */
  meaningOf(line: string): string | null;
  scenarioOf(replay: Replay<Kind>): string;
}
