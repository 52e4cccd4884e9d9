import { fileURLToPath } from 'node:url';

/** A file that ships with the package. Every bundle chunk lies directly in `dist`. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}
