import { join } from 'node:path';
import fs from 'fs-extra';
import { type OutputRules, writeOutputs } from './output-files.js';

/** A file that already holds the same scenario may be replaced, so that a script can be run again. */
export function writeScenarios(files: ReadonlyMap<string, string>, rules: OutputRules): void {
  const mayReplace = (path: string): boolean => fs.readFileSync(path, 'utf8') === files.get(path);
  writeOutputs(files, { ...rules, mayReplace, makesFolders: true });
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
