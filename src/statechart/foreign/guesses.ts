import type { AnyStateMachine } from 'xstate';
import { guardsOf } from '../guards.js';
import { type Json, plain } from '../plain.js';
import { definitionsOf, statesBelow } from '../structure.js';

const LITERAL = /(?<![\w.$])-?\d[\d_]*(?:\.\d+)?|'[^'\n]*'|"[^"\n]*"/g;

const CHANGED_IN_PLACE = String.raw`(?:[\w.[\]]*(\+\+|--| [-+*]=|\.(push|pop|shift|splice|add|set|delete)\()|\.[\w.]+ =[^=])`;

/** One of each kind. An object is looked into in its turn. */
const PLAIN_VALUES: readonly Json[] = [1, 'a', true, {}, false, 0, '', [{}], []];

const XSTATES_OWN = ['resolve', 'retryResolve', 'execute', 'check'];

/** The code of all the functions in a config, and the data that they are given. */
function codeIn(part: unknown, seen = new Set<unknown>()): string {
  if (Object(part) !== part || seen.has(part)) return '';
  seen.add(part);
  const { params } = Object(part) as { params?: unknown };
  const own = typeof part === 'function' ? String(part) : JSON.stringify(params && plain(params));
  const inner = Object.entries(Object(part)).filter(([key]) => !XSTATES_OWN.includes(key));
  return [own ?? '', ...inner.map(([, value]) => codeIn(value, seen))].join('\n');
}

function literalsIn(code: string): Json[] {
  return (code.match(LITERAL) ?? []).map((text) =>
    /^['"]/.test(text) ? text.slice(1, -1) : Number(text.replaceAll('_', '')),
  );
}

/** A number is tried with its neighbours, since it may be a bound, and also as a text's length. */
function valuesNear(value: Json): Json[] {
  if (typeof value !== 'number') return value === null ? [] : [value];
  return [value, value + 1, value - 1, ...(value > 0 && value <= 20 ? ['a'.repeat(value + 1)] : [])];
}

/** Guesses what to put in a payload, from what the guards' code compares things with. */
export class Guesser {
  /** Whether the code that decides looks at chance, the real time or a variable of its module. */
  readonly isErratic: boolean;
  readonly #guards: readonly string[];
  /** The texts that the module's types choose among, less the names of events. */
  readonly #choices: readonly Json[];
  readonly #words: ReadonlySet<string>;

  /** `source` is the module's text, in which a guard's constants are looked up. */
  constructor(machine: AnyStateMachine, source = '') {
    const { guards, actions, delays } = machine.implementations;
    const nodes = [machine.root, ...statesBelow(machine.root)];
    const written = nodes.flatMap(definitionsOf).map(({ guard }) => guard);
    const constants = [...source.matchAll(/\bconst (\w+)(?:: \w+)? = ([-\d'"[][^;\n]*)/g)];
    this.#guards = [...guardsOf(machine).keys()].map((key) => {
      const uses = written.filter((guard) => Reflect.get(Object(guard), 'type') === key);
      const code = codeIn([typeof key === 'string' ? guards[key] : key, uses]);
      const words = new Set(code.split(/\W+/));
      return [code, ...constants.filter(([, name = '']) => words.has(name)).map(([, , value]) => value)].join(
        '\n',
      );
    });
    const all = codeIn([
      [machine.config.context, written, guards, actions, delays],
      nodes.flatMap(definitionsOf).map((definition) => definition.actions),
      nodes.map(({ config, invoke }) => [config.entry, config.exit, invoke.map(({ input }) => input)]),
    ]);
    this.#choices = literalsIn(source.match(/(['"])\w+\1(?:\s*\|\s*(['"])\w+\2)+/g)?.join() ?? '').filter(
      (text) => !machine.events.includes(text),
    );
    this.#words = new Set(all.split(/\W+/));
    const variables = [...source.matchAll(/(?:^|; ?)(?:export )?(let|var|const) (\w+)/gm)].filter(
      ([, kind, name = '']) =>
        this.#words.has(name) &&
        (kind !== 'const' || new RegExp(`\\b${name}${CHANGED_IN_PLACE}`).test(source)),
    );
    this.isErratic =
      variables.length > 0 || /Math\.random|\bDate\b|performance\.now|crypto\./.test(all + source);
  }

  /** Whether the machine's code has that word. */
  reads(word: string): boolean {
    return this.#words.has(word);
  }

  /** The fields of the context that some guard names. */
  fieldsIn(context: unknown): string[] {
    const words = this.#guards.join(' ').split(/\W+/);
    return Object.keys(Object(context)).filter((key) => words.includes(key));
  }

  /** The likeliest first. */
  valuesFor(field: string, context: unknown): Json[] {
    const held = Object.entries<Json>(Object(plain(context))).filter(
      ([, value]) => typeof value !== 'object',
    );
    const comparedIn = (code: string): Json[] => {
      const words = new Set(code.split(/\W+/));
      return [
        ...literalsIn(code),
        ...held.filter(([key]) => words.has(key)).map(([, value]) => value),
      ].flatMap(valuesNear);
    };
    const all = [
      ...comparedIn(this.#guards.filter((code) => code.split(/\W+/).includes(field)).join('\n')),
      ...PLAIN_VALUES.slice(0, 4),
      ...this.#choices,
      // A field may also reach a guard by way of the context.
      ...comparedIn(this.#guards.join('\n')),
      ...PLAIN_VALUES,
    ];
    return [...new Map(all.map((value) => [JSON.stringify(value), value])).values()];
  }
}

/** One value from each list, the likeliest choices first. */
export function combinations<Value>(lists: readonly (readonly Value[])[], most: number): Value[][] {
  let chosen = [{ values: [] as Value[], rank: 0 }];
  for (const list of lists)
    chosen = chosen
      .flatMap(({ values, rank }) =>
        list.map((value, at) => ({ values: [...values, value], rank: rank + at })),
      )
      .sort((a, b) => a.rank - b.rank)
      .slice(0, most);
  return chosen.map(({ values }) => values);
}
