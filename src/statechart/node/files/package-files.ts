import { join } from 'node:path';

/** A file that ships with the package. The bundle that this is part of lies in `dist`. */
export function packageFile(path: string): string {
  return join(import.meta.dirname, '..', path);
}
