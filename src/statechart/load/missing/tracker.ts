import { nameOf } from '../../model/names.js';
import { skipStandInCall, useStandIn } from '../../run/stand-in-usage.js';
import { LENIENT_XSTATE, markMadeFrom, unusable } from './config.js';
import type { Role, Statement } from './instrument.js';
import { standInFor, standInOf } from './stand-in.js';

/** Shared by the files of one load. A "touch" is a read of a stand-in, or of anything derived from one. */
export class TaintState {
  /** The origins of the touches that have not yet been attributed to a variable or a part of the config. */
  readonly open: string[] = [];
  /** The `exports` of the user's files. */
  readonly modules = new Set<object>();
  /** Objects that a stand-in may have affected since they were made, through any variable. */
  readonly changed = new WeakMap<object, string>();
  /** Object literals written inside a call, so that no other code sees what the callee does to them. */
  readonly fresh = new WeakSet<object>();
  /** The `exports` that may lack names, and why. */
  readonly incomplete = new WeakMap<object, string>();
  /** During the load, a touch taints whatever is being built. Afterwards it stops the run. */
  isLoading = true;

  touch(origin: string): void {
    if (!this.isLoading) useStandIn(origin);
    this.open.push(origin);
  }

  /** Does work whose touches are discarded. Returns its result, and the origin of its first touch. */
  untracked<Result>(work: () => Result): [result: Result, origin: string | undefined] {
    const { isLoading } = this;
    const mark = this.open.length;
    this.isLoading = true;
    try {
      return [work(), this.open[mark]];
    } finally {
      this.open.length = mark;
      this.isLoading = isLoading;
    }
  }

  /** Ends the load. */
  finish(): void {
    for (const exports of this.modules)
      for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(exports))) {
        const origin = this.changed.get(value);
        if (origin) this.markExports(exports, origin, [name]);
      }
    this.isLoading = false;
  }

  /** Gives a stand-in for each name that is not exported. */
  complete(exports: object, origin: string): void {
    const get = (base: object, name: string | symbol): unknown => {
      if (typeof name === 'symbol' || name === 'then' || name in base) return Reflect.get(base, name);
      this.touch(origin);
      return standInFor(origin, name);
    };
    this.incomplete.set(exports, origin);
    Object.setPrototypeOf(exports, new Proxy({}, { get }));
  }

  /** Makes each read of these exports count as a touch. */
  markExports(exports: object, origin: string, names = Object.keys(exports)): void {
    for (const name of names) {
      const own = Object.getOwnPropertyDescriptor(exports, name);
      if (!own) continue;
      let value: unknown = own.value;
      const get = (): unknown => {
        this.touch(origin);
        return own.get ? own.get() : value;
      };
      const set = (next: unknown): void => {
        value = next;
      };
      Reflect.defineProperty(exports, name, { get, set, enumerable: true });
    }
  }
}

/** Tracks what stand-ins affect in one file. The file's instrumented code calls these methods. */
export class TaintTracker {
  /** The origin of a stand-in that may have affected anything in the file. */
  wholeFileOrigin: string | undefined;
  readonly #taint: TaintState;
  readonly #statements: readonly Statement[];
  readonly #exports: object;
  readonly #origins = new Map<number, string>();
  /** The object that each variable held when the load last read it. */
  readonly #held = new Map<number, object>();

  constructor(taint: TaintState, statements: readonly Statement[], exports: object) {
    this.#taint = taint;
    this.#statements = statements;
    this.#exports = exports;
  }

  mark(): number {
    return this.#taint.open.length;
  }

  read<Value>(value: Value, variable: number): Value {
    if (this.#taint.modules.has(value as object) || value === LENIENT_XSTATE) return value;
    if (this.#taint.isLoading && value && typeof value === 'object') this.#held.set(variable, value);
    const origin =
      standInOf(value)?.origin ??
      this.#origins.get(variable) ??
      this.#taint.changed.get(value as object) ??
      this.wholeFileOrigin;
    if (origin) this.#taint.touch(origin);
    return value;
  }

  /** Called after a statement. Its touches taint whatever it may have changed. */
  ran(mark: number, statement: number, modules: readonly object[]): void {
    const taint = this.#taint;
    const origin = taint.open[mark];
    if (origin === undefined) return;
    const { variables, exports, isDeclaration, isTopLevel } = this.#statements[statement] as Statement;
    for (const variable of variables) {
      this.#origins.set(variable, origin);
      const held = this.#held.get(variable);
      if (held && !isDeclaration) taint.changed.set(held, origin);
    }
    taint.markExports(this.#exports, origin, [...exports]);
    for (const one of modules) if (taint.modules.has(one)) taint.markExports(one, origin);
    if (isTopLevel && !isDeclaration) this.wholeFileOrigin ??= origin;
    if (isTopLevel || isDeclaration) taint.open.length = mark;
  }

  /** Confines the touches in a part of a config to that part, so only a run that reaches it stops. */
  part(role: Role, mark: number, value: unknown): unknown {
    const taint = this.#taint;
    const origin = taint.open[mark];
    const info = standInOf(value);
    const answer = (given: unknown): unknown => {
      taint.open.length = mark;
      return given;
    };
    if (role === 'input' && typeof value === 'function' && !info) {
      const input = (...args: unknown[]): unknown => taint.untracked(() => value(...args))[0];
      return answer(Object.assign(input, { toString: () => String(value) }));
    }
    if (origin === undefined) return value;
    if (role === 'input') return answer(undefined);
    if (role === 'named') return answer(unusable('', origin));
    if (role === 'code') return value ? answer(unusable(info?.name ?? nameOf(value), origin)) : value;
    if (role === 'state') {
      if (info || !value || Object(value).type === 'history') return value;
      const state = { ...value };
      markMadeFrom(state, origin);
      return answer(state);
    }
    // A machine among the actors may be spawned, and then it runs.
    for (const one of Object.values(Object(value)))
      if (!standInOf(one) && Object(one).__xstatenode) markMadeFrom(Object(one).config, origin);
    return answer(value);
  }

  /** Wraps a callee whose result is unused. A call to a stand-in that can change nothing is skipped. */
  callee(value: unknown, variable: number, keys: readonly string[]): unknown {
    const taint = this.#taint;
    const inside = (outer: unknown, key: string): unknown => {
      if (standInOf(outer)) return outer;
      // A getter of the user's must not run twice.
      if (taint.modules.has(outer as object)) return taint.untracked(() => Object(outer)[key])[0];
      return Object.getOwnPropertyDescriptor(Object(outer), key)?.value;
    };
    const { origin } = standInOf(keys.reduce(inside, value)) ?? {};
    if (origin === undefined) return this.read(value, variable);
    const mark = this.mark();
    const isSafe = (given: unknown): boolean =>
      Object(given) !== given ||
      standInOf(given) !== undefined ||
      (taint.fresh.has(given as object) && Object.values(given as object).every(isSafe));
    let isUsed = false;
    return standInFor(origin, 'call', (args) => {
      isUsed ||= !args.every(isSafe);
      if (isUsed) return taint.touch(origin);
      taint.open.length = mark;
      skipStandInCall(origin);
    });
  }

  fresh(value: object): object {
    this.#taint.fresh.add(value);
    return value;
  }

  /** After `export *` from a stand-in, any name may exist. Returns whether nothing is left to export. */
  exportAll(from: object, exports: object): boolean {
    const origin = standInOf(from)?.origin ?? this.#taint.incomplete.get(from);
    if (origin) this.#taint.complete(exports, origin);
    return standInOf(from) !== undefined;
  }
}
