import { dirname } from 'node:path';
import fs from 'fs-extra';
import { cannot, FileError } from '../../errors.js';
import { followLinks, identityOf, isTaken } from './paths.js';
import { writeSafely } from './safe-write.js';

/** What a command may do to the files that `-o` or `--record` names. */
export interface OutputRules {
  /** The files and folders that the command uses. Nothing is written to or in them, even with `force`. */
  readonly inputs: Iterable<string>;
  readonly force?: boolean;
  /** Whether the file at that path, which exists, may be replaced without `force`. */
  mayReplace?(path: string): boolean;
  readonly makesFolders?: boolean;
}

const withFolders = (path: string): string[] =>
  dirname(path) === path ? [path] : [path, ...withFolders(dirname(path))];

/** Returns a function that throws, with the reason, for a path that the rules do not allow. */
export function outputCheck({
  inputs,
  force,
  mayReplace,
  makesFolders,
}: OutputRules): (path: string) => void {
  const inUse = new Set([...inputs].map(identityOf));
  return (path) => {
    const target = followLinks(path);
    if (withFolders(target).some((one) => inUse.has(identityOf(one))))
      throw new Error('This command uses that file itself. Choose another name.');
    const exists = fs.existsSync(path);
    if (exists && !fs.statSync(path).isFile()) throw new FileError({ code: 'not-a-file' });
    if (!force && (isTaken(path) || isTaken(target)) && !(exists && mayReplace?.(path)))
      throw new Error('It already exists. Choose another name, or replace it with --force.');
    if (!makesFolders) fs.accessSync(dirname(target), fs.constants.W_OK);
  };
}

/** Writes each text at its path. Nothing is written unless the rules allow all of it. */
export function writeOutputs(files: ReadonlyMap<string, string>, rules: OutputRules): void {
  const forEachFile = (work: (path: string, text: string) => void): void => {
    for (const [path, text] of files) {
      try {
        work(path, text);
      } catch (error) {
        throw new Error(cannot('write', path, error));
      }
    }
  };
  forEachFile(outputCheck(rules));
  forEachFile((path, text) => {
    if (rules.makesFolders) fs.ensureDirSync(dirname(path));
    writeSafely(path, text);
  });
}
