import type { AnyStateMachine } from 'xstate';
import { guardsOf } from '../model/guards.js';
import { sourceOf } from '../model/names.js';
import { definitionsOf, statesBelow } from '../model/structure.js';
import { type Json, plain } from '../plain.js';
import { hiddenStateIn } from './hidden-state.js';

const LITERAL = /(?<![\w.$])-?\d[\d_]*(?:\.\d+)?|'[^'\n]*'|"[^"\n]*"/g;

/** A value of each type. The fields of an object are guessed in their turn. */
const PLAIN_VALUES: readonly Json[] = [1, 'a', true, {}, false, 0, '', [{}], []];

const TAKES_NO_INPUT = /^[^(]*\(\s*\{(\s*(spawn|self)\s*,?)*\s*\}\s*\)/;

const XSTATES_OWN = ['resolve', 'retryResolve', 'execute', 'check'];

/** The code of each function in a config, and the data that they are given. */
function functionsIn(part: unknown, seen = new Set<unknown>()): string[] {
  if (Object(part) !== part || seen.has(part)) return [];
  seen.add(part);
  const { params } = Object(part) as { params?: unknown };
  const isXStates = XSTATES_OWN.some((key) => key in Object(part));
  const own =
    typeof part === 'function' ? !isXStates && sourceOf(part) : JSON.stringify(params && plain(params));
  const inner = Object.entries(Object(part)).filter(([key]) => !XSTATES_OWN.includes(key));
  return [...(own ? [own] : []), ...inner.flatMap(([, value]) => functionsIn(value, seen))];
}

/** The functions of a machine, and of the machines that it may spawn. The code of other actors never runs. */
function functionsOf(machine: AnyStateMachine, seen = new Set<AnyStateMachine>()): string[] {
  if (seen.has(machine)) return [];
  seen.add(machine);
  const { guards, actions, delays, actors } = machine.implementations;
  const nodes = [machine.root, ...statesBelow(machine.root)];
  const invoked = nodes.flatMap(({ invoke }) => invoke.map(({ src }) => src));
  const children = Object.entries(actors).filter(
    ([name, logic]) => 'root' in Object(logic) && !invoked.includes(name),
  );
  return [
    ...functionsIn([
      [machine.config.context, guards, actions, delays],
      nodes.flatMap(definitionsOf).map((definition) => [definition.guard, definition.actions]),
      nodes.map(({ config, invoke }) => [
        config.entry,
        config.exit,
        config.output,
        invoke.map(({ input }) => input),
      ]),
    ]),
    ...children.flatMap(([, child]) => functionsOf(child as AnyStateMachine, seen)),
  ];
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
  /** What its code depends on beside its snapshot, if its text shows anything. */
  readonly hiddenState: string | null;
  /** Whether two runs on the same inputs may end with different contexts. */
  readonly isErratic: boolean;
  /** Whether its context is made from its input. */
  readonly readsInput: boolean;
  /** The string literals in its guards. */
  readonly texts: readonly string[];
  /** The events' names that its guards look for, which no transition need name. */
  readonly comparedTypes: readonly string[];
  readonly #guards: readonly string[];
  /** The string literals in the module's union types, except the names of events. */
  readonly #choices: readonly Json[];

  /** `source` is the module's text, in which a guard's constants are looked up. */
  constructor(machine: AnyStateMachine, source = '') {
    const { guards } = machine.implementations;
    const nodes = [machine.root, ...statesBelow(machine.root)];
    const written = nodes.flatMap(definitionsOf).map(({ guard }) => guard);
    const constants = [...source.matchAll(/\bconst (\w+)(?:: \w+)? = ([-\d'"[][^;\n]*)/g)];
    this.#guards = [...guardsOf(machine).keys()].map((key) => {
      const uses = written.filter((guard) => Reflect.get(Object(guard), 'type') === key);
      const code = functionsIn([typeof key === 'string' ? guards[key] : key, uses]).join('\n');
      const words = new Set(code.split(/\W+/));
      return [code, ...constants.filter(([, name = '']) => words.has(name)).map(([, , value]) => value)].join(
        '\n',
      );
    });
    this.#choices = literalsIn(source.match(/(['"])\w+\1(?:\s*\|\s*(['"])\w+\2)+/g)?.join() ?? '').filter(
      (text) => !machine.events.includes(text),
    );
    this.texts = literalsIn(this.#guards.join('\n')).filter((literal) => typeof literal === 'string');
    const comparisons = this.#guards
      .join('\n')
      .matchAll(/\bevent\??\.type\s*===?\s*['"](?!xstate\.)([\w.:/-]+)['"]/g);
    this.comparedTypes = [...comparisons].map(([, type = '']) => type);
    const functions = functionsOf(machine);
    const code = functions.join('\n');
    const hasFakeActors =
      Object.values(machine.implementations.actors).some((logic) => !('root' in Object(logic))) ||
      nodes.some(({ invoke }) => invoke.length > 0);
    const readsFakeActor = hasFakeActors && code.includes('getSnapshot(');
    this.hiddenState =
      hiddenStateIn(functions, source) ??
      (readsFakeActor ? 'the snapshot of an actor, and invoked actors do not run' : null) ??
      (code.includes('.can(') ? "can(), which the search's own probes change" : null);
    this.isErratic =
      this.hiddenState !== null || /Math\.random|\bDate\b|performance\.now|crypto\./.test(code + source);
    const { context } = machine.config;
    // A function that takes its argument whole may hand it on.
    this.readsInput =
      typeof context === 'function' && context.length > 0 && !TAKES_NO_INPUT.test(sourceOf(context));
  }

  /** The fields of the context that some guard names. */
  fieldsIn(context: unknown): string[] {
    const words = this.#guards.join(' ').split(/\W+/);
    return Object.keys(Object(context)).filter((key) => words.includes(key));
  }

  /** The values to try for a field, the likeliest first. */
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
