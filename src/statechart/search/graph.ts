import { IntList } from './int-list.js';

/** The node that every start comes from, and the node that every crash leads to. */
export const START = 0;
export const CRASH = 1;

/** The graph's node for a search's number. */
export const nodeFor = (number: number): number => number + 2;

type EdgeTest = (edge: number) => boolean;

const anyEdge: EdgeTest = () => true;

/** A directed graph whose nodes and edges are numbers, so that millions of them fit in a few arrays. */
export class Graph<Label> {
  readonly #sources = new IntList();
  readonly #targets = new IntList();
  /** Each edge's place in `#labels`, since many edges share a label. */
  readonly #labelPlaces = new IntList();
  readonly #labels: Label[] = [];
  readonly #placeOf = new Map<Label, number>();
  /** The first edge of each node. */
  readonly #firsts = new IntList();
  #size = 2;

  /** The number of nodes. */
  get size(): number {
    return this.#size;
  }

  get edgeCount(): number {
    return this.#targets.length;
  }

  /** Edges must be added in the order of their sources, as a breadth-first search finds them. */
  add(source: number, target: number, label: Label): void {
    while (this.#firsts.length <= source) this.#firsts.push(this.#targets.length);
    this.#sources.push(source);
    this.#targets.push(target);
    if (!this.#placeOf.has(label)) this.#placeOf.set(label, this.#labels.push(label) - 1);
    this.#labelPlaces.push(this.#placeOf.get(label) as number);
    this.#size = Math.max(this.#size, target + 1);
  }

  sourceOf(edge: number): number {
    return this.#sources.at(edge);
  }

  targetOf(edge: number): number {
    return this.#targets.at(edge);
  }

  labelOf(edge: number): Label {
    return this.#labels[this.#labelPlaces.at(edge)] as Label;
  }

  edgesFrom(node: number, mayTake = anyEdge): number[] {
    const edges: number[] = [];
    for (let edge = this.#firsts.at(node); this.#sources.at(edge) === node; edge++)
      if (mayTake(edge)) edges.push(edge);
    return edges;
  }

  /** The edges of a shortest path from a node that ends with an edge which passes `isLast`. */
  shortestPath(from: number, isLast: EdgeTest, mayTake = anyEdge): number[] | undefined {
    const edgeInto = new Int32Array(this.#size).fill(-1);
    const queue = new IntList();
    queue.push(from);
    for (let place = 0; place < queue.length; place++) {
      for (const edge of this.edgesFrom(queue.at(place), mayTake)) {
        if (isLast(edge)) {
          const path: number[] = [];
          for (let at = edge; at >= 0; at = edgeInto[this.sourceOf(at)] as number) path.push(at);
          return path.reverse();
        }
        const target = this.targetOf(edge);
        if (target === from || edgeInto[target] !== -1) continue;
        edgeInto[target] = edge;
        queue.push(target);
      }
    }
    return undefined;
  }

  /** Makes a test of whether a node is one of the goals, or has a path to one. */
  leadingTo(goals: Iterable<number>, mayTake = anyEdge): (node: number) => boolean {
    // The edges into each node, as linked lists in two arrays.
    const firstInto = new Int32Array(this.#size).fill(-1);
    const nextInto = new Int32Array(this.#targets.length);
    for (let edge = 0; edge < this.edgeCount; edge++) {
      if (!mayTake(edge)) continue;
      const target = this.targetOf(edge);
      nextInto[edge] = firstInto[target] as number;
      firstInto[target] = edge;
    }
    const leadsOn = new Uint8Array(this.#size);
    const stack = [...goals];
    for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
      if (leadsOn[node]) continue;
      leadsOn[node] = 1;
      for (let edge = firstInto[node] ?? -1; edge >= 0; edge = nextInto[edge] as number)
        stack.push(this.sourceOf(edge));
    }
    return (node) => leadsOn[node] === 1;
  }

  /**
   * The strongly connected components, each after all that it leads to. This is Tarjan's algorithm, with a stack of
   * its own in place of recursion, since a path may have a million edges.
   */
  *components(mayTake = anyEdge): Generator<number[]> {
    const done = 2 ** 31 - 1;
    /** For each node, the lowest place on `open` that it is known to lead to, counted from 1. */
    const lowest = new Int32Array(this.#size);
    const open: number[] = [];
    const path: { node: number; place: number; edge: number }[] = [];
    const enter = (node: number): void => {
      lowest[node] = open.push(node);
      path.push({ node, place: open.length, edge: this.#firsts.at(node) });
    };
    for (let root = 0; root < this.#size; root++) {
      if (lowest[root] === 0) enter(root);
      for (let top = path.at(-1); top; top = path.at(-1)) {
        const { node, place, edge } = top;
        if (this.#sources.at(edge) === node) {
          const target = mayTake(edge) ? this.targetOf(edge) : node;
          if (lowest[target] === 0) enter(target);
          else {
            lowest[node] = Math.min(lowest[node] as number, lowest[target] as number);
            top.edge++;
          }
          continue;
        }
        path.pop();
        if (lowest[node] !== place) continue;
        const component = open.splice(place - 1);
        for (const member of component) lowest[member] = done;
        yield component;
      }
    }
  }
}
