import { join } from 'node:path';

/** The path of a file that ships with the package. This code runs from a bundle in `dist`. */
export function packageFile(path: string): string {
  return join(import.meta.dirname, '..', path);
}
