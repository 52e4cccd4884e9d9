import { basename, dirname, join } from 'node:path';
import fs from 'fs-extra';
import { codeOf, FileError } from '../../errors.js';
import { followLinks } from './paths.js';
import { renameOver } from './rename.js';

// Past `ulimit -f` a write should fail with an error. With no listener of ours, signal-exit would end the process.
if (process.platform !== 'win32') process.on('SIGXFSZ', () => {});

const draftPrefix = (path: string): string => `.${basename(path)}.draft-`;

/** Removes the drafts that killed saves left behind. It is safe only under the file's lock. */
export function removeDrafts(path: string): void {
  const folder = dirname(path);
  const prefix = draftPrefix(path);
  for (const name of fs.readdirSync(folder)) {
    if (name.startsWith(prefix) && /^\d+$/.test(name.slice(prefix.length))) fs.removeSync(join(folder, name));
  }
}

/** Ignores the failure of a step that some systems do not allow, and that the data does not depend on. */
function attempt(step: () => void): void {
  try {
    step();
  } catch (error) {
    if (!['EPERM', 'EACCES', 'EINVAL', 'EISDIR', 'ENOTSUP', 'ENOSYS'].includes(codeOf(error))) throw error;
  }
}

function withFile(path: string, flags: string, use: (file: number) => void): void {
  const file = fs.openSync(path, flags);
  try {
    use(file);
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

/**
 * Leaves the old file or the new one, never a part: it writes a sibling, flushes it, and renames it.
 * `confirm` runs just before the rename, and may throw to call it off.
 * write-file-atomic is not used, because it takes a short write for a whole one.
 */
export function writeSafely(path: string, data: Buffer | string, confirm?: () => void): void {
  const target = followLinks(path);
  const old = fs.statSync(target, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new FileError({ code: 'not-a-file' });
  // A rename ignores the file's permissions, as does root, so they are checked here.
  if (old && (old.mode & 0o222) === 0) throw new FileError({ code: 'file-read-only' });
  if (old) fs.accessSync(target, fs.constants.W_OK);

  const draft = join(dirname(target), draftPrefix(target) + process.pid);
  try {
    fs.removeSync(draft);
    withFile(draft, 'wx', (file) => {
      if (old) attempt(() => fs.fchownSync(file, old.uid, old.gid));
      if (old) attempt(() => fs.fchmodSync(file, old.mode));
      fs.writeFileSync(file, data);
    });
    confirm?.();
    renameOver(draft, target);
  } finally {
    fs.removeSync(draft);
  }
  attempt(() => withFile(dirname(target), 'r', () => {}));
}
