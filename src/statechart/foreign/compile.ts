import { transform } from 'sucrase';
import { messageOf } from '../plain.js';
import { MODULE_PARAMETERS } from './modules.js';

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

function bodyOf(path: string, text: string, isEntry: boolean): string {
  try {
    if (/\.json$/i.test(path)) {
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

/** A user's file as the code of a function, with each line where it was. Throws a `SourceError`. */
export function compile(path: string, text: string, isEntry: boolean): string {
  const body = bodyOf(path, text, isEntry);
  // The inner block lets a file declare a `require` of its own.
  return `(async function (${MODULE_PARAMETERS}) {${body.startsWith('"use strict"') ? '"use strict";' : ''}{${body}\n}})`;
}
