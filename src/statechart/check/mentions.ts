import type { AnyStateMachine } from 'xstate';
import {
  chainsIn,
  comparedWith,
  expressionOf,
  type Link,
  literalOf,
  nodesIn,
  type Syntax,
} from '../model/syntax.js';
import { known, unknown } from '../scenario/syntax.js';
import { OF_A_SNAPSHOT } from './conditions.js';
import { eventNamed, statesNamed, statesTagged } from './scope.js';

/** What an expression names, read from its syntax tree. */
export interface Mentions {
  /** The chains that lead into a context or an event, each as far as its first call. */
  readonly fields: readonly (readonly Link[])[];
  /** The other fields that it reads, such as `price` in `items[0].price` or in `(item) => item.price`. */
  readonly innerFields: readonly string[];
  /** The strings that it compares with `event.type`, and with `event.actor`. */
  readonly events: readonly string[];
  readonly actors: readonly string[];
  /** What it gives to `can`, where that is a literal. */
  readonly askedEvents: readonly unknown[];
  readonly readsStatus: boolean;
}

const STATUSES = ['active', 'done', 'error', 'stopped'];

const LOOK_UPS = { matches: statesNamed, hasTag: statesTagged, can: eventNamed };

export const withoutBefore = (chain: readonly Link[]): readonly Link[] =>
  chain[0] === 'before' ? chain.slice(1) : chain;

/** The part of a chain that follows `before` and each `child(id)`. */
function inScope(chain: readonly Link[]): readonly Link[] {
  const rest = withoutBefore(chain);
  return rest[0] === 'child' ? inScope(rest.slice(2)) : rest;
}

function fieldIn(chain: readonly Link[]): (readonly Link[])[] {
  const rest = inScope(chain);
  if (rest[0] !== 'context' && chain[0] !== 'event') return [];
  const call = rest.findIndex((link) => typeof link !== 'string');
  return [call < 0 ? chain : chain.slice(0, call - rest.length)];
}

/** The name of a property that is written out, as in `a.b`, `a['b']` or `{ b: 1 }`. */
function nameIn(node: unknown): string[] {
  const { computed, key, property = key } = Object(node);
  const name = computed ? literalOf(property) : (property?.name ?? literalOf(property));
  return typeof name === 'string' ? [name] : [];
}

/** The fields of the values that do not come from the machine's data, by the name that gives such a value. */
const FIELDS_FROM = new Map([
  ['before', OF_A_SNAPSHOT],
  ['child', OF_A_SNAPSHOT],
  ['getSnapshot', ['context', 'status', 'value', 'output', 'error', 'children', 'tags']],
  ['Set', ['size']],
  ['Map', ['size']],
  ['next', ['value', 'done']],
  ['match', ['index']],
  ['exec', ['index']],
]);

/** The names that are read from anything but a free variable. A call is left out, since one of a missing method throws. */
function innerNamesIn(nodes: readonly Syntax[], parameters: readonly unknown[]): string[] {
  const keysOf = (kind: string): string[] =>
    nodes.flatMap(({ type, properties }) => (type === kind ? (properties as Syntax[]).flatMap(nameIn) : []));
  const isInner = ({ type, name }: Syntax): boolean => type !== 'Identifier' || parameters.includes(name);
  const called = new Set(nodes.flatMap(({ callee, optional }) => (optional ? [] : [callee])));
  const read = nodes.filter((node) => node.object && isInner(node.object as Syntax) && !called.has(node));
  const made = nodes.flatMap(({ name }) => FIELDS_FROM.get(String(name)) ?? []);
  const own = ['length', ...made, ...keysOf('ObjectExpression')];
  return [...read.flatMap(nameIn), ...keysOf('ObjectPattern')].filter((name) => !own.includes(name));
}

/** Throws if it names a state, a tag, an event or a status that the machine lacks, even where no run would get to that. */
export function mentionsIn(expression: string, machine: AnyStateMachine): Mentions {
  const tree = expressionOf(expression);
  const nodes = nodesIn(tree);
  const parameters = nodesIn(nodes.map(({ params }) => params)).map(({ name }) => name);
  const isFree = (chain: readonly Link[]): boolean => !parameters.includes(chain[0]);
  const chains = chainsIn(tree).filter(isFree);
  const compared = (path: string, part: typeof inScope): string[] =>
    comparedWith(nodes, (chain) => isFree(chain) && part(chain).join('.') === path);

  for (const [name, call] of chains.map(withoutBefore))
    if (typeof call === 'object' && Object.hasOwn(LOOK_UPS, String(name)))
      LOOK_UPS[name as keyof typeof LOOK_UPS](machine, call.argument);
  if (chains.some((chain) => chain[0] === 'before' && chain.includes('getSnapshot')))
    throw new Error(
      "An actor gives only its present snapshot. For the earlier one, write before.child('id').",
    );
  for (const [name, field] of chains)
    if (name === 'before' && typeof field === 'string') known('name', field, OF_A_SNAPSHOT);
  const statuses = compared('status', withoutBefore);
  for (const status of compared('status', inScope)) {
    if (!STATUSES.includes(status)) throw new Error(unknown('status', status, STATUSES));
    if (status !== 'active' && !statuses.includes(status))
      throw new Error(`A child that is ${status} is no longer running, so child() gives undefined.`);
  }
  const fields = chains.flatMap(fieldIn);
  return {
    fields,
    innerFields: innerNamesIn(nodes, parameters).filter((name) => !fields.flat().includes(name)),
    events: compared('event.type', withoutBefore),
    actors: compared('event.actor', withoutBefore),
    askedEvents: chains
      .map(inScope)
      .flatMap(([name, call]) => (name === 'can' && typeof call === 'object' ? [call.argument] : [])),
    readsStatus: chains.some(([name]) => name === 'status'),
  };
}
