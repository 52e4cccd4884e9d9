import { isRecord } from '../contents.js';

/** How far a suggested bound lets a value go from where it was first seen. */
const LEEWAY = 3;
const DEEPEST = 3;

/** Each number in a value, and the size of each collection, with the expression that reads it. */
function sizesIn(value: unknown, path: string, depth = 0): [string, number][] {
  if (typeof value === 'number') return Number.isFinite(value) ? [[path, value]] : [];
  if (Array.isArray(value)) return [[`${path}.length`, value.length]];
  if (value instanceof Set || value instanceof Map) return [[`${path}.size`, value.size]];
  if (typeof value === 'string') return [[`${path}.length`, value.length]];
  const fields = isRecord(value) && depth < DEEPEST ? Object.entries(value as object) : [];
  return fields.flatMap(([key, inner]) =>
    /^[a-z_$][\w$]*$/i.test(key) ? sizesIn(inner, `${path}.${key}`, depth + 1) : [],
  );
}

/** Watches the contexts of a search, to suggest a `bound` line for each value that keeps taking new sizes. */
export class Growth {
  readonly #sizes = new Map<string, Set<number>>();
  /** How far the search had got when each value last took a new size, and how far it has got now. */
  readonly #changedAt = new Map<string, number>();
  #now = 0;

  get bounds(): string[] {
    return [...this.#sizes].flatMap(([path, seen]) => {
      const [first = 0, ...later] = seen;
      if (later.length <= LEEWAY + 1 || (this.#changedAt.get(path) ?? 0) < this.#now / 4) return [];
      const read =
        path.split('.').length > 2 ? `(${path.replace(/(?<!^context)\./g, '?.')} ?? ${first})` : path;
      return [
        ...(later.some((size) => size < first - LEEWAY) ? [`bound ${read} >= ${first - LEEWAY}`] : []),
        ...(later.some((size) => size > first + LEEWAY) ? [`bound ${read} <= ${first + LEEWAY}`] : []),
      ];
    });
  }

  see(context: unknown, progress: number): void {
    this.#now = progress;
    for (const [path, size] of sizesIn(context, 'context')) {
      const seen = this.#sizes.get(path) ?? new Set<number>();
      if (!seen.has(size)) this.#changedAt.set(path, progress);
      this.#sizes.set(path, seen.add(size));
    }
  }
}
