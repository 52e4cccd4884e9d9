import type { ActorLogic, EventObject, Snapshot } from 'xstate';

type TimerSnapshot = Snapshot<null> & { readonly seconds: number | null };

export interface Timer extends ActorLogic<TimerSnapshot, EventObject, number | null> {}

const ELAPSED = { type: 'ELAPSED' };

/**
 * An actor that is done after so many seconds on the system's clock. Given null, it sets no timer and never ends.
 * `after` cannot do this job: it always sets a timer, and XState does not set it again when it restores a snapshot.
 */
export const timer: Timer = {
  getInitialSnapshot: (_, seconds) => ({ status: 'active', output: undefined, error: undefined, seconds }),
  start: ({ seconds }, { self, system }) => {
    if (seconds !== null) system.scheduler.schedule(self, self, ELAPSED, seconds * 1000, undefined);
  },
  transition: (snapshot, { type }) =>
    type === ELAPSED.type ? { ...snapshot, status: 'done', output: null, error: undefined } : snapshot,
  getPersistedSnapshot: (snapshot) => snapshot,
};
