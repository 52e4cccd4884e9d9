import path from 'node:path';

// A machine's process works in a scratch folder, but the paths of its files are from the user's folder.

let userFolder = '.';

export function setUserFolder(folder: string): void {
  userFolder = folder;
}

export const resolve = (...paths: string[]): string => path.resolve(userFolder, ...paths);

export const relative = (from: string, to: string): string => path.relative(resolve(from), resolve(to));
