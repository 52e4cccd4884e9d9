import { childrenOf, type Diagram, holds, startOf } from './diagram.js';

// Estimates of what a layout will cost. ELK puts the states of each frame in rows, and works on an arrow once for each row that it passes.

const frames = ({ states }: Diagram): string[] => [...new Set(states.flatMap(({ frame }) => frame ?? []))];

/** The most times that the arrows in one frame can pass its states. */
export function crowdingOf(diagram: Diagram): number {
  const inFrame = (path: string): number => {
    const children = childrenOf(diagram, path);
    const between = diagram.arrows.filter(({ source, target }) =>
      children.some(({ id }) => holds(diagram, id, source) !== holds(diagram, id, target)),
    );
    return children.length * between.length;
  };
  return Math.max(0, ...frames(diagram).map(inFrame));
}

/** The ends of the arrows within a frame, each as the child of the frame that holds it. */
function linksIn({ arrows, lineageOf }: Diagram, frame: string): [string, string][] {
  const depth = lineageOf(frame).length;
  const childAt = (path: string): string | undefined =>
    lineageOf(path)[depth - 1] === frame ? lineageOf(path)[depth] : undefined;
  return arrows.flatMap(({ source, target }) => {
    const [from, to] = [childAt(source), childAt(target)];
    return from && to ? [[from, to] as [string, string]] : [];
  });
}

/** How many arrows lead to each child of a frame, from its initial state or else from the first that was not reached. */
export function distancesIn(diagram: Diagram, frame: string): Map<string, number> {
  const children = childrenOf(diagram, frame);
  const links = children.length > 0 ? linksIn(diagram, frame) : [];
  const initial = diagram.states.flatMap((state) => (state.id === frame && startOf(diagram, state)) || []);
  const distances = new Map<string, number>();
  for (const { id } of [...initial, ...children]) {
    const reached = new Map(distances.has(id) ? [] : [[id, 0]]);
    for (const [from, distance] of reached) {
      distances.set(from, distance);
      for (const [source, to] of links)
        if (source === from && !reached.has(to) && !distances.has(to)) reached.set(to, distance + 1);
    }
  }
  return distances;
}

/** The row of each child of a frame: one below the lowest of its neighbours that are nearer to the start. */
function rowsIn(diagram: Diagram, frame: string): Map<string, number> {
  const [distances, links] = [distancesIn(diagram, frame), linksIn(diagram, frame)];
  const distanceTo = ({ id }: { id: string }): number => distances.get(id) ?? 0;
  const rows = new Map<string, number>();
  for (const { id } of childrenOf(diagram, frame).sort((a, b) => distanceTo(a) - distanceTo(b))) {
    const neighbours = links.filter((ends) => ends.includes(id)).flat();
    rows.set(id, Math.max(0, ...neighbours.map((other) => (rows.get(other) ?? -1) + 1)));
  }
  return rows;
}

/** About how many rows the arrows pass, all together. */
export function arrowLengthOf(diagram: Diagram): number {
  const lengths = frames(diagram).flatMap((frame) => {
    const rows = rowsIn(diagram, frame);
    return linksIn(diagram, frame).map(([from, to]) => Math.abs((rows.get(from) ?? 0) - (rows.get(to) ?? 0)));
  });
  return lengths.reduce((sum, length) => sum + length, 0);
}
