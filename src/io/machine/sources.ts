import { dirname, extname, join, relative } from 'node:path';
import fs from 'fs-extra';
import { transform } from 'sucrase';
import { messageOf } from '../../game/text.js';
import { MODULE_PARAMETERS } from '../../statechart/foreign/modules.js';
import { decode } from '../files/bank/encoding.js';
import { readBytes } from '../files/read-bytes.js';

/** A user's file, ready to be run here or in a page. */
export interface SourceFile {
  readonly text: string;
  /** A function, with each line where it was. */
  readonly code: string;
  readonly imports: Record<string, string>;
}

/** A fault in a user's file, with its line. */
export class SourceError extends Error {
  constructor(path: string, line: number | undefined, message: string) {
    super(`${path}${line ? `:${line}` : ''}: ${message}`);
  }
}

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

function compile(path: string, text: string, isEntry: boolean): string {
  try {
    if (extname(path).toLowerCase() === '.json') {
      const data = `JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(text)))})`;
      if (isEntry && !Object.hasOwn(Object(JSON.parse(text)), 'states'))
        throw new Error('It is no machine\'s config, which is an object with "states".');
      return `module.exports = ${isEntry ? `require('xstate').createMachine(${data})` : data};`;
    }
    const { code } = transform(text.replace(/^#!.*/, ''), {
      transforms: ['typescript', 'imports', ...(path.endsWith('x') ? (['jsx'] as const) : [])],
      disableESTransforms: true,
    });
    return code
      .replace(/\b(var _\w+ =) require\(/g, '$1 await $import(')
      .replace(/('[^'\n]*'|"[^"\n]*")|\bimport\.meta\b/g, (_, text?: string) => text ?? '$meta');
  } catch (error) {
    const [, position] = /at position (\d+)/.exec(messageOf(error)) ?? [];
    const line = position ? text.slice(0, Number(position)).split('\n').length : Object(error).loc?.line;
    const cause = messageOf(error).replace(/ \(\d+:\d+\)$| in JSON at .*|\s*\n.*/s, '');
    throw new SourceError(
      path,
      line,
      error instanceof SyntaxError ? `It does not parse: ${cause}. Mend it there.` : cause,
    );
  }
}

/** The inner block lets a file declare a `require` of its own. */
function asFunction(body: string): string {
  return `(async function (${MODULE_PARAMETERS}) {${body.startsWith('"use strict"') ? '"use strict";' : ''}{${body}\n}})`;
}

/** The entry and the neighbours that it imports, by their paths from the working folder. */
export async function readSources(entry: string): Promise<Record<string, SourceFile>> {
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
    sources[path] = { text, code: asFunction(body), imports };
  }
  return sources;
}
