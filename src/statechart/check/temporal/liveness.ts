import { CRASH, START } from '../../search/graph.js';
import { isActor, type Runs } from '../runs.js';
import type { Monitor } from './monitor.js';

/** A run that breaks a claim about whole runs, as three paths of the graph, one after the other. */
export interface Counterexample {
  /** From the start to where the wait begins. */
  readonly before: readonly number[];
  readonly waiting: readonly number[];
  /** It is empty if the run stops or ends. */
  readonly loop: readonly number[];
}

/** The obligations that hold at all of these nodes, and that none of these edges serves. */
function neglected({ graph, obligations }: Runs, edges: readonly number[]): readonly string[] {
  let keys = obligations[graph.sourceOf(edges[0] as number)] ?? [];
  for (const edge of edges) {
    if (keys.length === 0) break;
    const there = obligations[graph.sourceOf(edge)];
    keys = keys.filter((key) => there?.includes(key) && !graph.labelOf(edge).serves.includes(key));
  }
  return keys;
}

/** The nodes from which a run can go round a fair loop of such edges. Each has the number of its component. */
function fairComponents(runs: Runs, mayTake: (edge: number) => boolean): Map<number, number> {
  const { graph } = runs;
  const componentOf = new Int32Array(graph.size).fill(-1);
  const fair = new Map<number, number>();
  for (const nodes of graph.components(mayTake)) {
    const [number = 0] = nodes;
    for (const node of nodes) componentOf[node] = number;
    const isInside = (edge: number): boolean => componentOf[graph.targetOf(edge)] === number && mayTake(edge);
    const edges = nodes.flatMap((node) => graph.edgesFrom(node, isInside));
    // A loop can take every edge of its component, so one of its loops is fair if that loop is.
    if (edges.length > 0 && neglected(runs, edges).length === 0)
      for (const node of nodes) fair.set(node, number);
  }
  return fair;
}

/** A loop from a node of a fair component. It goes to the nearest relief of each obligation in turn, and then back. */
function fairLoop(runs: Runs, head: number, isInside: (edge: number) => boolean): number[] {
  const { graph, obligations } = runs;
  const relieves = (edge: number, key: string): boolean =>
    graph.labelOf(edge).serves.includes(key) || !obligations[graph.targetOf(edge)]?.includes(key);
  let loop: number[] = [];
  const end = (): number => (loop.length > 0 ? graph.targetOf(loop.at(-1) as number) : head);
  const goOn = (isLast: (edge: number) => boolean): void => {
    loop = loop.concat(graph.shortestPath(end(), isLast, isInside) ?? []);
  };
  for (const key of obligations[head] ?? [])
    if (!loop.some((edge) => relieves(edge, key))) goOn((edge) => relieves(edge, key));
  if (end() !== head) goOn((edge) => graph.targetOf(edge) === head);
  return loop;
}

/** The nearest run that waits all the way to one of these nodes. */
function waitUntil(
  { graph }: Runs,
  { asks, keepsWaiting }: Monitor,
  ends: ReadonlySet<number>,
): Counterexample | undefined {
  if (ends.size === 0) return undefined;
  const leadsOn = graph.leadingTo(ends, keepsWaiting);
  const before = graph.shortestPath(START, (edge) => asks(edge) && leadsOn(graph.targetOf(edge)));
  if (!before) return undefined;
  const from = graph.targetOf(before.at(-1) as number);
  const isLast = (edge: number): boolean => ends.has(graph.targetOf(edge));
  return {
    before,
    waiting: ends.has(from) ? [] : (graph.shortestPath(from, isLast, keepsWaiting) ?? []),
    loop: [],
  };
}

export const endOf = ({ graph }: Runs, { before, waiting }: Counterexample): number =>
  graph.targetOf(waiting.at(-1) ?? (before.at(-1) as number));

/** A fair run that waits for ever. One that crashes comes last, since a crash has a finding of its own. */
export function endlessWait(runs: Runs, monitor: Monitor): Counterexample | undefined {
  const { graph, obligations } = runs;
  const fair = fairComponents(runs, monitor.keepsWaiting);
  const ends = new Set(fair.keys());
  for (const [node, keys] of obligations.entries()) if (keys?.length === 0) ends.add(node);
  const run = waitUntil(runs, monitor, ends) ?? waitUntil(runs, monitor, new Set([CRASH]));
  if (!run) return undefined;
  const head = endOf(runs, run);
  const isInside = (edge: number): boolean =>
    monitor.keepsWaiting(edge) && fair.get(graph.targetOf(edge)) === fair.get(head);
  return { ...run, loop: fairLoop(runs, head, isInside) };
}

/** Whether some run cannot go on fairly. A timer can always fire and an event be sent, but an actor may have no end. */
export function hasUnfairTrap(runs: Runs): boolean {
  const { graph, obligations } = runs;
  if (!obligations.some((keys) => keys?.some(isActor))) return false;
  const nodes = Array.from({ length: graph.size }, (_, node) => node);
  const ends = nodes.filter((node) => node !== START && !obligations[node]?.length);
  return !nodes.every(graph.leadingTo([...ends, ...fairComponents(runs, () => true).keys()]));
}

/** Whether some run comes to one of these nodes while it waits. */
export const waitsAt = (runs: Runs, monitor: Monitor, nodes: readonly number[]): boolean =>
  waitUntil(runs, monitor, new Set(nodes)) !== undefined;

/** A run in which the second part of a `first` comes too soon. */
export function wrongOrder({ graph }: Runs, { offends, keepsWaiting }: Monitor): Counterexample | undefined {
  const before = graph.shortestPath(START, offends, keepsWaiting);
  return before && { before, waiting: [], loop: [] };
}
