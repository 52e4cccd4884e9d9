import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInThisContext } from 'node:vm';
import { codeOf } from '../../errors.js';
import { type Host, PAGE_HOST } from '../../load/modules.js';
import { loadProject, type OpenedProject, openProject, type Project } from '../../load/project.js';
import { messageOf } from '../../plain.js';
import { printable } from '../../text.js';
import { pruneProject } from './prune.js';
import { fileFor, isCode, type OnFile, readProject } from './sources.js';
import { resolve } from './user-paths.js';

function packageFor(name: string, importer: string, onFile: OnFile): unknown {
  // A bundler's `?raw` or `?url` is no part of the file's name.
  const file = fileFor(name.replace(/\?.*/, ''), importer);
  onFile(file);
  if (file) throw new Error(isCode(file) ? 'is loaded only by its app' : 'is not JavaScript or TypeScript');
  try {
    const require = createRequire(resolve(importer));
    onFile(require.resolve(name));
    return require(name);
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

const hostFor = (onFile: OnFile): Host => ({
  packageFor: (name, importer) => packageFor(name, importer, onFile),
  evaluate: (code, filename) => {
    onFile();
    return runInThisContext(code, { filename });
  },
  metaFor: (path) => ({
    url: pathToFileURL(resolve(path)).href,
    filename: resolve(path),
    dirname: dirname(resolve(path)),
    env: {},
  }),
});

export interface MachineFile {
  readonly path: string;
  readonly exportName: string | undefined;
}

export interface LoadedFile extends OpenedProject {
  readonly project: Project;
}

/** Reads and runs a machine's files. `onFile` is called for each, to show progress through a large app. */
export async function loadFile({ path, exportName }: MachineFile, onFile: OnFile): Promise<LoadedFile> {
  const project = await readProject(path, exportName, onFile);
  const loaded = await openProject(project, hostFor(onFile));
  for (const note of loaded.notes) console.warn('%s', printable(`${path}: warning: ${note}`));
  return { ...loaded, project };
}

/** The files that a page needs, and the notes that only the page's load of them gives. */
export async function projectForPage(
  loaded: LoadedFile,
  onProgress: () => void,
): Promise<{ project: Project; notes: string[] }> {
  const project = pruneProject(loaded.project, loaded.paths, onProgress);
  // It is loaded as the page will load it, so that any failure happens here rather than there.
  const { notes } = await loadProject(project, {
    ...PAGE_HOST,
    evaluate: (code, path) => {
      onProgress();
      return PAGE_HOST.evaluate(code, path);
    },
  });
  return { project, notes: notes.filter((note) => !loaded.notes.includes(note)) };
}
