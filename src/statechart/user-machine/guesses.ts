import type { AnyStateMachine } from 'xstate';
import { guardsOf } from '../model/guards.js';
import { definitionsOf } from '../model/structure.js';
import { comparedWith, literalOf, nodesIn, nodesOfCode, type Syntax } from '../model/syntax.js';
import { type Json, plain } from '../plain.js';
import { machinesIn, nodesOf } from './prepare.js';
import type { UserMachine } from './user-machine.js';

/** A value of each type. The fields of an object are guessed in their turn. */
const PLAIN_VALUES: readonly Json[] = [1, 'a', true, {}, false, 0, '', [{}], []];

const literalsIn = (nodes: readonly Syntax[]): Json[] =>
  nodes.map(literalOf).filter((value) => typeof value === 'string' || typeof value === 'number');

/** The syntax of each guard of a machine, with that of the params which it is given. */
function guardsIn(machine: AnyStateMachine): Syntax[][] {
  const uses = nodesOf(machine)
    .flatMap(definitionsOf)
    .map(({ guard }) => Object(guard));
  return [...guardsOf(machine).keys()].map((key) => {
    const params = uses.filter(({ type }) => type === key).map(({ params }) => params);
    return [typeof key === 'string' ? machine.implementations.guards[key] : key, ...params].flatMap((part) =>
      nodesOfCode(typeof part === 'function' ? String(part) : `(${JSON.stringify(plain(part))})`),
    );
  });
}

/** The types that guards compare an event's with. No transition need name them. */
export const typesComparedIn = (machine: AnyStateMachine): string[] =>
  comparedWith(guardsIn(machine).flat(), (chain) => chain.slice(-2).join() === 'event,type').filter(
    (type) => !type.startsWith('xstate.'),
  );

/** A number is tried with its neighbours, since it may be a bound, and also as a text's length. */
function valuesNear(value: Json): Json[] {
  if (typeof value !== 'number') return [value];
  return [value, value + 1, value - 1, ...(value > 0 && value <= 20 ? ['a'.repeat(value + 1)] : [])];
}

/** Guesses what to put in a payload, from what the guards compare things with. Only a search for a path guesses. */
export class Guesser {
  /** For each guard, the names in it, and its literals with those of the constants that it names. */
  readonly #guards: readonly { readonly names: ReadonlySet<unknown>; readonly literals: readonly Json[] }[];
  /** The strings of the files' literal types. */
  readonly #choices: readonly Json[];

  constructor({ machine, sources = [] }: UserMachine) {
    const inFiles = sources.flatMap(nodesOfCode);
    const constants = inFiles.filter(
      ({ type, init }) => type === 'VariableDeclarator' && literalOf(init) !== undefined,
    );
    this.#guards = [...machinesIn(machine)].flatMap(guardsIn).map((nodes) => {
      const names = new Set(nodes.map(({ name }) => name));
      const named = constants.filter(({ id }) => names.has(Object(id).name));
      return { names, literals: literalsIn([...nodes, ...nodesIn(named)]) };
    });
    const types = literalsIn(nodesIn(inFiles.filter(({ type }) => type === 'TSLiteralType')));
    this.#choices = types.filter((value) => !machine.events.includes(value));
  }

  /** The strings in the guards that could be an event's type. */
  get eventTypes(): string[] {
    const literals = this.#guards.flatMap(({ literals }) => literals);
    return literals
      .filter((value) => typeof value === 'string')
      .filter((text) => /^(?!xstate\.)[\w.:/-]+$/.test(text));
  }

  /** The fields of the context that some guard names. */
  fieldsIn(context: unknown): string[] {
    return Object.keys(Object(context)).filter((key) => this.#guards.some(({ names }) => names.has(key)));
  }

  /** The values to try for a field, the likeliest first. */
  valuesFor(field: string, context: unknown): Json[] {
    const held = Object.entries<Json>(Object(plain(context))).filter(
      ([, value]) => typeof value !== 'object',
    );
    const compared = (isWanted: (names: ReadonlySet<unknown>) => boolean): Json[] =>
      this.#guards
        .filter(({ names }) => isWanted(names))
        .flatMap(({ names, literals }) => [
          ...literals,
          ...held.filter(([key]) => names.has(key)).map(([, value]) => value),
        ])
        .flatMap(valuesNear);
    const all = [
      ...compared((names) => names.has(field)),
      ...PLAIN_VALUES.slice(0, 4),
      ...this.#choices,
      // A field may also reach a guard by way of the context.
      ...compared(() => true),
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
