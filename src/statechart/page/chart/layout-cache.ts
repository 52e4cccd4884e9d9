import ElkApi, { type ELK, type ELKConstructorArguments } from 'elkjs/lib/elk-api.js';
import { excessOf, layOut } from '../../draw/best-layout.js';
import { diagramOf, ROOT, type View } from '../../draw/diagram.js';
import type { Layout } from '../../draw/layout.js';
import type { Size } from '../../draw/sizes.js';
import type { Chart } from '../../model/chart.js';
import { startWorker } from '../page-data.js';

// The package's types give its class one `default` too many.
const Elk = ElkApi as unknown as new (setup: ELKConstructorArguments) => ELK;

/** A view with more states and transitions than this never fits, so it is not laid out. */
const MOST_THAT_FIT = 32;

/** Views of the states in focus, from the widest to the narrowest. */
export function viewsAround(chart: Chart, focus: readonly string[], justTaken: readonly string[]): View[] {
  const parents = chart.states.flatMap(({ id, parent }) =>
    parent !== null && focus.includes(id) ? parent : [],
  );
  return [
    {},
    ...(parents.length > 0 ? [{ inside: parents, from: focus, also: justTaken }] : []),
    { from: [...focus, ROOT], also: justTaken },
    { from: focus, also: justTaken },
    { from: focus, also: justTaken.slice(-1) },
  ];
}

/** Lays out each view only once, in a Worker, so that typing goes on meanwhile. */
export class LayoutCache {
  readonly #elk = new Elk({ workerFactory: () => startWorker('layout-worker') });
  readonly #made = new Map<string, Promise<Layout>>();

  /** The first view that fits the room, or else the last. A small chart is always drawn whole, so that it keeps still. */
  async firstThatFits(chart: Chart, views: readonly View[], room: Size): Promise<Layout> {
    for (const [at, view] of views.entries()) {
      const diagram = diagramOf(chart, view);
      const isLast = at === views.length - 1;
      const labels = [
        ...diagram.states.flatMap(({ rows }) => rows),
        ...diagram.arrows.flatMap((arrow) => arrow.labels),
      ];
      if (!isLast && diagram.states.length + labels.length > MOST_THAT_FIT) continue;
      const key = JSON.stringify([diagram, room]);
      const layout = this.#made.get(key) ?? layOut(diagram, this.#elk, room);
      this.#made.set(key, layout);
      if (at === 0 || isLast || excessOf(await layout, room) <= 1) return layout;
    }
    throw new Error('There is no view to draw.');
  }
}
