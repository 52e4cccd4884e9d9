import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInThisContext } from 'node:vm';
import type { AnyStateMachine } from 'xstate';
import { escapeForRegExp, printable } from '../../game/text.js';
import { chartOf } from '../../statechart/chart.js';
import { type Host, machineFrom } from '../../statechart/foreign/modules.js';
import { slipsIn } from '../../statechart/foreign/slips.js';
import type { LoadedMachine } from '../../statechart/foreign/subject.js';
import { messageOf } from '../../statechart/plain.js';
import { listenToEnvironment, withEnvironmentTraps } from '../../statechart/search/environment.js';
import { codeOf } from '../files/file-errors.js';
import { isFile, readSources, SourceError, type SourceFile } from './sources.js';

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

const NODE_HOST: Host = {
  packageFor,
  metaFor: (path) => ({
    url: pathToFileURL(path).href,
    filename: resolve(path),
    dirname: dirname(resolve(path)),
    env: {},
  }),
};

const VERSION_4 = /xstate\.(Machine|actions|send|choose|spawn)\b/;

/** Where in a user's files an error was thrown, as far as its stack tells. */
export function throwSiteOf(error: unknown, paths: readonly string[]): { path?: string; line?: number } {
  const frame = new RegExp(`(?:^|at |\\()(${paths.map(escapeForRegExp).join('|')}):(\\d+)`, 'm');
  const [, path, line] = frame.exec(Object(error).stack ?? '') ?? [];
  return path ? { path, line: Number(line) } : {};
}

/** Runs the files. What they throw is named with its file and line. */
export async function loadMachine(
  sources: Readonly<Record<string, SourceFile>>,
  host: Host,
  exportName?: string,
): Promise<AnyStateMachine> {
  const paths = Object.keys(sources);
  try {
    const modules = Object.entries(sources).map(([filename, { code, imports }]) => [
      filename,
      { imports, run: runInThisContext(code, { filename }) },
    ]);
    const machine = await machineFrom(Object.fromEntries(modules), host, exportName);
    // XState finds some mistakes only when a state is first looked at.
    chartOf(machine);
    return machine;
  } catch (error) {
    const { path = paths[0] ?? '', line } = throwSiteOf(error, paths);
    const message = messageOf(error).replaceAll('\n', ' ');
    const isOld = error instanceof TypeError && VERSION_4.test(sources[path]?.code ?? '');
    throw new SourceError(path, line, isOld ? 'It is written for XState 4. Move it to XState 5.' : message);
  }
}

export interface MachineFile {
  readonly path: string;
  readonly exportName: string | undefined;
}

/** Reads and runs a machine's files, and notes what they look at as they run. `onRead` is told in between. */
export async function loadFile(
  { path, exportName }: MachineFile,
  onRead: () => void,
): Promise<LoadedMachine & { readonly sources: Readonly<Record<string, SourceFile>> }> {
  const sources = await readSources(path);
  onRead();
  const reload = (): Promise<AnyStateMachine> => loadMachine(sources, NODE_HOST, exportName);
  const lookedAt = new Set<string>();
  const machine = await withEnvironmentTraps(() => {
    listenToEnvironment((what, caller) => {
      if (throwSiteOf({ stack: caller }, Object.keys(sources)).path) lookedAt.add(what);
    });
    return reload().finally(() => listenToEnvironment(undefined));
  });
  for (const slip of slipsIn(machine, !/\.json$/i.test(path)))
    console.warn('%s', printable(`${path}: warning: ${slip}`));
  const source = Object.values(sources)
    .map(({ text }) => text)
    .join('\n');
  return { machine, sources, source, lookedAt: [...lookedAt], reload };
}
