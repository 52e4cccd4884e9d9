import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import fs from 'fs-extra';
import { type BankName, ProblemError, type WayToRead } from '../../../game/problem.js';
import { packageFile } from '../package-files.js';

/** A list on disk, and how to read it where the guess is not wanted. */
export interface ListFile extends WayToRead {
  readonly path: string;
  readonly encoding?: string;
  readonly sheet?: string;
}

export interface BankFile extends ListFile {
  /** What to call it on screen. */
  readonly name: BankName;
  /** Where edits go. It differs from `path` only for the shipped bank, which is never written to. */
  readonly savePath: string;
  readonly isReadOnly?: boolean;
}

/** Whether two paths are one file, through links of either kind, or will be once it is made. */
function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => fs.existsSync(path) && fs.statSync(path, { bigint: true }));
  // Some network drives give every file the number 0.
  return first && second && first.ino !== 0n
    ? first.ino === second.ino && first.dev === second.dev
    : resolve(a) === resolve(b);
}

export const dataFolder = (): string => envPaths('hangman', { suffix: '' }).data;

/** The shipped bank of a language. Edits go to a copy in the data folder. */
export function shippedBank(language = 'en'): BankFile {
  const [file, copy] =
    language === 'en'
      ? ['wordbank.txt', 'wordbank.txt']
      : [`banks/${language}.txt`, `wordbank-${language}.txt`];
  return { path: packageFile(file), name: { kind: 'builtIn' }, savePath: join(dataFolder(), copy) };
}

/** The bank that was named, else the first that is found, else the shipped one of that language. */
export function locateBank(named: string | undefined, language?: string): BankFile {
  const english = shippedBank();
  const shipped = shippedBank(language);
  const path =
    named ??
    process.env.HANGMAN_BANK ??
    ['mywords.txt', 'wordbank.txt', shipped.savePath].find(
      (found) => fs.existsSync(found) && !isSameFile(found, english.path),
    );
  if (path === undefined) return shipped;
  return isSameFile(path, english.path) ? english : { path, name: path, savePath: path };
}

/** No command writes its output over the words that it reads, with or without `--force`. */
export function checkIsNotBank(output: string, { path, savePath }: BankFile): void {
  if (isSameFile(output, path) || isSameFile(output, savePath))
    throw new ProblemError({ code: 'file-is-bank' });
}
