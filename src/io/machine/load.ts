import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInThisContext } from 'node:vm';
import type { AnyStateMachine } from 'xstate';
import { printable } from '../../game/text.js';
import type { Host } from '../../statechart/foreign/modules.js';
import { neededOf } from '../../statechart/foreign/needed.js';
import {
  type LoadedProject,
  loadProject,
  type Project,
  throwSiteOf,
} from '../../statechart/foreign/project.js';
import type { LoadedMachine } from '../../statechart/foreign/subject.js';
import { messageOf } from '../../statechart/plain.js';
import { listenToEnvironment, withEnvironmentTraps } from '../../statechart/search/environment.js';
import { codeOf } from '../files/file-errors.js';
import { fileFor, isCode, readProject } from './sources.js';

function packageFor(name: string, importer: string): unknown {
  // A bundler's `?raw` or `?url` is no part of the file's name.
  const file = fileFor(name.replace(/\?.*/, ''), importer);
  if (file) throw new Error(isCode(file) ? 'is loaded only by its app' : 'is not JavaScript or TypeScript');
  try {
    return createRequire(resolve(importer))(name);
  } catch (error) {
    const isAbsent = /NOT_FOUND|NOT_DEFINED/.test(codeOf(error) ?? '') && messageOf(error).includes(name);
    if (!isAbsent && !name.startsWith('#'))
      throw new Error(`did not load: ${messageOf(error).split('\n')[0]}`);
    if (name.startsWith('.')) throw new Error('is not there');
    const isPackage = /^(@[\w.-]+\/)?\w/.test(name) && !name.startsWith('src/');
    throw new Error(
      isPackage ? 'is not installed' : 'is not found by any tsconfig.json, jsconfig.json or package.json',
    );
  }
}

const hostFor = (onFile: () => void): Host => ({
  packageFor,
  evaluate: (code, filename) => {
    onFile();
    return runInThisContext(code, { filename });
  },
  metaFor: (path) => ({
    url: pathToFileURL(path).href,
    filename: resolve(path),
    dirname: dirname(resolve(path)),
    env: {},
  }),
});

/** Of a larger app, only what the machine reads is run. */
const MOST_FILES = 200;

export interface MachineFile {
  readonly path: string;
  readonly exportName: string | undefined;
}

/** Reads and runs a machine's files, and notes what they look at as they run. `onFile` is told of each, since an app has many. */
export async function loadFile(
  { path, exportName }: MachineFile,
  onFile: () => void,
): Promise<LoadedMachine & Pick<LoadedProject, 'paths'> & { readonly project: Project }> {
  const whole = await readProject(path, exportName, onFile);
  const all = Object.keys(whole.files);
  const project = all.length > MOST_FILES ? neededOf(whole, all, onFile) : whole;
  const host = hostFor(onFile);
  const lookedAt = new Set<string>();
  const { machine, notes, paths } = await withEnvironmentTraps(() => {
    listenToEnvironment((what, caller) => {
      if (throwSiteOf({ stack: caller }, Object.keys(project.files)).path) lookedAt.add(what);
    });
    return loadProject(project, host).finally(() => listenToEnvironment(undefined));
  });
  for (const note of notes) console.warn('%s', printable(`${path}: warning: ${note}`));
  const source = paths.map((one) => project.files[one]?.text).join('\n');
  const reload = async (): Promise<AnyStateMachine> => (await loadProject(project, host)).machine;
  return { machine, project, paths, source, lookedAt: [...lookedAt], reload };
}
