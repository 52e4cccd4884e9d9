import * as xstate from 'xstate';
import { unknown } from '../scenario/syntax.js';

type Exports = Record<string, unknown>;

/** The names under which a module's code gets its arguments. */
export const MODULE_PARAMETERS = 'module, exports, require, $import, $meta';

/** One of a user's files, compiled to CommonJS inside an async function. */
export interface Module {
  /** The files that it imports, by what it calls them. Anything else is a package. */
  readonly imports: Readonly<Record<string, string>>;
  run(
    module: { exports: Exports },
    exports: Exports,
    require: (name: string) => unknown,
    load: (name: string) => Promise<unknown>,
    meta: object,
  ): Promise<void>;
}

export interface Host {
  /** Makes the function that some code spells, so that a stack trace gives that path. */
  evaluate(code: string, path: string): Module['run'];
  packageFor(name: string, importer: string): unknown;
  metaFor(path: string): object;
}

/** A page has no packages. A machine may still import one, if only its invoked actors use it. */
export const PAGE_HOST: Host = {
  // biome-ignore lint/security/noGlobalEval: running the user's code is the point, and `Function` would move its lines
  evaluate: (code, path) => globalThis.eval(`${code}\n//# sourceURL=${path}`),
  metaFor: () => ({ env: {} }),
  packageFor: (name) => {
    const refuse = (): never => {
      throw new Error(
        `It uses the package "${name}", which a page does not have. Move that into an invoked actor, or another file.`,
      );
    };
    const missing: unknown = new Proxy(Function, {
      get: (_, key) => (key === 'then' ? undefined : missing),
      apply: refuse,
      construct: refuse,
    });
    return missing;
  },
};

const isMachine = (value: unknown): value is xstate.AnyStateMachine =>
  Object(value) === value && Reflect.get(Object(value), '__xstatenode') === true && 'root' in Object(value);

function machinesIn(exports: Exports): [name: string, machine: xstate.AnyStateMachine][] {
  const all = Object.entries(isMachine(exports) ? { default: exports } : { ...exports });
  return all.flatMap(([name, value]) => (isMachine(value) ? [[name, value]] : []));
}

function chosenFrom(exports: Exports, name: string | undefined, file: string): xstate.AnyStateMachine {
  const machines = machinesIn(exports);
  const names = machines.map(([key]) => key);
  const [, machine] = machines.find(([key]) => name === undefined || key === name) ?? [];
  if (machines.length === 0)
    throw new Error('It exports no XState 5 machine. Write: export const machine = createMachine({ ... })');
  if (!machine) throw new Error(unknown('machine', name ?? '', names));
  if (name === undefined && machines.some(([, other]) => other !== machine))
    throw new Error(
      `It exports several machines: ${names.join(', ')}. Choose one, as in ${file}#${names[0]}`,
    );
  return machine;
}

/** Runs a user's modules, the first of which is the entry, and gives the machine that it exports. */
export async function machineFrom(
  modules: Readonly<Record<string, Module>>,
  host: Host,
  exportName?: string,
): Promise<xstate.AnyStateMachine> {
  const begun = new Map<string, { module: { exports: Exports }; done: Promise<void> }>();
  const begin = (path: string): { module: { exports: Exports }; done: Promise<void> } => {
    const { imports, run } = modules[path] as Module;
    const require = (name: string): unknown => {
      const file = Object.hasOwn(imports, name) ? imports[name] : undefined;
      if (file !== undefined) return (begun.get(file) ?? begin(file)).module.exports;
      return /^xstate(\/(actions|actors|guards))?$/.test(name) ? xstate : host.packageFor(name, path);
    };
    // One that has begun is not waited for, since it may be waiting for this one.
    const load = async (name: string): Promise<unknown> => {
      const file = Object.hasOwn(imports, name) ? imports[name] : undefined;
      if (file !== undefined && !begun.has(file)) await begin(file).done;
      return require(name);
    };
    const state = { module: { exports: {} }, done: Promise.resolve() };
    begun.set(path, state);
    state.done = run(state.module, state.module.exports, require, load, host.metaFor(path));
    return state;
  };

  const [entry = ''] = Object.keys(modules);
  const { module, done } = begin(entry);
  // A file that goes on to await a demonstration of its machine is not waited for.
  const pause = (): Promise<boolean> => new Promise((resolve) => setTimeout(resolve, 20, false));
  const ended = done.then(() => true);
  while (!(await Promise.race([ended, pause()])))
    if (machinesIn(module.exports).some(([name]) => exportName === undefined || name === exportName)) break;
  return chosenFrom(module.exports, exportName, entry);
}
