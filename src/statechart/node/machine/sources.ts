import { dirname, join, sep } from 'node:path';
import { isXState, type Project, type SourceFile, spellingsOf } from '../../load/files.js';
import { textAt } from '../files/encoding.js';
import { Aliases, isFile } from './aliases.js';
import { outlineOf } from './imports.js';
import { pruneProject } from './prune.js';
import { relative, resolve } from './user-paths.js';

/** Called at each step of a load, with the file that the step uses, if any. */
export type OnFile = (path?: string) => void;

export const isCode = (path: string): boolean => /\.([cm]?[jt]sx?|json)$/i.test(path);

/** The user's own file that an import means, by its path from the working folder. */
export function fileFor(name: string, importer: string, aliases = new Aliases()): string | undefined {
  if (isXState(name)) return undefined;
  const paths = /^\.\.?(\/|$)/.test(name)
    ? [join(dirname(importer), name)]
    : aliases.pathsFor(name, importer).filter((path) => !path.includes('node_modules'));
  const file = paths.flatMap((path) => spellingsOf(resolve(path))).find(isFile);
  return file && relative('.', file);
}

/** With more files than this, only those that the machine needs are kept. */
const MOST_FILES = 200;

/**
 * Reads the entry and the files that it imports, by their paths from the working folder.
 * `onFile` is called for each file that the machine depends on, even one with no code to run.
 */
export async function readProject(entry: string, exportName?: string, onFile?: OnFile): Promise<Project> {
  const sources: Record<string, SourceFile> = {};
  const aliases = new Aliases(onFile);
  const paths = new Set([entry]);
  for (const path of paths) {
    onFile?.(path);
    const text = await textAt(resolve(path));
    const imports: Record<string, string> = {};
    for (const [name, { hasValues }] of outlineOf(path, text).imports) {
      const file = fileFor(name, path, aliases);
      if (file === undefined) continue;
      onFile?.(file);
      if (!isCode(file) || !hasValues) continue;
      imports[name] = relative(file, entry) === '' ? entry : file;
      paths.add(imports[name]);
    }
    sources[path] = { text, imports };
  }
  const whole = { files: sources, exportName };
  return paths.size > MOST_FILES ? pruneProject(whole, [...paths], onFile) : whole;
}

/** Renames a project's files for a page, so that it reveals no folder above them. */
export function forPage({ files, exportName }: Project): Project {
  const paths = Object.keys(files).map((path) => resolve(path));
  let top = dirname(paths[0] ?? '');
  while (paths.some((path) => relative(top, path).startsWith('..'))) top = dirname(top);
  // A stack trace cannot name a file that has a space in its name.
  const nameOf = (path: string): string => relative(top, path).replaceAll(sep, '/').replace(/\s/g, '_');
  const renamed = Object.entries(files).map(([path, { text, imports }]) => {
    const named = Object.entries(imports).map(([name, file]) => [name, file && nameOf(file)]);
    return [nameOf(path), { text, imports: Object.fromEntries(named) }];
  });
  return { files: Object.fromEntries(renamed), exportName };
}
