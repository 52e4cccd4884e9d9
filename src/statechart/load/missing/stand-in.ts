export interface StandInInfo {
  /** What is missing, as in: the package "axios". */
  readonly origin: string;
  /** The last property name by which it was reached, which is all that a chart can show of it. */
  readonly name: string;
}

const standIns = new WeakMap<object, StandInInfo>();

export const standInOf = (value: unknown): StandInInfo | undefined => standIns.get(value as object);

/** Makes a placeholder for a missing value. Reading, calling or constructing it gives another stand-in. */
export function standInFor(origin: string, name: string, onCall?: (args: unknown[]) => void): object {
  const call = (args: unknown[]): object => {
    onCall?.(args);
    return proxy;
  };
  // A bound function can be constructed, and has no `prototype` that the proxy would have to report truthfully.
  const proxy: object = new Proxy(Object.bind(null), {
    get: (_, key) => {
      if (key === Symbol.toPrimitive) return (hint: string) => (hint === 'number' ? Number.NaN : name);
      if (key === Symbol.iterator) return () => [].values();
      // With a `then`, whatever awaits it would wait for ever.
      if (typeof key === 'symbol' || key === 'then') return undefined;
      return standInFor(origin, ['call', 'default'].includes(key) ? name : key, onCall);
    },
    apply: (_, __, args) => call(args),
    construct: (_, args) => call(args),
    getPrototypeOf: () => null,
    set: (_, key, value, receiver) =>
      receiver === proxy ||
      Reflect.defineProperty(receiver, key, { value, writable: true, enumerable: true, configurable: true }),
  });
  standIns.set(proxy, { origin, name });
  return proxy;
}
