import { join } from 'node:path';
import fs from 'fs-extra';
import type { BankName, WayToRead } from '../../../game/problem.js';
import { packageFile } from '../../../statechart/node/files/package-files.js';
import { identityOf } from '../../../statechart/node/files/paths.js';
import { dataFolder } from '../data-folder.js';

/** A list on disk, with any options that override the guess at how to read it. */
export interface ListFile extends WayToRead {
  readonly path: string;
  readonly encoding?: string;
}

export interface BankFile extends ListFile {
  /** What to call it on screen. */
  readonly name: BankName;
  /** Where edits go. It differs from `path` only for the shipped bank, which is never written to. */
  readonly savePath: string;
  readonly isReadOnly?: boolean;
}

const isSameFile = (a: string, b: string): boolean => identityOf(a) === identityOf(b);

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

/** The files that make up a bank, among them the `.aff` beside a hunspell dictionary. */
export const filesOf = ({ path, savePath }: BankFile): string[] => [
  path,
  savePath,
  path.replace(/\.dic$/i, '.aff'),
];
