import type { AnyStateMachine } from 'xstate';
import { chartOf } from '../model/chart.js';
import { listenToEnvironment, withEnvironmentTraps } from '../search/environment.js';
import type { LoadedMachine } from '../user-machine/under-test.js';
import { type SourceError, throwSiteOf } from './compile.js';
import { configWarnings } from './config-warnings.js';
import { type Host, ModuleLoader, type Project } from './modules.js';
import { noteSources } from './original-source.js';

export type { Project, SourceFile } from './modules.js';

export interface LoadedProject {
  readonly machine: AnyStateMachine;
  /** Warnings for the machine's author, a sentence each. */
  readonly notes: readonly string[];
  /** The files that were run. */
  readonly paths: readonly string[];
  /** The errors of the imported files that did not load, and were replaced by stand-ins. */
  readonly broken: readonly SourceError[];
}

/** Writes one note for each reason rather than each import, since an app may lack dozens of packages. */
function notesOn(missing: ReadonlyMap<string, string>): string[] {
  return [...new Set(missing.values())].map((reason) => {
    const origins = [...missing].flatMap(([origin, why]) => (why === reason ? origin : []));
    const isOne = origins.length === 1;
    const why = isOne ? reason : reason.replace(/^is\b/, 'are');
    return `${isOne ? 'A stand-in takes' : 'Stand-ins take'} the place of ${origins.join(', ')}, which ${why.replace(/\.?$/, '.')}`;
  });
}

async function loadWith(loader: ModuleLoader, hasCode: boolean): Promise<LoadedProject> {
  try {
    const machine = await loader.machine();
    noteSources(machine, [...loader.compiled.values()]);
    // XState finds some mistakes only when a state is first looked at.
    chartOf(machine);
    const notes = [...notesOn(loader.missing), ...configWarnings(machine, hasCode)];
    return { machine, notes, paths: loader.paths, broken: loader.broken };
  } catch (error) {
    throw loader.faultOf(error);
  }
}

/** Runs the files, with stand-ins for what is missing. What the entry throws becomes a `SourceError`. */
export async function loadProject(project: Project, host: Host): Promise<LoadedProject> {
  const hasCode = !/\.json$/i.test(Object.keys(project.files)[0] ?? '');
  const plain = new ModuleLoader(project, host, false);
  return loadWith(plain, hasCode).catch((error: unknown) => {
    if (!plain.isLacking) throw error;
    return loadWith(new ModuleLoader(project, host, true), hasCode);
  });
}

/** Loads a project for runs and searches, noting if its files read randomness, time or the environment. */
export async function openProject(project: Project, host: Host): Promise<LoadedProject & LoadedMachine> {
  const lookedAt = new Set<string>();
  const loaded = await withEnvironmentTraps(() => {
    listenToEnvironment((what, caller) => {
      if (throwSiteOf({ stack: caller }, Object.keys(project.files)).path) lookedAt.add(what);
    });
    return loadProject(project, host).finally(() => listenToEnvironment(undefined));
  });
  return {
    ...loaded,
    sources: loaded.paths.map((path) => project.files[path]?.text ?? ''),
    lookedAt: [...lookedAt],
    reload: async () => (await loadProject(project, host)).machine,
  };
}
