// XState shares a context's objects between snapshots, and even between runs. Code may change them in place, and may
// compare them by identity. So they are never copied: their contents are saved, and written back into the same objects.

/** Whether it is an object with no class. */
export function isRecord(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

const isCollection = (value: unknown): value is Set<unknown> | Map<unknown, unknown> =>
  value instanceof Set || value instanceof Map;

/** The objects, lists, sets and maps that can be reached from some values. */
export function objectsIn(values: readonly unknown[]): Set<object> {
  const found = new Set<object>();
  const add = (value: unknown): unknown =>
    (Array.isArray(value) || isCollection(value) || isRecord(value)) && found.add(value as object);
  values.forEach(add);
  for (const object of found)
    (isCollection(object) ? [...object.entries()].flat() : Object.values(object)).forEach(add);
  return found;
}

function saveOne(object: object): () => void {
  if (isCollection(object)) {
    const entries = [...object.entries()];
    return () => {
      object.clear();
      for (const [key, value] of entries) object instanceof Set ? object.add(value) : object.set(key, value);
    };
  }
  const fields = Object.getOwnPropertyDescriptors(object);
  return () => {
    for (const key of Reflect.ownKeys(object)) Reflect.deleteProperty(object, key);
    Object.defineProperties(object, fields);
  };
}

/** Gives a function that puts back what those values now contain. */
export function saveContents(values: readonly unknown[]): () => void {
  const restorers = [...objectsIn(values)]
    .filter((object) => isCollection(object) || !Object.isFrozen(object))
    .map(saveOne);
  return () => {
    for (const restore of restorers) restore();
  };
}

/** Gives a quick test of whether these objects surely still have the fields that they have now. */
export function watchFields(objects: readonly object[]): () => boolean {
  if (!objects.every((object) => Array.isArray(object) || isRecord(object))) return () => false;
  const fields = objects.map((object) => ({
    object,
    keys: Object.keys(object),
    values: Object.values(object),
  }));
  const isSame = (now: readonly unknown[], before: readonly unknown[]): boolean =>
    now.length === before.length && now.every((one, at) => Object.is(one, before[at]));
  return () =>
    fields.every(
      ({ object, keys, values }) =>
        isSame(Object.values(object), values) && (Array.isArray(object) || isSame(Object.keys(object), keys)),
    );
}
