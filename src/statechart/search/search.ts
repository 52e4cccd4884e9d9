import {
  type Edge,
  RestartSearch,
  type SearchNode,
  type StateSpace,
  type Uncertainty,
} from './state-space.js';

export interface SearchSetup<Kind extends SearchNode = SearchNode> {
  /** The most nodes to visit. The limit is a count and not a time, so that results repeat. */
  readonly limit: number;
  /** Roughly the memory that the caller keeps for this search, which counts towards its limit. */
  otherBytes?(): number;
  /** Whether to expand a new node. By default all are expanded. */
  isWorthwhile?(searchNode: Kind, depth: number): boolean;
  /** Whether to expand a node before the others at the same depth. */
  isPromising?(searchNode: Kind): boolean;
  /** Whether the user's bounds let the search go on from a new node. */
  isInBounds?(searchNode: Kind): boolean;
}

/** A node with its number, from which `wayTo` gives the run that leads to it. */
export interface NumberedNode<Kind extends SearchNode = SearchNode> {
  readonly number: number;
  readonly depth: number;
  readonly searchNode: Kind;
}

/** All the edges from one node, or the starts if `from` is null. */
export interface Expansion<Kind extends SearchNode = SearchNode> {
  readonly from: NumberedNode<Kind> | null;
  readonly edges: readonly Edge<Kind>[];
}

/** This keeps a search within a heap of 1 GB, however large its snapshots are. */
const MOST_BYTES = 600 * 2 ** 20;
const BYTES_A_NODE = 130;

/**
 * A breadth-first search over snapshots. It keeps a key, a parent and an input for each node that it has
 * seen, and whole snapshots only for the nodes that it has yet to expand.
 */
export class Search<Kind extends SearchNode = SearchNode> {
  /** The limit may be raised, to continue a search. */
  limit: number;
  /** The numbers of the nodes that are out of bounds. */
  outOfBounds = new Set<number>();
  readonly #space: StateSpace<Kind>;
  readonly #setup: SearchSetup<Kind>;
  #numbers = new Map<string, number>();
  #parents: number[] = [];
  #inputs: string[] = [];
  #guessed = new Set<number>();
  #level: NumberedNode<Kind>[] = [];
  #nextLevel: NumberedNode<Kind>[] = [];
  #hasBegun = false;
  #bytes = 0;

  constructor(space: StateSpace<Kind>, setup: SearchSetup<Kind>) {
    this.#space = space;
    this.#setup = setup;
    this.limit = Math.floor(setup.limit);
  }

  get size(): number {
    return Math.min(this.#numbers.size, this.limit);
  }

  /** The number of inputs to the node that `next` will expand. It is -1 before the starts. */
  get depth(): number {
    return (this.#level.at(-1) ?? this.#nextLevel[0])?.depth ?? -1;
  }

  get isCut(): boolean {
    return this.#numbers.size > this.limit || this.#isFull;
  }

  /** Why the search may have missed runs. If this is empty once `next` returns null, it has seen them all. */
  get uncertainties(): Uncertainty[] {
    const cause = this.#isFull
      ? `the search met its limit of memory at ${this.size} snapshots`
      : `the search met its limit of ${this.limit} snapshots`;
    const remedy = `${this.#isFull ? '' : 'a higher --limit, or '}a bound or ignore line for what only grows`;
    return [...(this.isCut ? [{ cause, remedy }] : []), ...this.#space.uncertainties];
  }

  /** Expands the next node, nearest first. Returns null when none is left, or at the limit. */
  async next(): Promise<Expansion<Kind> | null> {
    if (this.isCut) return null;
    if (this.#level.length === 0) this.#level = this.#inOrder(this.#nextLevel.splice(0)).reverse();
    const from = this.#level.pop() ?? null;
    if (from === null && this.#hasBegun) return null;
    this.#hasBegun = true;
    try {
      const edges = await (from ? this.#space.edgesFrom(from.searchNode) : this.#space.starts());
      this.#bytes -= from?.searchNode.bytes ?? 0;
      for (const edge of edges) this.#add(edge, from);
      return { from, edges };
    } catch (error) {
      if (!(error instanceof RestartSearch)) throw error;
      this.#forget();
      return this.next();
    }
  }

  /** The scenario lines of a shortest run to a node. */
  wayTo(node: Pick<NumberedNode, 'number'> | null): string {
    const inputs: string[] = [];
    for (let at = node?.number ?? -1; at >= 0; at = this.#parents[at] ?? -1)
      inputs.push(this.#inputs[at] ?? '');
    return (this.#space.setupLines ?? '') + inputs.reverse().join('');
  }

  /** Whether the run to that node has an edge that was guessed. */
  isGuessed(node: NumberedNode<Kind> | null): boolean {
    return node !== null && this.#guessed.has(node.number);
  }

  numberOf({ key }: Kind): number | undefined {
    return this.#numbers.get(key);
  }

  get #isFull(): boolean {
    return this.#bytes + this.#space.bytes + (this.#setup.otherBytes?.() ?? 0) > MOST_BYTES;
  }

  #inOrder(level: NumberedNode<Kind>[]): NumberedNode<Kind>[] {
    const first = level.filter(({ searchNode }) => this.#setup.isPromising?.(searchNode));
    return first.length > 0 ? [...new Set([...first, ...level])] : level;
  }

  #add({ to, lines, isGuessed }: Edge<Kind>, from: NumberedNode<Kind> | null): void {
    if (to === null || to === from?.searchNode) return;
    // What is first reached by a guess may yet be reached without one, and then counts as another node.
    const isUnsure = isGuessed || this.isGuessed(from);
    const key = isUnsure && !this.#numbers.has(to.key) ? `?${to.key}` : to.key;
    if (this.#numbers.has(key)) return;
    const depth = from ? from.depth + 1 : 0;
    if (this.#setup.isWorthwhile?.(to, depth) === false) return;
    const number = this.#numbers.size;
    this.#numbers.set(key, number);
    this.#parents.push(from?.number ?? -1);
    this.#inputs.push(lines);
    if (isUnsure) this.#guessed.add(number);
    if (this.#setup.isInBounds?.(to) === false) this.outOfBounds.add(number);
    else this.#nextLevel.push({ number, depth, searchNode: to });
    this.#bytes += BYTES_A_NODE + 2 * to.key.length + to.bytes;
  }

  #forget(): void {
    this.#numbers = new Map();
    this.#parents = [];
    this.#inputs = [];
    this.#guessed = new Set();
    this.outOfBounds = new Set();
    this.#level = [];
    this.#nextLevel = [];
    this.#hasBegun = false;
    this.#bytes = 0;
  }
}
