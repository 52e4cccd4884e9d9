import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { type BankName, ProblemError } from '../../../game/problem.js';
import { packageFile } from '../package-files.js';

/** A list on disk, and how to read it where the guess is not wanted. */
export interface ListFile {
  readonly path: string;
  readonly encoding?: string;
  readonly separator?: string;
  readonly column?: string;
  readonly sheet?: string;
}

export interface BankFile extends ListFile {
  /** What to call it on screen. */
  readonly name: BankName;
  /** Where edits go. It differs from `path` only for the shipped bank, which is never written to. */
  readonly savePath: string;
}

/** Whether two paths are one file, through links of either kind, or will be once it is made. */
function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => existsSync(path) && statSync(path, { bigint: true }));
  return first && second ? first.ino === second.ino && first.dev === second.dev : resolve(a) === resolve(b);
}

export const dataFolder = (): string => envPaths('hangman', { suffix: '' }).data;

/** The bank that was named, else the first that is found. */
export function locateBank(named: string | undefined): BankFile {
  const shipped = packageFile('wordbank.txt');
  const usersCopy = join(dataFolder(), 'wordbank.txt');
  const path =
    named ??
    process.env.HANGMAN_BANK ??
    ['mywords.txt', 'wordbank.txt', usersCopy].find(
      (found) => existsSync(found) && !isSameFile(found, shipped),
    );
  if (path !== undefined && !isSameFile(path, shipped)) return { path, name: path, savePath: path };
  return { path: shipped, name: { kind: 'builtIn' }, savePath: usersCopy };
}

/** No command writes its output over the words that it reads, with or without `--force`. */
export function checkIsNotBank(output: string, { path, savePath }: BankFile): void {
  if (isSameFile(output, path) || isSameFile(output, savePath))
    throw new ProblemError({ code: 'file-is-bank' });
}
