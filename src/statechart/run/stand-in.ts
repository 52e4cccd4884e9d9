const standIns = new WeakSet<object>();

export const isStandIn = (value: unknown): boolean => standIns.has(value as object);

/** An inert value in the place of a missing one. A call gives it back, and a field is a stand-in of that name. */
export function standInFor(name: string, hasThen = true): unknown {
  // An `await` passes two functions of the engine's own, and would wait for ever if neither was called.
  const then = (...callbacks: unknown[]): unknown => {
    const isAwait = callbacks.filter((one) => String(one).includes('[native code]')).length === 2;
    if (isAwait) (callbacks[0] as (value: unknown) => void)(standInFor(name, false));
    return standIn;
  };
  // Unlike an arrow function, a bound one can be called with `new`.
  const standIn: object = new Proxy(Object.bind(null), {
    get: (_, key) => {
      if (key === Symbol.toPrimitive) return () => name;
      if (key === Symbol.iterator) return () => [standIn].values();
      if (key === 'then') return hasThen ? then : undefined;
      if (typeof key === 'symbol' || key === 'toJSON') return undefined;
      return key === 'default' ? standIn : standInFor(key);
    },
    set: () => true,
    apply: () => standIn,
    construct: () => standIn,
  });
  standIns.add(standIn);
  return standIn;
}
