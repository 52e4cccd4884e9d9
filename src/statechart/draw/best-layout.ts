import type { ELK } from 'elkjs';
import type { Diagram } from './diagram.js';
import { type Layout, type LayoutStyle, place } from './layout.js';
import type { Size } from './sizes.js';

/** No one style suits every machine. The likeliest are first. */
const STYLES: readonly LayoutStyle[] = [1, 2].flatMap((seed) =>
  ['NETWORK_SIMPLEX', 'BRANDES_KOEPF'].flatMap((placement): LayoutStyle[] => [
    { direction: 'DOWN', placement, labelWidth: 150, seed, isFocusFirst: false },
    { direction: 'DOWN', placement, labelWidth: 150, seed, isFocusFirst: true },
    { direction: 'RIGHT', placement, labelWidth: 150, seed, isFocusFirst: false },
    { direction: 'DOWN', placement, labelWidth: 330, seed, isFocusFirst: true },
  ]),
);

/** How many arrows to lay out in all, so that a large chart gets fewer tries. */
const EFFORT = 200;

/** How much the drawing must shrink to fit. */
export const excessOf = (layout: Size, room: Size): number =>
  Math.max(layout.width / room.width, layout.height / room.height);

/** Lower is better: first how small it would be, then how far its arrows wander. */
function costOf(layout: Layout, room: Size): number {
  const { arrows } = layout;
  const bends = arrows.reduce((sum, { points }) => sum + points.length - 2, 0) / (arrows.length || 1);
  const excess = excessOf(layout, room);
  return excess + (excess > 1 ? 0.6 : 0) + bends / 12;
}

/** Places a diagram with ELK, keeping the best of several tries for a space of that size. */
export async function layOut(diagram: Diagram, elk: ELK, room: Size, effort = EFFORT): Promise<Layout> {
  let best: { layout: Layout; cost: number } | undefined;
  let spent = 0;
  let failure: unknown;
  for (const style of STYLES.filter(
    ({ isFocusFirst, labelWidth }) => !isFocusFirst || diagram.focus.length > 0 || labelWidth > 150,
  )) {
    // One that nearly fits is worth more tries, and one that is far too large fewer.
    const excess = best ? excessOf(best.layout, room) : 0;
    if (best && spent > effort * (excess > 1.5 ? 0.6 : excess > 1 ? 2 : 1)) break;
    spent += diagram.arrows.length + diagram.states.length;
    try {
      const layout = await place(diagram, elk, style);
      // The machine's own order is easier to follow.
      const cost = costOf(layout, room) + (style.isFocusFirst && diagram.focus.length > 0 ? 0.25 : 0);
      if (cost < (best?.cost ?? Number.POSITIVE_INFINITY)) best = { layout, cost };
    } catch (error) {
      // ELK throws on some nestings in one style, and not in the next.
      failure = error;
    }
  }
  if (!best) throw new Error(`The chart could not be laid out: ${failure}`);
  return best.layout;
}
