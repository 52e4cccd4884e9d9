import { basename, join } from 'node:path';
import fs from 'fs-extra';
import { keyOf } from '../../../game/entry.js';
import { recordsFolder } from '../data-folder.js';

/**
 * Escapes all but letters, digits and `-`, so that no name becomes a path, a device or another player's file.
 */
export function fileNameOf(player: string): string {
  const escaped = (symbol: string): string => `%${symbol.codePointAt(0)?.toString(16)}%`;
  return `player-${keyOf(player).replaceAll(/[^\p{L}\p{M}\p{N}-]/gu, (symbol) => (symbol === ' ' ? '_' : escaped(symbol)))}`;
}

/** Every named player's record on this computer, in the order of the names. */
export function everyRecord(): string[] {
  const folder = recordsFolder();
  const names = fs.existsSync(folder)
    ? fs.readdirSync(folder).filter((name) => /^player-.*\.record$/.test(name))
    : [];
  return names.sort().map((name) => join(folder, name));
}

/** The path of a player's record. Null is the player who gave no name. */
export function recordPath(player: string | null): string {
  return join(recordsFolder(), `${player === null ? 'default' : fileNameOf(player)}.record`);
}

/** A file itself, or the records in a folder at any depth. Some browsers add `.txt` to a download's name. */
export function recordsAt(path: string): string[] {
  if (!fs.statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = fs
    .readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.record(\.txt)?$/i.test(name) && !basename(name).startsWith('._'));
  if (names.length === 0) throw new Error(`There is no .record file in the folder ${path}.`);
  return names.sort().map((name) => join(path, name));
}
