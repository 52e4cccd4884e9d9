const standIns = new WeakSet<object>();

export const isStandIn = (value: unknown): boolean => standIns.has(value as object);

/** An inert value in the place of a missing one. Any field of it, and any call, gives another stand-in. */
export function standInFor(name: string): unknown {
  // Unlike an arrow function, this can be called with `new`.
  function target(): void {}
  const standIn: object = new Proxy(target, {
    get: (_, key) => {
      if (key === Symbol.toPrimitive) return () => name;
      if (key === Symbol.iterator) return () => [standIn].values();
      if (key === 'name') return name;
      // A value with `then` would be awaited for ever.
      return typeof key === 'symbol' || key === 'then' || key === 'toJSON' ? undefined : standIn;
    },
    set: () => true,
    apply: () => standIn,
    construct: () => standIn,
  });
  standIns.add(standIn);
  return standIn;
}
