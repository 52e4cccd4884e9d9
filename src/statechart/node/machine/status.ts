import { Stuck } from '../../run/watchdog.js';

/** What a machine's process last said of itself. */
export interface Status {
  readonly heartbeat: number;
  readonly line: number;
  readonly run: number;
  readonly snapshots: number;
  /** The memory that it has taken since the last heartbeat. */
  readonly grownMebibytes: number;
  /** Whether it has been mostly idle since the last heartbeat. */
  readonly isWaiting: boolean;
}

export const TIMEOUT_SECONDS = 5;
export const OUT_OF_MEMORY = 'its code used up the memory';

/** More than this between two heartbeats is the doing of the code that is running. */
const LARGE_MEBIBYTES = 128;
const MEMORY_ADVICE = 'Look for a huge array, or for data that grows without end.';

const stopped = (cause: string): string => `The machine was stopped: ${cause}.`;

/** Says why the heartbeat has stopped. */
export function timedOut(status: Status | undefined): Stuck {
  const { line, run, grownMebibytes = 0, isWaiting } = status ?? {};
  const because = (cause: string, advice?: string): Stuck => new Stuck(stopped(cause), { line, run }, advice);
  if (isWaiting)
    return because(`its code waited for ${TIMEOUT_SECONDS} s`, 'Look for an await that never ends.');
  // Filling the memory can take longer than the timeout.
  if (grownMebibytes > LARGE_MEBIBYTES)
    return because(`its code was using up the memory for ${TIMEOUT_SECONDS} s`, MEMORY_ADVICE);
  return because(`its code ran for ${TIMEOUT_SECONDS} s without a pause`);
}

/** Says why the process has ended. */
export function ended(cause: string, status: Status | undefined): Stuck {
  if (cause !== OUT_OF_MEMORY) return new Stuck(stopped(cause), {}, '');
  const { line, run, grownMebibytes = 0 } = status ?? {};
  // The run that finds the memory full need not be the one that filled it.
  return new Stuck(stopped(cause), { line, run: grownMebibytes > LARGE_MEBIBYTES ? run : 0 }, MEMORY_ADVICE);
}
