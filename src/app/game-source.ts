import type { MachineSource } from '../statechart/page-contents.js';
import type { PlayOptions } from './options.js';
import type { Bank } from './ports/bank.js';

/** Hangman, as the command hands it to the chart page. */
export interface GameSource extends MachineSource {
  readonly bank: Bank;
  readonly options: Pick<PlayOptions, 'lang' | 'art' | 'seed'>;
}
