import type { AnyStateMachine } from 'xstate';
import { chainsIn, comparedWith, expressionOf, type Link, nodesIn } from '../model/syntax.js';
import { known, unknown } from '../scenario/syntax.js';
import { OF_A_SNAPSHOT } from './conditions.js';
import { eventNamed, statesNamed, statesTagged } from './scope.js';

/** What an expression names, read from its syntax tree. */
export interface Mentions {
  /** The chains that lead into a context or an event, each as far as its first call. */
  readonly fields: readonly (readonly Link[])[];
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
  return {
    fields: chains.flatMap(fieldIn),
    events: compared('event.type', withoutBefore),
    actors: compared('event.actor', withoutBefore),
    askedEvents: chains
      .map(inScope)
      .flatMap(([name, call]) => (name === 'can' && typeof call === 'object' ? [call.argument] : [])),
    readsStatus: chains.some(([name]) => name === 'status'),
  };
}

/** Follows one chain through many snapshots, to tell a field that is only sometimes there from one that never is. */
export class FieldTracker {
  readonly #chain: readonly Link[];
  /** The most links that a snapshot has had, and whether one has had an object without the next link. */
  #found = 0;
  #wasAbsent = false;

  constructor(chain: readonly Link[]) {
    this.#chain = withoutBefore(chain);
  }

  /** The name of a field that no snapshot has had. */
  get missing(): string | undefined {
    const links = this.#chain.slice(0, this.#found + 1);
    const text = links
      .map((link) => (typeof link === 'string' ? `.${link}` : `('${link.argument}')`))
      .join('');
    return this.#wasAbsent ? text.slice(1) : undefined;
  }

  see(scope: object, event: unknown): void {
    if (this.#found === this.#chain.length) return;
    let value: unknown = { ...scope, event };
    for (const [at, link] of this.#chain.entries()) {
      if (value === null || value === undefined) return;
      if (typeof link === 'string' && !(link in Object(value))) {
        this.#wasAbsent ||= at === this.#found;
        return;
      }
      value =
        typeof link === 'string' ? Object(value)[link] : (value as (id: unknown) => unknown)(link.argument);
      if (at < this.#found) continue;
      this.#found = at + 1;
      this.#wasAbsent = false;
    }
  }
}
