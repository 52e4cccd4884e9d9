import type { Json } from '../plain.js';
import { RestartSearch } from '../search/state-space.js';
import { combinations, type Guesser } from './guesses.js';
import type { ParsedLine } from './lines.js';

const MOST_GUESSES = 40;
const DEEPEST = 3;

type FieldPath = readonly string[];

/** Outside an event, a property of strings, arrays or numbers is not a field: such a value may be wanted. */
function isField(key: string | symbol, isEvent: boolean): key is string {
  return typeof key === 'string' && (isEvent || ![[], '', 0].some((value) => key in Object(value)));
}

/** The name under which a line's JSON reaches the machine. */
export const HANDED_AS: Record<string, string> = { resolve: 'output', reject: 'error', input: 'input' };

function withValue(whole: unknown, [key, ...rest]: FieldPath, value: Json): unknown {
  if (key === undefined) return value;
  const inner = withValue(Reflect.get(Object(whole), key), rest, value);
  return Object.assign(Array.isArray(whole) ? [...whole] : { ...Object(whole) }, { [key]: inner });
}

/** One use of a payload, and the fields that the machine looked for in it but did not find. */
export class PayloadUse {
  readonly parsed: ParsedLine;
  /** The missing fields, by their joined paths. The empty path is the payload itself. */
  readonly lacking = new Map<string, FieldPath>();
  /** Whether the machine listed the payload's keys, as a spread does, and so could take any field. */
  isSpread = false;
  /** How often the machine read a missing field. */
  looks = 0;

  constructor(parsed: ParsedLine) {
    this.parsed = parsed;
  }

  get isGuessed(): boolean {
    return this.isSpread || this.lacking.size > 0;
  }

  lacks(path: FieldPath): void {
    this.looks++;
    this.lacking.set(path.join(), path);
  }
}

/** Sees which fields of its payloads a machine reads, and guesses values for them. */
export class Payloads {
  /** The payload of the input under way. It is unset between inputs, when only the search reads payloads. */
  current: PayloadUse | undefined;
  readonly #guessers: readonly Guesser[];
  /** The fields that the machine read later on, from a payload that it had kept, by verb and name. */
  readonly #readLater = new Map<string, Map<string, FieldPath>>();
  #hasLearnt = false;

  constructor(guessers: readonly Guesser[]) {
    this.#guessers = guessers;
  }

  /** Wraps a payload in a proxy that notices when a missing field is read. */
  watched(payloadUse: PayloadUse, value: unknown, path: FieldPath = []): unknown {
    if (Object(value) !== value || path.length > DEEPEST) return value;
    const copy: object = Array.isArray(value) ? [] : {};
    for (const key of Object.keys(Object(value)))
      Reflect.set(copy, key, this.watched(payloadUse, Object(value)[key], [...path, key]));
    if (Array.isArray(copy)) return copy;
    const isEvent = payloadUse.parsed.verb === '>' && path.length === 0;
    const note = (key: string | symbol): void => {
      if (this.current && !(key in copy) && isField(key, isEvent)) this.#note(payloadUse, [...path, key]);
    };
    for (const later of this.#readLater.size > 0 ? this.#laterOf(payloadUse.parsed).values() : [])
      if (later.slice(0, -1).join() === path.join()) note(later.at(-1) ?? '');
    const noting =
      <Answer>(read: (target: object, key: string | symbol) => Answer) =>
      (target: object, key: string | symbol): Answer => {
        note(key);
        return read(target, key);
      };
    return new Proxy(copy, {
      ownKeys: (target) => {
        payloadUse.isSpread ||= path.length === 0 && this.current === payloadUse;
        return Reflect.ownKeys(target);
      },
      get: noting(Reflect.get),
      has: noting(Reflect.has),
      getOwnPropertyDescriptor: noting(Reflect.getOwnPropertyDescriptor),
    });
  }

  /** The same input with values for what it lacked, the likeliest first. */
  guessesFor({ parsed, lacking, isSpread }: PayloadUse, context: unknown): ParsedLine[] {
    // Spread into the context, a payload can set any field of it.
    const settable = isSpread ? this.#guessers.flatMap((guesser) => guesser.fieldsIn(context)) : [];
    const paths = [
      ...lacking.values(),
      ...settable.filter((key) => !(key in Object(parsed.value))).map((key) => [key]),
    ];
    if (paths.length === 0) return [];
    const lists = paths.map((path) =>
      this.#guessers.flatMap((guesser) =>
        guesser.valuesFor(path.at(-1) ?? HANDED_AS[parsed.verb] ?? '', context),
      ),
    );
    return combinations(lists, MOST_GUESSES).map((values) => ({
      ...parsed,
      value: paths.reduce((whole, path, at) => withValue(whole, path, values[at] ?? null), parsed.value),
    }));
  }

  /** Restarts the search if a field has only now been read, since earlier inputs needed guesses for it. */
  checkNothingLearnt(): void {
    if (!this.#hasLearnt) return;
    this.#hasLearnt = false;
    throw new RestartSearch();
  }

  #laterOf({ verb, name }: ParsedLine): Map<string, FieldPath> {
    const paths = this.#readLater.get(`${verb} ${name}`) ?? new Map();
    this.#readLater.set(`${verb} ${name}`, paths);
    return paths;
  }

  #note(payloadUse: PayloadUse, path: FieldPath): void {
    if (payloadUse === this.current) payloadUse.lacks(path);
    else if (!this.#laterOf(payloadUse.parsed).has(path.join())) {
      this.#laterOf(payloadUse.parsed).set(path.join(), path);
      this.#hasLearnt = true;
    }
  }
}
