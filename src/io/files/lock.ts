import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { codeOf } from '../../statechart/errors.js';

/** A killed holder's lock is taken over after this long. */
const STALE_MS = 8_000;
const GIVE_UP_MS = 60_000;

/**
 * Retries while the file is locked. The library would also retry lasting errors, such as a read-only folder.
 */
async function acquire(path: string): Promise<() => Promise<void>> {
  for (const start = Date.now(); ; await sleep(20 + Math.random() * 80)) {
    try {
      // A holder that was suspended may lose the lock, so a long edit looks at the file again before it renames.
      return await lock(path, { realpath: false, stale: STALE_MS, onCompromised: () => {} });
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED' || Date.now() - start > GIVE_UP_MS) throw error;
    }
  }
}

/** Does the work while no other hangman works on that file. */
export async function withLock<Value>(path: string, work: () => Promise<Value>): Promise<Value> {
  const release = await acquire(path);
  try {
    return await work();
  } finally {
    await release().catch(() => {});
  }
}
