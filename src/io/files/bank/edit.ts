import { dirname } from 'node:path';
import fs from 'fs-extra';
import { ProblemError } from '../../../game/problem.js';
import { followLinks } from '../../../statechart/node/files/paths.js';
import { checkSize } from '../../../statechart/node/files/read-bytes.js';
import { removeDrafts, writeSafely } from '../../../statechart/node/files/safe-write.js';
import type { Change } from '../../../words/change.js';
import { makeFolder } from '../data-folder.js';
import { fileError } from '../file-errors.js';
import { withLock } from '../lock.js';
import { type Edited, editBytes } from './edit-bytes.js';
import type { BankFile } from './location.js';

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
    for (const one of [savePath, target]) makeFolder(dirname(one));
    return await withLock(target, async () => {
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
    });
  } catch (error) {
    throw fileError('edit', savePath, error);
  }
}
