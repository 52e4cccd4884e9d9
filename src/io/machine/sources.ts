import { dirname, join, relative, resolve, sep } from 'node:path';
import fs from 'fs-extra';
import { compile } from '../../statechart/foreign/compile.js';
import type { Project, SourceFile } from '../../statechart/foreign/project.js';
import { decode } from '../files/bank/encoding.js';
import { readBytes } from '../files/read-bytes.js';

const ENDINGS = ['', '.ts', '.tsx', '.js', '.mjs', '.json', '/index.ts', '/index.js'];

export const isFile = (path: string): boolean => {
  try {
    return fs.statSync(path).isFile();
  } catch {
    return false;
  }
};

/** As TypeScript and bundlers find it: `./x.js` may be `x.ts`, and `./x` any of them. */
function neighbour(importer: string, name: string): string | undefined {
  const path = relative('.', join(dirname(importer), name)) || '.';
  return [...ENDINGS.map((ending) => path + ending), path.replace(/js(x?)$/, 'ts$1')].find(isFile);
}

/** The entry and the neighbours that it imports, by their paths from the working folder. */
export async function readProject(entry: string, exportName?: string): Promise<Project> {
  const sources: Record<string, SourceFile> = {};
  const paths = new Set([entry]);
  for (const path of paths) {
    const { text } = await decode(await readBytes(path));
    const body = compile(path, text, path === entry);
    const names = [...body.matchAll(/(?:require|\$import)\(['"](\.\.?(?:\/[^'"]*)?)['"]\)/g)];
    const imports: Record<string, string> = {};
    for (const [, name = ''] of names) {
      const file = neighbour(path, name);
      if (file === undefined || !/\.([cm]?[jt]sx?|json)$/i.test(file)) continue;
      imports[name] = relative(file, entry) === '' ? entry : file;
      paths.add(imports[name]);
    }
    sources[path] = { text, imports };
  }
  return { files: sources, exportName };
}

/** The project as a page gets it, which names no folder above its files. */
export function forPage({ files, exportName }: Project): Project {
  const paths = Object.keys(files).map((path) => resolve(path));
  let top = dirname(paths[0] ?? '');
  while (paths.some((path) => relative(top, path).startsWith('..'))) top = dirname(top);
  // A stack trace cannot name a file that has a space in its name.
  const nameOf = (path: string): string => relative(top, path).replaceAll(sep, '/').replace(/\s/g, '_');
  const renamed = Object.entries(files).map(([path, { text, imports }]) => {
    const named = Object.entries(imports).map(([name, file]) => [name, nameOf(file)]);
    return [nameOf(path), { text, imports: Object.fromEntries(named) }];
  });
  return { files: Object.fromEntries(renamed), exportName };
}
