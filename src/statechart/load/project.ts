import type { AnyStateMachine } from 'xstate';
import { chartOf } from '../model/chart.js';
import { noteSource } from '../model/names.js';
import { isStandIn, standInFor } from '../run/stand-in.js';
import { listenToEnvironment, withEnvironmentTraps } from '../search/environment.js';
import { configWarnings } from './config-warnings.js';
import { chosenFrom, type Factory, isMachine, named } from './exports.js';
import { isJson, isXState, type Project } from './files.js';
import { type Host, ModuleLoader, UNDEFINED } from './modules.js';
import { type SourceError, throwSiteOf } from './source-error.js';

export type { Project, SourceFile } from './files.js';

export interface LoadedProject {
  readonly machine: AnyStateMachine;
  /** Warnings for the machine's author, a sentence each. */
  readonly notes: readonly string[];
  /** The files that were run. */
  readonly paths: readonly string[];
  /** The text of each of them that is code. */
  readonly sources: readonly string[];
  /** The errors of the imported files that did not load, and were replaced by stand-ins. */
  readonly broken: readonly SourceError[];
  /** Every name that a `stub` line could give: the imports as they are written, and the missing globals. */
  readonly imports: readonly string[];
  readonly missing: readonly string[];
  /** The missing names that were read while the files loaded. */
  readonly missingReads: readonly string[];
  /** The variables through which the runs so far have, or may have, kept state outside the snapshot. */
  hiddenState(): string[];
}

export interface OpenedProject extends LoadedProject {
  /** What its modules read as they loaded, such as randomness or the time. */
  readonly lookedAt: readonly string[];
  /** Loads the machine again, with its module variables reset. */
  reload(): Promise<AnyStateMachine>;
}

const unique = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];

/** Writes one note for each reason rather than each import, since an app may lack dozens of packages. */
function notesOn({ links, reads }: ModuleLoader): string[] {
  // Most globals are named only by code that never runs.
  const lacks = links.flatMap(([name, { lack }]) =>
    lack?.reason !== UNDEFINED || reads.has(name) ? (lack ?? []) : [],
  );
  return unique(lacks.map(({ reason }) => reason)).map((reason) => {
    const origins = unique(lacks.flatMap((lack) => (lack.reason === reason ? lack.origin : [])));
    const isOne = origins.length === 1;
    const why = isOne ? reason : reason.replace(/^is\b/, 'are');
    return `${isOne ? 'A stand-in takes' : 'Stand-ins take'} the place of ${origins.join(', ')}, which ${why.replace(/\.?$/, '.')}`;
  });
}

/** Runs the entry, and gives the machine that it exports or makes. */
async function machineOf(loader: ModuleLoader, entry: string, wanted?: string): Promise<AnyStateMachine> {
  const module = loader.run(entry);
  const isThere = ([name, value]: [string, unknown]): boolean =>
    isMachine(value) && (wanted ?? name) === name;
  // The file may go on to await a demonstration of its machine, so the wait ends once the machine is exported.
  while (module.ending) {
    await Promise.race([module.ending, new Promise((resolve) => setTimeout(resolve, 20))]);
    if (Object.entries(named(module.exports)).some(isThere)) break;
  }
  if (module.failure) throw module.failure;
  const before = [...loader.reads];
  const name = chosenFrom(named(module.exports), wanted, entry, loader.reads);
  // Looking through the exports of an index file is no read.
  loader.reads.clear();
  for (const read of before) loader.reads.add(read);
  const chosen = named(module.exports)[name];
  if (isMachine(chosen)) return chosen;
  const { length } = chosen as Factory;
  const lack = { origin: `the arguments of ${name}`, reason: 'were not given' };
  if (length > 0) loader.links.push([`${name}.arguments`, { exports: {}, lack }]);
  if (length > 0 && !loader.compiled.get(entry)?.hasFactory) loader.noteRead(`${name}.arguments`);
  loader.hiddenState.hooks.declare('');
  const made = await (chosen as Factory)(...Array.from({ length }, () => standInFor('argument')));
  if (!isMachine(made)) throw new Error(`${name} was called, and did not return an XState 5 machine.`);
  return made;
}

/** Tells `sourceOf` how each function of a machine was written, and ends the load for `HiddenState`. */
function settle(machine: AnyStateMachine, { compiled, files, hiddenState }: ModuleLoader): void {
  const fileOf = (code: unknown) => [...compiled.values()].find((file) => file.code.includes(String(code)));
  const parts = new Set<unknown>([machine]);
  for (const part of parts) {
    if (Object(part) !== part || isStandIn(part) || ArrayBuffer.isView(part)) continue;
    for (const { value } of Object.values(Object.getOwnPropertyDescriptors(part))) parts.add(value);
    if (typeof part !== 'function') continue;
    const source =
      fileOf(part)?.functions[Number.parseInt(String(part).split('$loader.enter(')[1] ?? '', 10)];
    if (source) noteSource(part, source);
  }
  hiddenState.hooks.declare('');
  for (const { exports } of files.values())
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(named(exports))))
      hiddenState.hooks.watch(name, () => value);
  // A CommonJS file may keep its state in `exports` itself.
  for (const { exports } of files.values())
    if (!Object(exports).__esModule) hiddenState.hooks.watch('exports', () => exports);
  hiddenState.remember((code) => typeof code === 'function' && fileOf(code) !== undefined);
}

/** Runs the files, with stand-ins for what is missing. What the entry throws becomes a `SourceError`. */
export async function loadProject(project: Project, host: Host): Promise<LoadedProject> {
  const [entry = ''] = Object.keys(project.files);
  const loader = new ModuleLoader(project, host);
  try {
    const machine = await machineOf(loader, entry, project.exportName);
    settle(machine, loader);
    // XState finds some mistakes only when a state is first looked at.
    chartOf(machine);
    const required = [...loader.compiled.values()].flatMap(({ imports }) => imports);
    const paths = [...loader.files.keys()];
    return {
      machine,
      notes: [...notesOn(loader), ...configWarnings(machine, !isJson(entry), loader.reads.size > 0)],
      paths,
      sources: [...loader.compiled.keys()].flatMap((path) =>
        isJson(path) ? [] : (project.files[path]?.text ?? []),
      ),
      broken: [...loader.files.values()].flatMap(({ failure }) => failure ?? []),
      imports: unique([...loader.links.map(([name]) => name), ...required.filter((name) => !isXState(name))]),
      missing: unique(loader.links.flatMap(([name, { lack }]) => (lack ? name : []))),
      missingReads: [...loader.reads],
      hiddenState: () => unique(loader.hiddenState.names()),
    };
  } catch (error) {
    throw loader.faultOf(error, entry);
  }
}

/** Loads a project for runs and searches, noting if its files read randomness, time or the environment. */
export async function openProject(project: Project, host: Host): Promise<OpenedProject> {
  const lookedAt = new Set<string>();
  const first = await withEnvironmentTraps(() => {
    listenToEnvironment((what, caller) => {
      if (throwSiteOf({ stack: caller }, Object.keys(project.files)).path) lookedAt.add(what);
    });
    return loadProject(project, host).finally(() => listenToEnvironment(undefined));
  });
  const loads = [first];
  return {
    ...first,
    lookedAt: [...lookedAt],
    hiddenState: () => unique(loads.flatMap((load) => load.hiddenState())),
    reload: async () => {
      const again = await loadProject(project, host);
      loads.push(again);
      return again.machine;
    },
  };
}
