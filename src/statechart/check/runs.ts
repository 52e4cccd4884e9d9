import type { AnyActorRef, AnyMachineSnapshot } from 'xstate';
import { CRASH, Graph, nodeFor, START } from '../search/graph.js';
import type { Expansion, Search } from '../search/search.js';
import type { Edge, SearchNode, StateSpace } from '../search/state-space.js';
import { runningChildren, waitingActors } from '../user-machine/actors.js';
import { declaredNames } from '../user-machine/prepare.js';

// Weak fairness. A timer, or an actor or event that a `fair` line names, is an obligation while it runs or can be
// taken. A fair run does not stop while it has one, and does not keep one for ever without serving it.

/** A timer, an actor or an event, by a key that stays the same for as long as it waits. */
interface Pending {
  readonly key: string;
  /** What a `fair` line may call it, the plainest first. A timer needs no line, and has no name. */
  readonly names: readonly string[];
  /** What an edge replaces or removes when it serves a timer or an actor. */
  readonly instance?: object;
}

/** What the claims about whole runs need to know of an edge. */
export interface Step {
  readonly lines: string;
  readonly ms: number;
  /** The event that it sends or the actor that it ends, if the machine takes that. */
  readonly input: { readonly key: string; readonly name: string } | undefined;
  /** The keys of that input, and of each timer or actor that it fires, ends, stops, restarts or brings nearer. */
  readonly serves: readonly string[];
}

export const isTimer = (key: string): boolean => key.startsWith('timer ');
export const isActor = (key: string): boolean => key.startsWith('actor ');

/** An id that XState made up differs from run to run, so such an actor goes by its place among its kind. */
function keyOf(actor: AnyActorRef): string {
  const parent = actor._parent;
  if (!parent?._parent) return '';
  const isMadeUp = (id: string): boolean => /^x:\d+$/.test(id);
  const place = Object.keys(parent.getSnapshot().children).filter(isMadeUp).indexOf(actor.id);
  return `${keyOf(parent)}/${place < 0 ? actor.id : place}`;
}

function actorsIn(snapshot: AnyMachineSnapshot): Pending[] {
  if (Object.keys(snapshot.children).length === 0) return [];
  return [...runningChildren(snapshot), ...waitingActors(snapshot)].map(({ ref, names }) => ({
    key: `actor ${keyOf(ref)}`,
    names: [...declaredNames(ref), ...names],
    instance: ref,
  }));
}

function timersIn({ timers }: SearchNode): Pending[] {
  return timers
    .filter(({ left }) => Number.isFinite(left))
    .map((timer, at) => ({
      key: `timer ${timer.left} ${at - timers.findIndex(({ left }) => left === timer.left)}`,
      names: [],
      instance: timer,
    }));
}

function inputOf({ input, isIdle }: Edge, running: readonly Pending[]): Pending | undefined {
  if (!input || isIdle) return undefined;
  const { type, actor: name } = input;
  const actor = running.find(({ names }) => name !== undefined && names.includes(name));
  if (type === undefined) return actor;
  return actor
    ? { key: `event ${type} to ${actor.key}`, names: [type, ...actor.names.map((one) => `${type}@${one}`)] }
    : { key: `event ${type}`, names: [type] };
}

/** Keeps one of each value, since a million edges have few different steps. */
function shared<Value>(known: Map<string, Value>, key: string, value: Value): Value {
  return known.get(key) ?? (known.set(key, value) && value);
}

/** The graph of the runs that a search is sure of, with what fairness asks at each node. */
export class Runs {
  readonly graph = new Graph<Step>();
  /** The keys of the obligations at each node. It is undefined where the search has not gone on. */
  readonly obligations: (readonly string[] | undefined)[] = [];
  readonly #space: StateSpace;
  readonly #fair: readonly string[];
  readonly #steps = new Map<string, Step>();
  readonly #lists = new Map<string, readonly string[]>();

  constructor(space: StateSpace, fair: readonly string[]) {
    this.#space = space;
    this.#fair = fair;
  }

  /** Adds the edges from one node that the search is sure of, and gives those that it has added. */
  add({ from, edges }: Expansion, search: Search): Set<Edge> {
    const added = new Set<Edge>();
    if (search.isGuessed(from)) return added;
    const source = from ? nodeFor(from.number) : START;
    const running = this.#runningIn(from?.searchNode);
    const pending = [...running];
    for (const edge of edges) {
      const input = inputOf(edge, running);
      // An event whose edge is a guess may be one that can be taken, and then a run could not stop here.
      if (input) pending.push(input);
      if (edge.isGuessed) continue;
      const target = edge.to ? nodeFor(search.numberOf(edge.to) as number) : CRASH;
      if (edge.isIdle && target === source) continue;
      this.graph.add(source, target, this.#stepOf(edge, input, running));
      added.add(edge);
    }
    const isObliged = ({ key, names }: Pending): boolean =>
      isTimer(key) || names.some((name) => this.#fair.includes(name));
    const keys = [...new Set(pending.filter(isObliged).map(({ key }) => key))];
    while (this.obligations.length < source) this.obligations.push(undefined);
    if (from) this.obligations.push(shared(this.#lists, keys.join('\n'), keys));
    return added;
  }

  /** The scenario lines of a path. */
  linesOf(path: readonly number[]): string {
    return path.map((edge) => this.graph.labelOf(edge).lines).join('');
  }

  /** The milliseconds that a path takes. */
  durationOf(path: readonly number[]): number {
    return path.reduce((sum, edge) => sum + this.graph.labelOf(edge).ms, 0);
  }

  #stepOf({ lines, ms = 0, to }: Edge, input: Pending | undefined, running: readonly Pending[]): Step {
    const after = running.length > 0 ? this.#runningIn(to) : [];
    const served = running.filter(
      ({ key, instance }) => !after.some((one) => one.key === key && one.instance === instance),
    );
    const serves = [...(input ? [input] : []), ...served].map(({ key }) => key);
    const name = input?.names[0] ?? '';
    const step = { lines, ms, serves, input: input && { key: input.key, name } };
    return shared(this.#steps, `${lines}${ms} ${serves}`, step);
  }

  #runningIn(node: SearchNode | null | undefined): Pending[] {
    if (node?.snapshot.status !== 'active') return [];
    return [...timersIn(node), ...actorsIn(this.#space.open(node))];
  }
}
