import { transform } from 'sucrase';
import { messageOf } from '../plain.js';

/** A fault in a user's file, with its line. */
export class SourceError extends Error {
  readonly path: string;
  readonly line: number | undefined;
  readonly reason: string;

  constructor(path: string, line: number | undefined, reason: string) {
    super(`${path}${line ? `:${line}` : ''}: ${reason}`);
    this.path = path;
    this.line = line;
    this.reason = reason;
  }
}

function transformed(path: string, text: string, hasJsx = /x$/i.test(path)): string {
  try {
    return transform(text, {
      transforms: ['typescript', 'imports', ...(hasJsx ? (['jsx'] as const) : [])],
      disableESTransforms: true,
      jsxRuntime: /\bimport (\* as )?React\b/.test(text) ? 'classic' : 'automatic',
      production: true,
    }).code;
  } catch (error) {
    // Many bundlers take JSX in a .js file.
    if (!hasJsx && /\.js$/i.test(path)) return transformed(path, text, true);
    throw error;
  }
}

/** Compiles a user's file to CommonJS, keeping its line numbers. Throws a `SourceError`. */
export function compile(path: string, text: string, isEntry: boolean): string {
  try {
    if (/\.json$/i.test(path)) {
      const data = `JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(text)))})`;
      if (isEntry && !Object.hasOwn(Object(JSON.parse(text)), 'states'))
        throw new Error('It is no machine\'s config, which is an object with "states".');
      return `module.exports = ${isEntry ? `require('xstate').createMachine(${data})` : data};`;
    }
    return transformed(path, text.replace(/^#!.*/, ''))
      .replace(/\b(var _\w* =) require(?=\()/g, '$1 await $import')
      .replace(/(?<!= )\brequire\('([^']+)'\);/g, (call, name: string) =>
        ["'", '"'].some((quote) => text.includes(`import ${quote}${name}${quote}`))
          ? call.replace('require', 'await $import')
          : call,
      )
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

/** The code of a function that runs a compiled file. */
export function functionOf(body: string, isStrict: boolean): string {
  // The inner block lets a file declare a `require` of its own.
  return `(async function (module, exports, require, $import, $meta, $t) {${isStrict ? '"use strict";' : ''}{${body}\n}})`;
}

/** Where in a user's files an error was thrown, as far as its stack tells. */
export function throwSiteOf(error: unknown, paths: readonly string[]): { path?: string; line?: number } {
  const names = paths.map((path) => path.replace(/[^\w/]/g, '\\$&'));
  const frame = new RegExp(`(?:^|at |at async |[(@])(${names.join('|')}):(\\d+)`, 'm');
  const [, path, line] = frame.exec(Object(error).stack ?? '') ?? [];
  return path ? { path, line: Number(line) } : {};
}

/** XState's error names a missing state, but not the line that targets it. Finds that line if unique. */
export function lineOfTarget(message: string, text = ''): number | undefined {
  const [, name] =
    /(?:Child state(?: node)?|Initial state node|Invalid target:) ['"]#?([\w.-]+)['"]/.exec(message) ?? [];
  const target = new RegExp(String.raw`['"\x60](?:[#\w.-]*[#.])?${name}(?:\.[\w.-]*)?['"\x60]`);
  const lines = name ? text.split('\n').flatMap((line, at) => (target.test(line) ? at + 1 : [])) : [];
  return lines.length === 1 ? lines[0] : undefined;
}
