import { existsSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import type { ReadOptions } from '../../words/layout.js';
import { packageFile } from './package-files.js';

export interface FileOptions extends ReadOptions {
  readonly encoding?: string;
}

export interface BankOptions extends FileOptions {
  readonly bank?: string;
}

export interface BankLocation {
  readonly path: string;
  /** What to call it on screen. */
  readonly name: string;
  /** Where edits go. It differs from `path` only for the shipped bank, which is never written to. */
  readonly savePath: string;
}

export function locateBank({ bank }: BankOptions): BankLocation {
  const shipped = packageFile('wordbank.txt');
  const usersCopy = join(envPaths('hangman', { suffix: '' }).data, 'wordbank.txt');
  // A pipe has no real path.
  const isShipped = (path: string): boolean =>
    existsSync(path) && statSync(path).isFile() && realpathSync.native(path) === realpathSync.native(shipped);

  const path =
    bank ??
    (process.env.HANGMAN_BANK || undefined) ??
    ['mywords.txt', 'wordbank.txt', usersCopy].find(
      (candidate) => existsSync(candidate) && !isShipped(candidate),
    );
  if (path !== undefined && !isShipped(path)) return { path, name: path, savePath: path };
  return { path: shipped, name: 'the built-in bank', savePath: usersCopy };
}
