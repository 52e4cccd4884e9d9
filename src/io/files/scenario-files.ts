import { join } from 'node:path';
import fs from 'fs-extra';
import { ProblemError } from '../../game/problem.js';
import { fileError } from './file-errors.js';
import { writeSafely } from './safe-write.js';

/** Nothing is written unless all of it can be. */
export function writeAll(files: ReadonlyMap<string, string>, force = false): void {
  const attempt = (work: (path: string, text: string) => void): void => {
    for (const [path, text] of files) {
      try {
        work(path, text);
      } catch (error) {
        throw fileError('write', path, error);
      }
    }
  };
  attempt((path, text) => {
    if (!force && fs.existsSync(path) && fs.readFileSync(path, 'utf8') !== text)
      throw new ProblemError({ code: 'file-exists' });
  });
  attempt((path, text) => {
    fs.ensureDirSync(join(path, '..'));
    writeSafely(path, text);
  });
}

/** Gives each text a file name that every file system takes, and that differs from the others in more than case. */
export function scenarioFiles(
  folder: string,
  runs: readonly { readonly name: string; readonly scenario: string }[],
): Map<string, string> {
  const files = new Map<string, string>();
  const used = new Set<string>();
  for (const run of runs) {
    const stem = run.name
      .replace(/[^\p{L}\p{N}_]+/gu, '-')
      .slice(-60)
      .replace(/^-/, '');
    let name = stem;
    for (let number = 2; used.has(name.toLowerCase()); number++) name = `${stem}-${number}`;
    used.add(name.toLowerCase());
    files.set(join(folder, `${name}.scenario`), run.scenario);
  }
  return files;
}
