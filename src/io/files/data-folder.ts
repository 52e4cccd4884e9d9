import { join, sep } from 'node:path';
import envPaths from 'env-paths';
import fs from 'fs-extra';

export const dataFolder = (): string => envPaths('hangman', { suffix: '' }).data;

export const settingsPath = (): string => join(dataFolder(), 'settings.json');

export const recordsFolder = (): string => join(dataFolder(), 'records');

/** Makes a folder. Inside the data folder it is private to the user, as the XDG specification asks. */
export function makeFolder(path: string): void {
  fs.ensureDirSync(path, (path + sep).startsWith(dataFolder() + sep) ? 0o700 : 0o777);
}

/** The settings and the records of all players, since a game can change its player. */
export function settingsAndRecords(): string[] {
  const folder = recordsFolder();
  const names = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return [settingsPath(), folder, ...names.map((name) => join(folder, name))];
}
