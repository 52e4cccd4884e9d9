import { messageOf } from '../plain.js';
import { isStubbed, noteMissing } from '../run/missing.js';
import { isStandIn, standInFor } from '../run/stand-in.js';
import { noteImportUse } from '../search/environment.js';
import { type CompiledFile, compile } from './compile.js';
import { importedFile, isXState, LEFT_OUT, type Project, type SourceFile } from './files.js';
import { HiddenState } from './hidden-state.js';
import { LENIENT_XSTATE } from './lenient-xstate.js';
import { lineOfTarget, SourceError, throwSiteOf } from './source-error.js';

export interface Host {
  /** Evaluates the code of a function, so that a stack trace names `path`. */
  evaluate(code: string, path: string): (...parameters: unknown[]) => Promise<void>;
  /** Loads an import from outside the project, or throws the end of a sentence, like `is not installed`. */
  packageFor(name: string, importer: string): unknown;
  metaFor(path: string): object;
}

export const PAGE_HOST: Host = {
  // biome-ignore lint/security/noGlobalEval: running the user's code is the point, and `Function` would move its lines
  evaluate: (code, path) => globalThis.eval(`${code}\n//# sourceURL=${path}`),
  metaFor: () => ({ env: {} }),
  packageFor: () => {
    throw new Error('is not in the page');
  },
};

export interface Module {
  exports: unknown;
  /** It is set while the file runs. */
  ending?: Promise<void>;
  failure?: SourceError;
  /** What a note says of a module that has only a stand-in. */
  lack?: { readonly origin: string; readonly reason: string };
}

/** The reason for a missing global. */
export const UNDEFINED = 'is not defined here';

/** Compiling is most of a load, and a machine may be loaded again for each run. */
const COMPILED = new WeakMap<SourceFile, CompiledFile>();

const lacking = (origin: string, reason: string): Module => ({ exports: {}, lack: { origin, reason } });

/** Runs a project's files once, with stand-ins for what is missing. */
export class ModuleLoader {
  readonly files = new Map<string, Module>();
  readonly compiled = new Map<string, CompiledFile>();
  /** Whatever a `stub` line could name, with its module. One name may mean several files. */
  readonly links: [name: string, module: Module][] = [];
  /** The missing names that have been read. */
  readonly reads = new Set<string>();
  readonly hiddenState = new HiddenState();
  readonly #project: Project;
  readonly #host: Host;
  /** The exports that pass on everything of a missing module, and so may have any name. */
  readonly #open = new WeakSet<object>();

  constructor(project: Project, host: Host) {
    this.#project = project;
    this.#host = host;
  }

  /** Turns what was thrown into an error with a file and a line. */
  faultOf(error: unknown, file: string): SourceError {
    if (error instanceof SourceError) return error;
    const { path = file, line } = throwSiteOf(error, [...this.compiled.keys()]);
    const message = messageOf(error).replaceAll('\n', ' ');
    const last = [...this.reads].at(-1);
    const cause = last && !message.includes(last) ? ` (it had only a stand-in for "${last}")` : '';
    return new SourceError(
      path,
      lineOfTarget(message, this.compiled.get(path)?.strings) ?? line,
      message + cause,
    );
  }

  noteRead(name: string): void {
    this.reads.add(name);
    noteMissing(name);
  }

  /** Starts a file. It has ended when this returns, unless it awaits. */
  run(path: string): Module {
    const isEntry = this.files.size === 0;
    const module: Module = { exports: {} };
    this.files.set(path, module);
    const fail = (error: unknown): void => {
      module.failure = this.faultOf(error, path);
      module.lack = { origin: path, reason: `did not load: ${module.failure.message}` };
    };
    try {
      const { files, exportName } = this.#project;
      const source = files[path] as SourceFile;
      const file =
        COMPILED.get(source) ?? compile(path, source.text, isEntry, isEntry ? exportName : undefined);
      COMPILED.set(source, file);
      this.compiled.set(path, file);
      for (const name of file.globals) this.links.push([name, lacking(name, UNDEFINED)]);
      const run = this.#host.evaluate(file.code, path);
      const hooks = this.#hooksFor(path, module);
      let hasEnded = false;
      const end = (): void => {
        hasEnded = true;
        delete module.ending;
      };
      this.hiddenState.hooks.declare('');
      const ending = run.call(module.exports, module, module.exports, hooks.require, { ...hooks, fail, end });
      if (!hasEnded) module.ending = ending;
    } catch (error) {
      fail(error);
    }
    return module;
  }

  #moduleFor(name: string, importer: string): Module {
    if (isXState(name)) return { exports: LENIENT_XSTATE };
    const path = importedFile(this.#project, name, importer);
    if (path === LEFT_OUT) return lacking('the rest of its app', 'only invoked actors or other files use');
    if (path !== undefined) return this.files.get(path) ?? this.run(path);
    try {
      return { exports: this.#host.packageFor(name, importer) };
    } catch (error) {
      return lacking(`"${name}"`, messageOf(error));
    }
  }

  /** The functions that a compiled file knows as `$loader`. */
  #hooksFor(path: string, own: Module): { require(name: string): unknown; [hook: string]: unknown } {
    const linked = new Map<string, Module>();
    const moduleOf = (name: string): Module => {
      const module = linked.get(name) ?? this.#moduleFor(name, path);
      if (!linked.has(name) && !isXState(name)) this.links.push([name, module]);
      linked.set(name, module);
      return module;
    };
    // A chart labels a default import by the name of its file.
    const standIn = (name: string): unknown => standInFor(name.replace(/.*\/|\..*/g, ''));
    const link = (name: string): unknown => (moduleOf(name).lack ? standIn(name) : moduleOf(name).exports);
    const read = (name: string, value: unknown, field = ''): unknown => {
      // Only the arguments of the factory have no module.
      const isMissing = linked.has(name) ? linked.get(name)?.lack : isStandIn(value);
      if (isMissing || (isStubbed(name) && !isXState(name))) {
        this.noteRead(name);
        return isStandIn(value) ? value : standIn(name);
      }
      noteImportUse(name);
      this.hiddenState.use(Object.getOwnPropertyDescriptor(Object(value), field)?.value ?? value);
      return value;
    };
    const require = (name: string): unknown => read(name, link(name));
    // A file that had already begun is not awaited, since it may be waiting for this one.
    const start = (name: string): boolean => {
      const begun = this.files.size;
      return !!moduleOf(name).ending && this.files.size > begun;
    };
    const meta = this.#host.metaFor(path);
    return {
      ...this.hiddenState.hooks,
      link,
      read,
      require,
      meta: () => meta,
      start,
      ending: (name: string) => moduleOf(name).ending,
      load: async (name: string): Promise<unknown> => {
        if (start(name)) await moduleOf(name).ending;
        const value = require(name);
        return Object(value).__esModule ? value : { ...Object(value), default: value };
      },
      global: (name: string): unknown => {
        if (name in globalThis && !isStubbed(name)) return globalThis;
        this.noteRead(name);
        // An empty environment is closer to a real one, where most names are not set.
        return name === 'import.meta.env' ? meta : standInFor(name);
      },
      exportAll: (name: string): void => {
        const [from, exports]: [object, object] = [Object(link(name)), Object(own.exports)];
        // Babel no longer sees this export, and so may not have marked the file as a module.
        Object.defineProperty(exports, '__esModule', { value: true });
        const get = (key: string): unknown => Object(read(name, from, key))[key];
        for (const key of Object.keys(from).filter(
          (key) => key !== 'default' && !Object.hasOwn(exports, key),
        ))
          Object.defineProperty(exports, key, { get: () => get(key), enumerable: true });
        if (!isStandIn(from) && !this.#open.has(from)) return;
        const rest = new Proxy(
          {},
          {
            get: (base, key) =>
              typeof key === 'symbol' || key === 'then' || key in base ? Reflect.get(base, key) : get(key),
          },
        );
        this.#open.add(Object.setPrototypeOf(exports, rest));
      },
    };
  }
}
