import type { StateSpaceSetup } from '../search/state-space.js';

export const CHECK_LIMIT = 250_000;

export interface CheckSetup extends Pick<StateSpaceSetup, 'onRun'> {
  /** The most snapshots to search. */
  readonly limit?: number;
  /** Called as the search goes on. If it returns a promise, the search waits for it. */
  onProgress?(snapshots: number): unknown;
  /** Says where in the machine's code an error was thrown. */
  throwSiteOf?(error: unknown): string | undefined;
}
