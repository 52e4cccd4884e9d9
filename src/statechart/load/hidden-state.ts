// Compares what the files' variables hold with what they held after loading. A change is either still there
// at the end, or was undone by a write, so it is enough to look at the end and before each write.

import { isStandIn } from '../run/stand-in.js';
import { LENIENT_XSTATE } from './lenient-xstate.js';

/** A variable or a private field. `owner` is the module's variable that leads to it. */
interface Variable {
  readonly name: string;
  readonly owner: string;
  read(): unknown;
  first?: unknown;
}

const PLAIN: unknown[] = [undefined, Object, Array, Map, Set, Date, RegExp, Error];

/** The methods of XState's own actions and guards, which keep nothing themselves. */
const XSTATES: readonly unknown[] = ['resolve', 'retryResolve', 'execute', 'check'];

/** Whether all of an object's state is in its parts, or in variables that are watched. */
function isTransparent(object: object, isOwn: (code: unknown) => boolean): boolean {
  const maker: unknown = Object.getPrototypeOf(object)?.constructor;
  if (typeof object !== 'function')
    return PLAIN.includes(maker) || ArrayBuffer.isView(object) || isOwn(maker);
  const isBuiltIn = String(object).includes('[native code]') && !object.name.startsWith('bound ');
  const isXStates = Object.keys(object).some((key) => XSTATES.includes(key));
  return isBuiltIn || isXStates || Object.values(LENIENT_XSTATE).includes(object) || isOwn(object);
}

function partsOf(object: object): unknown[] {
  const fields = Reflect.ownKeys(object)
    .filter((key) => typeof object !== 'function' || !XSTATES.includes(key))
    .map((key) => [key, Reflect.getOwnPropertyDescriptor(object, key)?.value]);
  const entries = object instanceof Map || object instanceof Set ? [...object.entries()] : [];
  return [...fields.flat(), ...entries.flat(), object instanceof Date && object.getTime()];
}

function current({ read }: Variable): unknown {
  try {
    return read();
  } catch {
    // The file has not come to its declaration.
    return undefined;
  }
}

/** Finds the variables through which one load's code keeps state outside the snapshot. */
export class HiddenState {
  readonly #variables: Variable[] = [];
  readonly #byName = new Map<string, Variable[]>();
  readonly #objects = new Map<unknown, { owner: string; parts: unknown[] }>();
  /** The values that hold something whose state cannot be seen, such as a WeakMap or a package's object. */
  readonly #opaque = new Map<unknown, string>();
  readonly #found = new Set<string>();
  #declared = '';
  #isLoading = true;

  /** What the code calls, as `reportState` has arranged. */
  readonly hooks = {
    declare: (name: string): void => {
      this.#declared = name === '_default' ? '' : name;
    },
    watch: (name: string, read: () => unknown): void => {
      if (this.#isLoading)
        this.#variables.push({ name, owner: this.#declared || name.replace('#', ''), read });
    },
    enter: (_: number, ...names: string[]): void => {
      for (const name of names) for (const variable of this.#byName.get(name) ?? []) this.#compare(variable);
    },
    change: (object: unknown): unknown => {
      const { owner, parts } = this.#objects.get(object) ?? {};
      if (object === globalThis && !this.#isLoading) this.#found.add('globalThis');
      if (!owner || !parts || this.#found.has(owner)) return object;
      const now = partsOf(object as object);
      if (now.length !== parts.length || now.some((part, at) => !Object.is(part, parts[at])))
        this.#found.add(owner);
      return object;
    },
  };

  /** Notes that code uses a value. If its state cannot be seen, that counts as a change. */
  use(value: unknown): void {
    const owner = this.#opaque.get(value);
    if (owner) this.#found.add(owner);
  }

  /** Ends the load. `isOwn` tells the user's functions and classes from those of packages. */
  remember(isOwn: (code: unknown) => boolean): void {
    this.#isLoading = false;
    for (const variable of this.#variables) {
      const { name, owner } = variable;
      variable.first = current(variable);
      this.#byName
        .set(name, this.#byName.get(name) ?? [])
        .get(name)
        ?.push(variable);
      const reached = new Set([variable.first]);
      for (const value of reached) {
        if (Object(value) !== value || isStandIn(value)) continue;
        const object: object = Object(value);
        // An actor's logic keeps nothing itself, and the variables that its code uses are watched.
        if ('getInitialSnapshot' in object) continue;
        if (!isTransparent(object, isOwn)) {
          this.#opaque.set(variable.first, this.#opaque.get(variable.first) ?? owner);
          continue;
        }
        if (!this.#objects.has(value)) this.#objects.set(value, { owner, parts: partsOf(object) });
        for (const part of this.#objects.get(value)?.parts ?? []) reached.add(part);
      }
    }
  }

  /** The variables that have changed since the load, or that were used and may have. */
  names(): string[] {
    for (const object of this.#objects.keys()) this.hooks.change(object);
    const changed = this.#variables.filter((variable) => !Object.is(current(variable), variable.first));
    return [...this.#found, ...changed.map(({ owner }) => owner)];
  }

  #compare(variable: Variable): void {
    if (Object.is(current(variable), variable.first)) this.use(variable.first);
    else this.#found.add(variable.owner);
  }
}
