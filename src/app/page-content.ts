import type { Entry } from '../game/entry.js';
import type { PlayOptions } from './options.js';

/** All that a pupil's page is made from, as plain JSON. */
export interface PageContent {
  readonly title: string;
  readonly entries: readonly Entry[];
  readonly language: string;
  /** The options that filter the list have already been applied to `entries`, and are left out. */
  readonly options: PlayOptions;
}
