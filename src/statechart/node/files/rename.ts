import fs from 'fs-extra';
import { codeOf } from '../../errors.js';

/** The waits between tries, in milliseconds. */
const WAITS = [10, 20, 50, 100, 200, 400, 800];

/**
 * Windows refuses a rename while a virus scanner or an indexer has either file open, so there it is tried again.
 * graceful-fs does so only for a target that does not exist, and never for `renameSync`.
 */
export function renameOver(draft: string, target: string): void {
  for (const wait of process.platform === 'win32' ? WAITS : []) {
    try {
      fs.renameSync(draft, target);
      return;
    } catch (error) {
      if (!['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  fs.renameSync(draft, target);
}
