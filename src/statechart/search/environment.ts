import { ASYNC, noteMissing } from '../run/missing.js';
import { standInFor } from '../run/stand-in.js';

// Notices code that reads randomness, the real time or the environment, however deep in a helper it does so.

/** `caller` is the stack frame of the code that did the reading. */
type EnvironmentListener = (what: string, caller: string) => void;

/** Returns the value that the code gets in place of the real one. */
type EnvironmentOverride = (what: string, real: unknown) => unknown;

let listener: EnvironmentListener | undefined;
let override: EnvironmentOverride | undefined;
let blocksEffects = false;
let users = 0;
const restore: (() => void)[] = [];

/** Ignores Node's own code: its console reads the environment to choose colours, which changes no run. */
function tell(what: string): undefined {
  if (!listener) return;
  // V8 starts a stack with the error's name, and Firefox does not.
  const frames =
    new Error().stack
      ?.replace(/^Error\n/, '')
      .split('\n')
      .slice(2) ?? [];
  const caller = frames.find((frame) => !frame.endsWith('(<anonymous>)')) ?? '';
  if (!/[( ]node:/.test(caller)) listener(what, caller);
}

function replace(owner: object | undefined, name: string, handler: ProxyHandler<object>): void {
  const own = owner && Reflect.get(owner, name);
  if (!owner || !own) return;
  Reflect.set(owner, name, new Proxy(own, handler));
  restore.push(() => Reflect.set(owner, name, own));
}

function trapCalls(owner: object | undefined, name: string, what: string): void {
  replace(owner, name, {
    apply: (target, self, args) => {
      tell(what);
      const real = Reflect.apply(target as () => unknown, self, args);
      return override ? override(what, real) : real;
    },
  });
}

/** A formatter that is given no date reads the clock by itself. This makes it ask `Date`. */
function trapFormatters(): void {
  const { prototype } = Intl.DateTimeFormat;
  const own = Object.getOwnPropertyDescriptor(prototype, 'format') as PropertyDescriptor;
  const withDate: ProxyHandler<object> = {
    apply: (target, self, [date = Date.now()]) => Reflect.apply(target as () => unknown, self, [date]),
  };
  replace(prototype, 'formatToParts', withDate);
  Object.defineProperty(prototype, 'format', {
    get() {
      return new Proxy(own.get?.call(this), withDate);
    },
  });
  restore.push(() => Object.defineProperty(prototype, 'format', own));
}

const NEW_DATE = 'the real time (new Date)';

/** What these start goes on after the input has been handled, where a search cannot follow it. */
export const LATER_EFFECTS = ['fetch', 'setTimeout', 'setInterval', 'queueMicrotask'];

function setTraps(): void {
  for (const name of LATER_EFFECTS)
    replace(globalThis, name, {
      apply: (target, self, args) => {
        if (!blocksEffects) return Reflect.apply(target as () => unknown, self, args);
        noteMissing(name);
        return standInFor(name);
      },
    });
  replace(Promise.prototype, 'then', {
    apply: (target, self, args) => {
      if (blocksEffects) noteMissing(ASYNC);
      return Reflect.apply(target as () => unknown, self, args);
    },
  });
  trapCalls(Math, 'random', 'chance (Math.random)');
  for (const name of ['randomUUID', 'getRandomValues']) trapCalls(globalThis.crypto, name, 'chance (crypto)');
  for (const name of ['randomInt', 'randomBytes', 'randomUUID'])
    trapCalls(globalThis.process?.getBuiltinModule?.('node:crypto'), name, 'chance (crypto)');
  trapCalls(globalThis.performance, 'now', 'the real time (performance.now)');
  trapCalls(Date, 'now', 'the real time (Date.now)');
  trapCalls(globalThis, 'Date', 'the real time (Date)');
  replace(globalThis, 'Date', {
    construct: (target, args, newTarget) => {
      const date: Date = Reflect.construct(target as DateConstructor, args, newTarget);
      if (args.length > 0) return date;
      tell(NEW_DATE);
      if (override) date.setTime(Number(override(NEW_DATE, date.getTime())));
      return date;
    },
  });
  trapFormatters();
  replace(Object(globalThis).Temporal, 'Now', {
    get: (target, key) => tell('the real time (Temporal)') ?? Reflect.get(target, key),
  });
  const reading =
    <Answer>(read: (target: object, name: string | symbol) => Answer) =>
    (target: object, name: string | symbol): Answer => {
      tell(`the environment (process.env.${String(name)})`);
      return read(target, name);
    };
  for (const name of ['argv', 'hrtime', 'uptime', 'cwd']) {
    const what = `the environment (process.${name})`;
    replace(globalThis.process, name, {
      get: (target, key) => tell(what) ?? Reflect.get(target, key),
      apply: (target, self, args) => tell(what) ?? Reflect.apply(target as () => unknown, self, args),
    });
  }
  replace(globalThis.process, 'env', {
    get: reading(Reflect.get),
    has: reading(Reflect.has),
    set: (env, name, value) => Reflect.set(env, name, value),
  });
}

function addTraps(): void {
  if (users++ === 0) setTraps();
}

function removeTraps(): void {
  if (--users === 0) for (const undo of restore.splice(0).reverse()) undo();
}

/** Does work with the traps set, which the functions below need. The traps are removed afterwards. */
export async function withEnvironmentTraps<Result>(work: () => Promise<Result>): Promise<Result> {
  addTraps();
  try {
    return await work();
  } finally {
    removeTraps();
  }
}

export function listenToEnvironment(next: EnvironmentListener | undefined): void {
  listener = next;
}

export function overrideEnvironment(next: EnvironmentOverride | undefined): void {
  override = next;
}

/** Hears that a run has used an import. These modules of Node's reach files, the system or the network. */
export function noteImportUse(name: string): void {
  if (listener && /^(node:)?(fs|os|child_process|net|dns|https?)(\/|$)/.test(name))
    listener(`the environment (${name})`, '');
}

/** What a `stub` line would call the thing that a listener was told of, such as `Date` or `Math.random`. */
export const stubNameOf = (what: string): string =>
  /Math\.random|process\.env|Date|crypto|performance|[^(]+(?=\)$)/.exec(what.replace('(new ', '('))?.[0] ??
  what;

const TRAPPED = /^(Math|process|Date|crypto|performance)$/;

function fixedValueFor(what: string, real: unknown): unknown {
  if (ArrayBuffer.isView(real))
    return new Uint8Array(real.buffer, real.byteOffset, real.byteLength).fill(0) && real;
  if (typeof real === 'string') return what.includes('Date') ? String(new Date(0)) : real.replace(/\w/g, '0');
  return what.includes('Math') ? 0.5 : 0;
}

/** Puts a stand-in in the place of a global, and gives the way to undo that. */
function stubGlobal(name: string): () => void {
  const own = Object.getOwnPropertyDescriptor(globalThis, name);
  Reflect.defineProperty(globalThis, name, { value: standInFor(name), configurable: true, writable: true });
  return () =>
    own ? Reflect.defineProperty(globalThis, name, own) : Reflect.deleteProperty(globalThis, name);
}

export interface Environment {
  /** The stubbed globals. Chance and the time then give fixed values, and any other is a stand-in. */
  readonly stubs: readonly string[];
  /** Hears each look at chance, the time or the environment that is not stubbed. */
  onLook(what: string): void;
  /** Whether `LATER_EFFECTS` do nothing but count as missing. */
  readonly blocksEffects?: boolean;
}

export const isStubbedBy = (stubs: readonly string[], what: string): boolean =>
  stubs.some((name) => name.split('.')[0] === stubNameOf(what).split('.')[0]);

/** Does work that does not await, in that environment. */
export function inEnvironment<Result>({ stubs, onLook, ...setup }: Environment, work: () => Result): Result {
  const outer = { listener, override, blocksEffects };
  addTraps();
  listener = (what) => isStubbedBy(stubs, what) || onLook(what);
  if (stubs.length > 0)
    override = (what, real) =>
      isStubbedBy(stubs, what) ? fixedValueFor(what, real) : (outer.override?.(what, real) ?? real);
  blocksEffects = setup.blocksEffects ?? false;
  const undo = stubs.filter((name) => /^[\w$]+$/.test(name) && !TRAPPED.test(name)).map(stubGlobal);
  try {
    return work();
  } finally {
    for (const one of undo) one();
    ({ listener, override, blocksEffects } = outer);
    removeTraps();
  }
}

/** Does work of XState's own, whose looks at chance and the time are neither heard nor changed. */
export function unwatched(work: () => void): void {
  const outer = { listener, override };
  listener = override = undefined;
  try {
    work();
  } finally {
    ({ listener, override } = outer);
  }
}
