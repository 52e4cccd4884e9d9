import type { Json } from '../plain.js';
import { RestartSearch } from '../search/state-space.js';
import { combinations, type Guesser } from './guesses.js';
import type { ParsedLine } from './lines.js';

const MOST_GUESSES = 40;
const DEEPEST = 4;

export type FieldPath = readonly string[];

/** Where the value may be no object at all, a property of strings, arrays or numbers is not a field. */
function isField(key: string | symbol, isObject: boolean): key is string {
  const builtIns = isObject ? [{}] : [[], '', 0];
  return typeof key === 'string' && key !== 'toJSON' && !builtIns.some((value) => key in Object(value));
}

/** The name under which a line's JSON reaches the machine. */
export const HANDED_AS: Record<string, string> = { resolve: 'output', reject: 'error', input: 'input' };

export function withValue(whole: unknown, [key, ...rest]: FieldPath, value: Json): unknown {
  if (key === undefined) return value;
  const old = typeof whole === 'object' ? whole : undefined;
  const inner = withValue(Reflect.get(Object(old), key), rest, value);
  return Object.assign(Array.isArray(old) ? [...old] : { ...old }, { [key]: inner });
}

/** Whether a value has that field. Any item of a list will do. */
function has(value: unknown, [key, ...rest]: FieldPath): boolean {
  if (key === undefined) return true;
  if (Array.isArray(value)) return value.some((item) => has(item, rest));
  return Object.hasOwn(Object(value), key) && has(Object(value)[key], rest);
}

/** One use of a payload, and the fields that the machine looked for in it but did not find. */
export class PayloadUse {
  /** The missing fields, by their joined paths. The empty path is the payload itself. */
  readonly lacking = new Map<string, FieldPath>();
  /** Whether the machine listed the payload's keys, as a spread does, and so could take any field. */
  isSpread = false;

  constructor(
    readonly parsed: ParsedLine,
    readonly isGiven: boolean,
    /** Whether the search has put empty objects in it, in the place of values of any type. */
    readonly hasPlaceholders = !isGiven,
  ) {}

  get isLacking(): boolean {
    return this.isSpread || this.lacking.size > 0;
  }

  lacks(path: FieldPath): void {
    this.lacking.set(path.join(), path);
  }
}

/** Sees which fields a machine reads from its payloads that nobody has given. */
export class Payloads {
  /** The payload of the input under way. It is unset between inputs, when only the search reads payloads. */
  current: PayloadUse | undefined;
  readonly #given: readonly ParsedLine[];
  /** The fields that the machine read later on, from a payload that it had kept, by verb and name. */
  readonly #readLater = new Map<string, Map<string, FieldPath>>();
  #hasLearnt = false;

  constructor(given: readonly ParsedLine[]) {
    this.#given = given;
  }

  /** A copy of a payload that notices a read of a missing field. Only such a read reaches its prototype. */
  watched(use: PayloadUse, value: unknown, path: FieldPath = []): unknown {
    if (Object(value) !== value) return value;
    if (Array.isArray(value)) return value.map((part, at) => this.watched(use, part, [...path, String(at)]));
    const copy: Record<string, unknown> = { ...Object(value) };
    for (const key in copy)
      if (typeof copy[key] === 'object') copy[key] = this.watched(use, copy[key], [...path, key]);
    if (path.length >= DEEPEST && !use.isGiven) return copy;
    const isObject = !use.hasPlaceholders || (use.parsed.verb === '>' && path.length === 0);
    const note = (key: string | symbol): undefined => {
      if (this.current && !Object.hasOwn(copy, key) && isField(key, isObject))
        this.#note(use, [...path, key]);
    };
    const readLater =
      this.#readLater.size > 0 ? this.#readLater.get(`${use.parsed.verb} ${use.parsed.name}`) : undefined;
    for (const later of readLater?.values() ?? [])
      if (later.slice(0, -1).join() === path.join()) note(later.at(-1) ?? '');
    const handler: ProxyHandler<object> = {
      get: (target, key) => note(key) ?? Reflect.get(target, key),
      has: (target, key) => note(key) ?? Reflect.has(target, key),
    };
    if (use.isGiven) return Object.setPrototypeOf(copy, new Proxy(Object.prototype, handler));
    handler.getOwnPropertyDescriptor = (target, key) =>
      note(key) ?? Reflect.getOwnPropertyDescriptor(target, key);
    handler.ownKeys = (target) => {
      use.isSpread ||= path.length === 0 && this.current === use;
      return Reflect.ownKeys(target);
    };
    return new Proxy(copy, handler);
  }

  /** Makes the error of a `throw` line notice a read of a field that errors do not have. */
  watchError(use: PayloadUse, error: Error): void {
    const get = (target: object, key: string | symbol): unknown => {
      const isMissing = isField(key, true) && !(key in target) && key !== 'cause' && key !== 'errors';
      if (this.current && isMissing) this.#note(use, [key]);
      return Reflect.get(target, key);
    };
    Object.setPrototypeOf(error, new Proxy(Object.create(Error.prototype), { get }));
    for (const path of this.#readLater.get(`throw ${use.parsed.name}`)?.values() ?? []) use.lacks(path);
  }

  isGivenFor(verb: string, name: string): boolean {
    return this.#given.some((line) => line.verb === verb && isSameName(line.name, name));
  }

  /** Restarts the search if a field has only now been read, since the input that lacked it came earlier. */
  checkNothingLearnt(): void {
    if (!this.#hasLearnt) return;
    this.#hasLearnt = false;
    throw new RestartSearch();
  }

  #note(use: PayloadUse, path: FieldPath): void {
    const { verb, name, to } = use.parsed;
    const isAlike = (line: ParsedLine): boolean =>
      line.verb === verb.replace('throw', 'reject') &&
      isSameName(line.name, name) &&
      (!line.to || isSameName(line.to, to ?? ''));
    // A field that one line gives and another leaves out is optional.
    if (use.isGiven && this.#given.some((line) => isAlike(line) && has(line.value, path))) return;
    if (use === this.current) return void use.lacks(path);
    const later = this.#readLater.get(`${verb} ${name}`) ?? new Map<string, FieldPath>();
    this.#hasLearnt ||= !later.has(path.join());
    this.#readLater.set(`${verb} ${name}`, later.set(path.join(), path));
  }
}

/** A line for `worker` also serves `worker#2`. */
const isSameName = (given: string, name: string): boolean => given === name || name.startsWith(`${given}#`);

/** The same input with guessed values for what it lacked, the likeliest first. */
export function guessesFor(
  { parsed, lacking, isSpread }: PayloadUse,
  guesser: Guesser,
  context: unknown,
): ParsedLine[] {
  // Spread into the context, a payload can set any field of it.
  const settable = isSpread ? guesser.fieldsIn(context).filter((key) => !(key in Object(parsed.value))) : [];
  const paths = [...lacking.values(), ...settable.map((key) => [key])];
  const lists = paths.map((path) => guesser.valuesFor(path.at(-1) ?? HANDED_AS[parsed.verb] ?? '', context));
  return (paths.length > 0 ? combinations(lists, MOST_GUESSES) : []).map((values) => ({
    ...parsed,
    value: paths.reduce((whole, path, at) => withValue(whole, path, values[at] ?? null), parsed.value),
  }));
}
