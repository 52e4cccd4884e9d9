import { basename, dirname, format, join, parse, resolve } from 'node:path';
import fs from 'fs-extra';

const MAX_LINKS = 40;

/** The real path that a path leads to, even where the file or its folder does not exist yet. */
export function followLinks(path: string, depth = 0): string {
  const parent = dirname(path);
  const isThere = parent === path || fs.existsSync(parent);
  const folder = isThere ? fs.realpathSync.native(parent) : followLinks(parent, depth);
  const real = join(folder, basename(path));
  if (!fs.lstatSync(real, { throwIfNoEntry: false })?.isSymbolicLink()) return real;
  if (depth === MAX_LINKS) throw Object.assign(new Error(), { code: 'ELOOP' });
  return followLinks(resolve(folder, fs.readlinkSync(real)), depth + 1);
}

/** A key that two paths share if they are one file, through any kind of link, or will be once it is made. */
export function identityOf(path: string): string {
  try {
    const stats = fs.statSync(path, { bigint: true, throwIfNoEntry: false });
    // Some network drives give every file the number 0.
    return stats?.ino ? `${stats.dev} ${stats.ino}` : followLinks(path);
  } catch {
    return resolve(path);
  }
}

export const isTaken = (path: string): boolean => fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** The first unused name among `run.txt`, `run-2.txt` and so on. */
export function freeName(path: string): string {
  const { dir, name, ext } = parse(path);
  let free = path;
  for (let number = 2; isTaken(free); number++) free = format({ dir, name: `${name}-${number}`, ext });
  return free;
}
