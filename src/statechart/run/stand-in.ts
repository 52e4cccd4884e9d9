const standIns = new WeakSet<object>();

export const isStandIn = (value: unknown): boolean => standIns.has(value as object);

/** An inert value in the place of a missing one. A call gives it back, and a field is a stand-in of that name. */
export function standInFor(name: string): unknown {
  // Unlike an arrow function, a bound one can be called with `new`.
  const standIn: object = new Proxy(Object.bind(null), {
    get: (_, key) => {
      if (key === Symbol.toPrimitive) return () => name;
      if (key === Symbol.iterator) return () => [standIn].values();
      // A value with `then` would be awaited for ever.
      if (typeof key === 'symbol' || key === 'then' || key === 'toJSON') return undefined;
      return key === 'default' ? standIn : standInFor(key);
    },
    set: () => true,
    apply: () => standIn,
    construct: () => standIn,
  });
  standIns.add(standIn);
  return standIn;
}
