// Notices code that reads randomness, the real time or the environment, however deep in a helper it does so.

/** `caller` is the stack frame of the code that did the reading. */
type EnvironmentListener = (what: string, caller: string) => void;

/** Returns the value that the code gets in place of the real one. */
type EnvironmentOverride = (what: string, real: unknown) => unknown;

let listener: EnvironmentListener | undefined;
let override: EnvironmentOverride | undefined;
let users = 0;
const restore: (() => void)[] = [];

/** Ignores Node's own code: its console reads the environment to choose colours, which changes no run. */
function tell(what: string): void {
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

const NEW_DATE = 'the real time (new Date)';

function setTraps(): void {
  trapCalls(Math, 'random', 'chance (Math.random)');
  for (const name of ['randomUUID', 'getRandomValues']) trapCalls(globalThis.crypto, name, 'chance (crypto)');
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
  const reading =
    <Answer>(read: (target: object, name: string | symbol) => Answer) =>
    (target: object, name: string | symbol): Answer => {
      tell(`the environment (process.env.${String(name)})`);
      return read(target, name);
    };
  replace(globalThis.process, 'env', {
    get: reading(Reflect.get),
    has: reading(Reflect.has),
    set: (env, name, value) => Reflect.set(env, name, value),
  });
}

/** Does work with the traps set, which the two functions below need. The traps are removed afterwards. */
export async function withEnvironmentTraps<Result>(work: () => Promise<Result>): Promise<Result> {
  if (users++ === 0) setTraps();
  try {
    return await work();
  } finally {
    if (--users === 0) for (const undo of restore.splice(0).reverse()) undo();
  }
}

export function listenToEnvironment(next: EnvironmentListener | undefined): void {
  listener = next;
}

export function overrideEnvironment(next: EnvironmentOverride | undefined): void {
  override = next;
}
