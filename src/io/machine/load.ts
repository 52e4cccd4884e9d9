import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInThisContext } from 'node:vm';
import type { AnyStateMachine } from 'xstate';
import { escapeForRegExp } from '../../game/text.js';
import { type Host, machineFrom } from '../../statechart/foreign/modules.js';
import { messageOf } from '../../statechart/plain.js';
import { codeOf } from '../files/file-errors.js';
import { isFile, type Source, SourceError } from './sources.js';

function packageFor(name: string, importer: string): unknown {
  // A style sheet or a picture, as a bundler would take it.
  if (name.startsWith('.') && isFile(resolve(dirname(importer), name))) return {};
  try {
    return createRequire(resolve(importer))(name);
  } catch (error) {
    if (codeOf(error) !== 'MODULE_NOT_FOUND' || !messageOf(error).includes(`'${name}'`)) throw error;
    const [root = name] = /^(?:@[\w.-]+\/)?\w[\w.-]*/.exec(name) ?? [];
    throw new Error(
      name.startsWith('.')
        ? `It imports "${name}", and there is no such file.`
        : /^(@[\w.-]+\/)?\w/.test(name)
          ? `It needs the package "${root}". Run this in its folder: npm install ${root}`
          : `It imports "${name}", which is an alias. Write it as a path that starts with ./ or ../`,
    );
  }
}

export const NODE_HOST: Host = {
  packageFor,
  metaFor: (path) => ({
    url: pathToFileURL(path).href,
    filename: resolve(path),
    dirname: dirname(resolve(path)),
    env: {},
  }),
};

const VERSION_4 =
  /\b(Machine|interpret|actions|send|choose|spawn)\b.* (is not a function|of undefined)|reading 'call'/;

/** Runs the files. What they throw is named with its place. */
export async function loadMachine(
  sources: Readonly<Record<string, Source>>,
  host: Host,
  exportName?: string,
): Promise<AnyStateMachine> {
  const paths = Object.keys(sources);
  try {
    const modules = Object.entries(sources).map(([filename, { code, imports }]) => [
      filename,
      { imports, run: runInThisContext(code, { filename }) },
    ]);
    return await machineFrom(Object.fromEntries(modules), host, exportName);
  } catch (error) {
    const place = new RegExp(`(?:^|at |\\()(${paths.map(escapeForRegExp).join('|')}):(\\d+)`, 'm');
    const [, path = paths[0] ?? '', line] = place.exec(Object(error).stack ?? '') ?? [];
    const message = messageOf(error).replaceAll('\n', ' ');
    const isOld =
      VERSION_4.test(message) &&
      /xstate\.(Machine|actions|send|choose|spawn)\b/.test(sources[path]?.code ?? '');
    throw new SourceError(
      path,
      Number(line),
      isOld ? 'It is written for XState 4. Move it to XState 5.' : message,
    );
  }
}
