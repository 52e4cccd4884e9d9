import { CRASH, START } from '../../search/graph.js';
import { isTimer, type Runs } from '../runs.js';
import type { Counterexample } from './liveness.js';
import type { Monitor } from './monitor.js';

/** Where no timer runs, any amount of time can pass. */
const canIdle = ({ obligations }: Runs, node: number): boolean =>
  node === CRASH || obligations[node]?.some(isTimer) === false;

/** Sums of fractions of a millisecond may be a hair too large. */
const isOver = (ms: number, deadline: number): boolean => ms > deadline + 1e-6;

export const isLate = (runs: Runs, { waiting }: Counterexample, deadline: number | undefined): boolean =>
  deadline !== undefined && isOver(runs.durationOf(waiting), deadline);

/** For each node, the most milliseconds for which a run can go on waiting from there. */
function longestWaits(runs: Runs, { keepsWaiting }: Monitor): Float64Array {
  const { graph } = runs;
  const longest = new Float64Array(graph.size).fill(-1);
  for (const nodes of graph.components(keepsWaiting)) {
    let most = nodes.some((node) => canIdle(runs, node)) ? Number.POSITIVE_INFINITY : 0;
    for (const edge of nodes.flatMap((node) => graph.edgesFrom(node))) {
      const { ms } = graph.labelOf(edge);
      const rest = keepsWaiting(edge) ? (longest[graph.targetOf(edge)] as number) : 0;
      // A node with no figure yet is in this component, so the edge is part of a loop.
      most = Math.max(most, rest >= 0 ? ms + rest : ms > 0 ? Number.POSITIVE_INFINITY : 0);
    }
    for (const node of nodes) longest[node] = most;
  }
  return longest;
}

/** A loop on which time passes, and the way to it. */
function timedLoop(runs: Runs, { keepsWaiting }: Monitor, from: number): Omit<Counterexample, 'before'> {
  const { graph } = runs;
  const componentOf = new Int32Array(graph.size);
  for (const nodes of graph.components(keepsWaiting))
    for (const node of nodes) componentOf[node] = nodes[0] as number;
  const takesTime = (edge: number): boolean =>
    graph.labelOf(edge).ms > 0 && componentOf[graph.sourceOf(edge)] === componentOf[graph.targetOf(edge)];
  const waiting = graph.shortestPath(from, takesTime, keepsWaiting) ?? [];
  const first = waiting.pop() as number;
  const [head, next] = [graph.sourceOf(first), graph.targetOf(first)];
  const back =
    next === head ? [] : graph.shortestPath(next, (edge) => graph.targetOf(edge) === head, keepsWaiting);
  return { waiting, loop: [first, ...(back ?? [])] };
}

/** A run that waits for longer than `deadline`: it is late, it stops where no timer runs, or it goes round a loop. */
export function missedDeadline(runs: Runs, monitor: Monitor, deadline: number): Counterexample | undefined {
  const { graph } = runs;
  const { asks, keepsWaiting } = monitor;
  const longest = longestWaits(runs, monitor);
  const restAfter = (edge: number): number => longest[graph.targetOf(edge)] as number;
  const before = graph.shortestPath(START, (edge) => asks(edge) && isOver(restAfter(edge), deadline));
  if (!before) return undefined;
  const from = graph.targetOf(before.at(-1) as number);
  if (canIdle(runs, from)) return { before, waiting: [], loop: [] };

  const times = new Map([[from, 0]]);
  const timeAfter = (edge: number): number =>
    (times.get(graph.sourceOf(edge)) as number) + graph.labelOf(edge).ms;
  const canBeLate = (edge: number): boolean =>
    isOver(timeAfter(edge) + (keepsWaiting(edge) ? restAfter(edge) : 0), deadline);
  const isLast = (edge: number): boolean => {
    const target = graph.targetOf(edge);
    if (!times.has(target)) times.set(target, timeAfter(edge));
    return isOver(timeAfter(edge), deadline) || canIdle(runs, target);
  };
  const waiting = graph.shortestPath(from, isLast, canBeLate);
  return waiting ? { before, waiting, loop: [] } : { before, ...timedLoop(runs, monitor, from) };
}
