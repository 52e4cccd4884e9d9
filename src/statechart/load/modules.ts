import * as xstate from 'xstate';
import { messageOf } from '../plain.js';
import { compile, functionOf, lineOfTarget, SourceError, throwSiteOf } from './compile.js';
import { chosenFrom, type Factory, isMachine, named } from './exports.js';
import { LENIENT_XSTATE, markMadeFrom } from './missing/config.js';
import { instrument } from './missing/instrument.js';
import { standInFor, standInOf } from './missing/stand-in.js';
import { TaintState, TaintTracker } from './missing/tracker.js';
import type { CompiledFile } from './original-source.js';

/** Takes the place of an imported path when the file exists, but the machine does not need it. */
export const LEFT_OUT = '';

export interface SourceFile {
  readonly text: string;
  /** The paths of the files that it imports, by import specifier. */
  readonly imports: Readonly<Record<string, string>>;
}

/** A user's machine as plain data, which a command reads from disk and a page edits. */
export interface Project {
  /** The files by path. The first is the entry. */
  readonly files: Readonly<Record<string, SourceFile>>;
  readonly exportName?: string | undefined;
}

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

/** The paths that TypeScript and bundlers try for an import: `./x.js` may be `x.ts`, and `./x` any ending. */
export function spellingsOf(path: string): string[] {
  const endings = ['.ts', '.tsx', '.js', '.jsx', '.mjs', '.mts', '.cjs', '.json', '.d.ts'];
  return [
    path,
    ...endings.map((ending) => path + ending),
    ...['.$1ts', '.tsx'].map((ending) => path.replace(/\.([cm]?)jsx?$/, ending)),
    ...endings.map((ending) => `${path.replace(/\/$/, '')}/index${ending}`),
  ];
}

export const isXState = (name: string): boolean => /^xstate(\/(actions|actors|guards))?$/.test(name);

interface Module {
  exports: unknown;
  done?: Promise<void>;
  /** Why the module did not load. It is set only in a load without stand-ins. */
  failure?: SourceError;
  tracker?: TaintTracker;
}

const GLOB = 'import.meta.glob';
const REST = 'the rest of its app';
const VERSION_4 = /\b_(?:xstate|actions)\d*\.(Machine|actions|send|choose|pure|spawn)\b/;

/** Runs a project's files once. Stand-ins make that slower, so a load is first tried without them. */
export class ModuleLoader {
  /** Whether stand-ins might have helped. */
  isLacking = false;
  /** The files that were run, by path. */
  readonly compiled = new Map<string, CompiledFile>();
  /** Each stand-in's origin, and the reason for it. */
  readonly missing = new Map<string, string>();
  /** The errors of the imported files that did not load, and were replaced by stand-ins. */
  readonly broken: SourceError[] = [];
  readonly #project: Project;
  readonly #host: Host;
  readonly #entry: string;
  readonly #hasStandIns: boolean;
  readonly #taint = new TaintState();
  readonly #modules = new Map<string, Module>();

  constructor(project: Project, host: Host, hasStandIns: boolean) {
    this.#project = project;
    this.#host = host;
    this.#entry = Object.keys(project.files)[0] ?? '';
    this.#hasStandIns = hasStandIns;
  }

  /** The paths of the entry and of the files that were imported. */
  get paths(): string[] {
    return [...this.#modules.keys()];
  }

  /** Runs the entry, and gives the machine that it exports or makes. */
  async machine(): Promise<xstate.AnyStateMachine> {
    const { exportName } = this.#project;
    const taint = this.#taint;
    const module = this.#begin(this.#entry);
    const exports = (): Record<string, unknown> => named(module.exports);
    const isThere = ([name, value]: [string, unknown]): boolean =>
      isMachine(value) && (exportName ?? name) === name;
    // The file may go on to await a demonstration of its machine, so the wait ends once the machine is exported.
    const pause = (): Promise<boolean> => new Promise((resolve) => setTimeout(resolve, 20, false));
    const ended = module.done?.then(() => true);
    while (!(await Promise.race([ended, pause()])))
      if (taint.untracked(() => Object.entries(exports()).some(isThere))[0]) break;

    // A `require` does not wait, and so may have missed a failure.
    for (const { failure } of this.#modules.values()) if (failure) throw failure;
    const [name] = taint.untracked(() => chosenFrom(exports(), exportName, this.#entry));
    taint.open.length = 0;
    const chosen = exports()[name];
    const machine = isMachine(chosen) ? chosen : await this.#call(chosen as Factory, name);
    const origin = taint.open[0] ?? module.tracker?.wholeFileOrigin;
    if (origin) markMadeFrom(machine.config, origin);
    taint.finish();
    return machine;
  }

  /** Turns what was thrown into an error with a file and a line. */
  faultOf(error: unknown, file = this.#entry): SourceError {
    if (error instanceof SourceError) return error;
    const { path = file, line } = throwSiteOf(error, [...this.compiled.keys()]);
    const [, old] = VERSION_4.exec(this.compiled.get(path)?.code ?? '') ?? [];
    if (old && error instanceof TypeError)
      return new SourceError(path, line, `It uses "${old}" of XState 4 or of a beta. Move it to XState 5.`);
    const message = messageOf(error).replaceAll('\n', ' ').replaceAll('$meta', 'import.meta');
    const origin = this.#taint.open.at(-1);
    const cause = origin && !message.includes(origin) ? ` (it had only a stand-in for ${origin})` : '';
    return new SourceError(
      path,
      lineOfTarget(message, this.compiled.get(path)?.text) ?? line,
      message + cause,
    );
  }

  async #call(factory: Factory, name: string): Promise<xstate.AnyStateMachine> {
    const origin = `the arguments of ${name}`;
    if (factory.length > 0) this.#lack(origin, 'were not given');
    const made = await factory(
      ...Array.from({ length: factory.length }, () => standInFor(origin, 'argument')),
    );
    if (!isMachine(made)) throw new Error(`${name} was called, and did not return an XState 5 machine.`);
    return made;
  }

  #lack(origin: string, reason: string): void {
    this.isLacking = true;
    if (!this.#hasStandIns) throw new Error(`${origin} ${reason}`);
    this.missing.set(origin, reason);
  }

  /** Resolves an import. An edit in the page may have added an import that `imports` does not list. */
  #fileFor(name: string, importer: string): string | undefined {
    const { files } = this.#project;
    const listedIn = (path: string): string | undefined =>
      Object.hasOwn(files[path]?.imports ?? {}, name) ? files[path]?.imports[name] : undefined;
    const beside = (): string[] => {
      const steps: string[] = [];
      for (const step of `${importer}/../${name}`.split('/'))
        if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
        else if (step !== '.') steps.push(step);
      return spellingsOf(steps.join('/'));
    };
    const paths = listedIn(importer) ?? (name.startsWith('.') ? beside() : []);
    return [paths].flat().find((path) => Object.hasOwn(files, path));
  }

  #require(name: string, importer: string): unknown {
    if (isXState(name)) return this.#hasStandIns ? LENIENT_XSTATE : xstate;
    const file = this.#fileFor(name, importer);
    if (file !== undefined) {
      const { exports, failure } = this.#modules.get(file) ?? this.#begin(file);
      if (failure) throw failure;
      return exports;
    }
    if (this.#project.files[importer]?.imports[name] === LEFT_OUT) {
      this.#lack(REST, 'only invoked actors or other files use');
      return standInFor(REST, name);
    }
    try {
      return this.#host.packageFor(name, importer);
    } catch (error) {
      this.#lack(`"${name}"`, messageOf(error));
      return standInFor(`"${name}"`, name.replace(/.*\/|\..*/g, ''));
    }
  }

  #begin(path: string): Module {
    const module: Module = { exports: {} };
    this.#modules.set(path, module);
    this.#taint.modules.add(module.exports as object);
    module.done = this.#run(path, module);
    // Only an `import` awaits this promise, and that is where a failure is reported.
    module.done.catch(() => {});
    return module;
  }

  async #run(path: string, module: Module): Promise<void> {
    const taint = this.#taint;
    const exports = module.exports as object;
    const mark = taint.open.length;
    const require = (name: string): unknown => {
      const value = this.#require(name, path);
      const wholeFileOrigin = this.#modules.get(this.#fileFor(name, path) ?? '')?.tracker?.wholeFileOrigin;
      const origin =
        standInOf(value)?.origin ?? (taint.modules.has(value as object) ? undefined : wholeFileOrigin);
      if (origin) taint.touch(origin);
      return value;
    };
    const glob = (): object => {
      this.#lack(GLOB, 'needs a bundler');
      taint.touch(GLOB);
      return standInFor(GLOB, 'glob');
    };
    // A module that has already begun is not awaited, since it may be waiting for this one.
    const load = async (name: string): Promise<unknown> => {
      const file = this.#fileFor(name, path);
      if (file !== undefined && !this.#modules.has(file)) await this.#begin(file).done;
      return require(name);
    };
    try {
      const text = this.#project.files[path]?.text ?? '';
      const code = compile(path, text, path === this.#entry);
      this.compiled.set(path, { text, code });
      const isData = /\.json$/i.test(path);
      const watched = this.#hasStandIns && !isData ? instrument(code) : { code, statements: [] };
      const tracker = new TaintTracker(taint, watched?.statements ?? [], exports);
      module.tracker = tracker;
      const run = this.#host.evaluate(
        functionOf(watched?.code ?? code, code.startsWith('"use strict"')),
        path,
      );
      await run(module, exports, require, load, { ...this.#host.metaFor(path), glob }, tracker);
      if (!watched) tracker.wholeFileOrigin = `whatever ${path} may lack`;
      if (tracker.wholeFileOrigin) taint.markExports(exports, tracker.wholeFileOrigin);
    } catch (error) {
      if (path === this.#entry) throw error;
      const fault = this.faultOf(error, path);
      if (!this.#hasStandIns) module.failure = fault;
      this.#lack(path, `did not load: ${fault.message}`);
      this.broken.push(fault);
      // In a circle of imports, others already hold what it had exported.
      taint.markExports(exports, path);
      taint.complete(exports, path);
      taint.open.length = mark;
      module.exports = standInFor(path, path.replace(/.*\/|\..*/g, ''));
    }
  }
}
