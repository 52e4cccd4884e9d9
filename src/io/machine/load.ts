import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInThisContext } from 'node:vm';
import type { AnyStateMachine } from 'xstate';
import { printable } from '../../game/text.js';
import type { Host } from '../../statechart/foreign/modules.js';
import { loadProject, type Project, textOf, throwSiteOf } from '../../statechart/foreign/project.js';
import type { LoadedMachine } from '../../statechart/foreign/subject.js';
import { messageOf } from '../../statechart/plain.js';
import { listenToEnvironment, withEnvironmentTraps } from '../../statechart/search/environment.js';
import { codeOf } from '../files/file-errors.js';
import { isFile, readProject } from './sources.js';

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
  evaluate: (code, filename) => runInThisContext(code, { filename }),
  metaFor: (path) => ({
    url: pathToFileURL(path).href,
    filename: resolve(path),
    dirname: dirname(resolve(path)),
    env: {},
  }),
};

export interface MachineFile {
  readonly path: string;
  readonly exportName: string | undefined;
}

/** Reads and runs a machine's files, and notes what they look at as they run. `onRead` is told in between. */
export async function loadFile(
  { path, exportName }: MachineFile,
  onRead: () => void,
): Promise<LoadedMachine & { readonly project: Project }> {
  const project = await readProject(path, exportName);
  onRead();
  const lookedAt = new Set<string>();
  const { machine, notes } = await withEnvironmentTraps(() => {
    listenToEnvironment((what, caller) => {
      if (throwSiteOf({ stack: caller }, Object.keys(project.files)).path) lookedAt.add(what);
    });
    return loadProject(project, NODE_HOST).finally(() => listenToEnvironment(undefined));
  });
  for (const note of notes) console.warn('%s', printable(`${path}: warning: ${note}`));
  const reload = async (): Promise<AnyStateMachine> => (await loadProject(project, NODE_HOST)).machine;
  return { machine, project, source: textOf(project), lookedAt: [...lookedAt], reload };
}
