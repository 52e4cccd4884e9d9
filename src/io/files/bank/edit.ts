import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'fs-extra';
import { lock } from 'proper-lockfile';
import { ProblemError, type Reason } from '../../../game/problem.js';
import { applyChange, type Change, type Changed } from '../../../words/change.js';
import { editedTexts, haveSameEntries } from '../../../words/edit.js';
import { blankBank } from '../../../words/own-format.js';
import { collect, collectForEditing, type WordList } from '../../../words/read.js';
import { codeOf, fileError } from '../file-errors.js';
import { checkSize } from '../read-bytes.js';
import { followLinks, removeDrafts, writeSafely } from '../safe-write.js';
import { decode, encode } from './encoding.js';
import { importCommand, readingOf } from './list-file.js';
import type { BankFile, ListFile } from './location.js';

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

async function readBack(bytes: Buffer, file: ListFile): Promise<WordList<Reason> | null> {
  try {
    return collect(await readingOf((await decode(bytes, file.encoding)).text, file));
  } catch {
    return null;
  }
}

/** The file's new bytes, or null when nothing changes. Throws unless they read back as exactly the change. */
export async function editBytes(
  old: Buffer,
  file: ListFile,
  change: Change,
): Promise<{ bytes: Buffer | null; changed: Changed }> {
  const decoded = await decode(old, file.encoding);
  const text = decoded.text.trim() === '' ? blankBank(change.language ?? null) : decoded.text;
  const { list, editable } = collectForEditing(text, await readingOf(text, file));
  if (!editable) throw new ProblemError({ code: 'never-rewritten', facts: { command: importCommand(file) } });
  const changed = applyChange(list, change);
  if (changed.applied.length === 0) return { bytes: null, changed };

  const keepsOtherBytes = (await encode(decoded)).equals(old);
  for (const edited of keepsOtherBytes
    ? editedTexts(editable, { ...change, entries: changed.applied })
    : []) {
    const bytes = await encode({ ...decoded, text: edited });
    checkSize(bytes.length);
    const after = await readBack(bytes, file);
    if (after?.isEditable && haveSameEntries(after.entries, changed.entries)) return { bytes, changed };
  }
  throw new ProblemError({ code: 'cannot-hold-edit', facts: { command: importCommand(file) } });
}

function bytesAt(path: string): Buffer | null {
  if (!fs.existsSync(path)) return null;
  const stats = fs.statSync(path);
  if (!stats.isFile()) throw new ProblemError({ code: 'not-a-file' });
  checkSize(stats.size);
  return fs.readFileSync(path);
}

/** Reads, changes and writes the file as it is now, under a lock. */
export async function editBankFile(file: BankFile, change: Change): Promise<Changed> {
  const { path, savePath } = file;
  try {
    const target = followLinks(savePath);
    if (change.action === 'remove') fs.accessSync(path);
    fs.ensureDirSync(dirname(target));
    const release = await acquire(target);
    try {
      const old = bytesAt(target);
      const { bytes, changed } = await editBytes(
        old ?? bytesAt(path) ?? Buffer.alloc(0),
        { ...file, path: savePath },
        change,
      );
      if (bytes === null) return changed;
      removeDrafts(target);
      writeSafely(target, bytes, () => {
        const now = bytesAt(target);
        if (old && now ? !now.equals(old) : old !== now) throw new ProblemError({ code: 'file-changed' });
      });
      return changed;
    } finally {
      await release().catch(() => {});
    }
  } catch (error) {
    throw fileError('edit', savePath, error);
  }
}
