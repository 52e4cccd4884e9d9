import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'fs-extra';
import { lock } from 'proper-lockfile';
import { ProblemError } from '../../../game/problem.js';
import type { Change } from '../../../words/change.js';
import { codeOf, fileError } from '../file-errors.js';
import { checkSize } from '../read-bytes.js';
import { followLinks, removeDrafts, writeSafely } from '../safe-write.js';
import { type Edited, editBytes } from './edit-bytes.js';
import type { BankFile } from './location.js';

/** A killed holder's lock is taken over after this long. */
const STALE_MS = 8_000;
const GIVE_UP_MS = 60_000;

/** The library's own retries would also wait out errors that cannot pass, such as a read-only folder. */
async function acquire(path: string): Promise<() => Promise<void>> {
  for (const start = Date.now(); ; await sleep(20 + Math.random() * 80)) {
    try {
      // A holder that was suspended may lose the lock. The check before the rename covers that.
      return await lock(path, { realpath: false, stale: STALE_MS, onCompromised: () => {} });
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED' || Date.now() - start > GIVE_UP_MS) throw error;
    }
  }
}

function bytesAt(path: string): Buffer | null {
  if (!fs.existsSync(path)) return null;
  const stats = fs.statSync(path);
  if (!stats.isFile()) throw new ProblemError({ code: 'not-a-file' });
  checkSize(stats.size);
  return fs.readFileSync(path);
}

/** Reads, changes and writes the file as it is now, under a lock. */
export async function editBankFile(file: BankFile, change: Change): Promise<Edited> {
  const { path, savePath } = file;
  try {
    const target = followLinks(savePath);
    if (change.action !== 'add') fs.accessSync(path);
    fs.ensureDirSync(dirname(target));
    const release = await acquire(target);
    try {
      const old = bytesAt(target);
      const edited = await editBytes(
        old ?? bytesAt(path) ?? Buffer.alloc(0),
        { ...file, path: savePath },
        change,
      );
      if (edited.bytes === null) return edited;
      removeDrafts(target);
      writeSafely(target, edited.bytes, () => {
        const now = bytesAt(target);
        if (old && now ? !now.equals(old) : old !== now) throw new ProblemError({ code: 'file-changed' });
      });
      return edited;
    } finally {
      await release().catch(() => {});
    }
  } catch (error) {
    throw fileError('edit', savePath, error);
  }
}
