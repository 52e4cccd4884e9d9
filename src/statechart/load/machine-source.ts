import type { Project } from './project.js';
import type { PlayOptions } from '../../app/options.js';
import type { Bank } from '../../app/ports/bank.js';

export interface GameSetup {
  readonly bank: Bank;
  readonly options: Pick<PlayOptions, 'lang' | 'art' | 'seed'>;
}

/** A machine as the command hands it to a chart page. Hangman has no files, and a bare machine no `game`. */
export interface Exhibit extends Project {
  readonly name: string;
  readonly claims: string;
  readonly game?: GameSetup;
}

export interface RunPageData {
  /** The first is shown first. */
  readonly exhibits: readonly Exhibit[];
  /** Whether a server sends it again at each save. */
  readonly isWatched?: boolean;
}
