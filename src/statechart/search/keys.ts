import { isRecord } from '../contents.js';
import { isStandIn } from '../run/stand-in.js';

/** The parts of a value that a key leaves out. `true` leaves out the whole field. */
export interface Ignored {
  [field: string]: Ignored | true | undefined;
}

/** Builds the tree from dotted paths. */
export function ignoredAt(paths: readonly string[]): Ignored {
  const tree: Ignored = Object.create(null);
  for (const path of paths) {
    const fields = path.split('.');
    const last = fields.pop() ?? '';
    let branch: Ignored | true = tree;
    for (const field of fields)
      if (branch !== true) branch = branch[field] ??= Object.create(null) as Ignored;
    if (branch !== true) branch[last] = true;
  }
  return tree;
}

/** A part that is longer than this is stored once, and referred to by number. */
const LONGEST_PART = 24;

/** Writes values as texts that are equal only if the values are: `undefined` is not `null`, nor a set a list. */
export class Keys {
  /** Roughly the memory that the stored parts take. */
  bytes = 0;
  /** How many values have been written, which tells how large a snapshot is. */
  values = 0;
  /** The paths at which it has met something whose inside it cannot see, such as a function, with what that is. */
  readonly opaque = new Map<string, string>();
  readonly #path: string[] = [];
  /** The objects that are told apart from equal ones. */
  readonly constants = new Set<object>();
  readonly #parts = new Map<string, string>();
  readonly #identities = new Map<unknown, number>();
  /** The objects met in the current key. One object in two places differs from two equal objects. */
  #met = new Map<object, number>();
  readonly #special: (value: object) => string | undefined;

  /** `special` writes the objects that only the caller knows. */
  constructor(special: (value: object) => string | undefined = () => undefined) {
    this.#special = special;
  }

  /** Starts a new key, which may be made of several values. */
  begin(): void {
    if (this.#path.length > 0) this.#path.length = 0;
    if (this.#met.size > 0) this.#met = new Map();
  }

  /** The objects that the current key was written from. */
  get objects(): object[] {
    return [...this.#met.keys()];
  }

  of(value: unknown, ignored?: Ignored): string {
    this.values++;
    switch (typeof value) {
      case 'string':
        return this.#shortened(`${value.length}"${value}`);
      case 'number':
        return Object.is(value, -0) ? '-0' : `${value}`;
      case 'boolean':
        return value ? 'T' : 'F';
      case 'bigint':
        return `${value}n`;
      case 'symbol':
        return this.identityOf(value);
      case 'function':
        if (!isStandIn(value)) this.opaque.set(this.#path.join('.'), 'a function');
        return this.#shortened(`f${this.of(String(value))}`);
      case 'object':
        return value === null ? 'null' : this.#ofObject(value, ignored);
      default:
        return `${value}`;
    }
  }

  /** The same as `of`, for a value that has a name in the paths of `opaque`. */
  ofField(name: string, value: unknown, ignored?: Ignored): string {
    if (typeof value !== 'object' && typeof value !== 'function') return this.of(value);
    this.#path.push(name);
    const key = this.of(value, ignored);
    this.#path.pop();
    return key;
  }

  /** A text that is unique to this value, even among equal values. */
  identityOf(value: unknown): string {
    if (!this.#identities.has(value)) this.#identities.set(value, this.#identities.size);
    return `$${this.#identities.get(value)}`;
  }

  #ofObject(value: object, ignored: Ignored | undefined): string {
    const earlier = this.#met.get(value);
    if (earlier !== undefined) return `^${earlier}`;
    const isPlain = isRecord(value);
    const special = isPlain || Array.isArray(value) ? undefined : this.#special(value);
    if (special !== undefined) return special;
    this.#met.set(value, this.#met.size);
    let text = isPlain ? '{' : `${this.#kindOf(value)}{`;
    if (this.constants.has(value)) text += this.identityOf(value);
    const fields = Object.keys(value);
    // A list with no gaps and no other fields needs no names.
    const isList =
      Array.isArray(value) && fields.length === value.length && !ignored && !value.includes(undefined);
    if (isList) for (const item of value) text += `${this.ofField('0', item)},`;
    else
      for (const field of fields) {
        const inner = ignored?.[field];
        if (inner !== true)
          text += `${field.length}.${field}${this.ofField(field, Reflect.get(value, field), inner)},`;
      }
    return this.#shortened(`${text}}`);
  }

  /** Writes an object's type, and any contents that are not among its fields. */
  #kindOf(value: object): string {
    if (Array.isArray(value)) return `[${value.length}`;
    if (value instanceof Set) return `S${this.of([...value])}`;
    if (value instanceof Map) return `M${this.of([...value])}`;
    if (value instanceof Date) return `D${value.getTime()}`;
    if (value instanceof Error)
      return `E${this.of([value.name, value.message, value.cause, Object(value).errors])}`;
    if (value instanceof URL || value instanceof URLSearchParams) return `U${this.of(String(value))}`;
    this.opaque.set(this.#path.join('.'), `an instance of ${value.constructor?.name}`);
    return `O${this.of(value.constructor?.name)}`;
  }

  #shortened(text: string): string {
    if (text.length <= LONGEST_PART) return text;
    let number = this.#parts.get(text);
    if (number === undefined) {
      number = `#${this.#parts.size}`;
      this.#parts.set(text, number);
      this.bytes += 2 * text.length + 100;
    }
    return number;
  }
}
