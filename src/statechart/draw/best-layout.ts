import type { ELK } from 'elkjs';
import { arrowLengthOf, crowdingOf } from './crowding.js';
import type { Diagram } from './diagram.js';
import { type Layout, type LayoutStyle, place } from './layout.js';
import type { Size } from './sizes.js';
import { linesOf } from './text.js';

const NARROW = 150;
const WIDE = 330;

/** A diagram with more states and arrows than this is only tried in its two directions. */
const MOST_IF_SMALL = 50;

/** A tight layout takes up to 4 times as long as a loose one at this crowding, and 15 times at 2,000. */
const MOST_CROWDING = 450;

/** With more crowding or more states than this, a diagram gets one quick layout. */
const QUICK_ABOVE = { crowding: 2500, states: 100 };

/** At each of these, a layout takes about ten seconds. */
const LIMITS = { states: 1000, arrows: 2000, arrowLength: 30_000 };

/** A drawing that is too large by less than this factor may fit with another random seed. */
const NEAR_MISS = 1.1;

/** No one style suits every machine. Returns the styles that can give different results for this diagram. */
function stylesFor({ states, arrows, focus }: Diagram, mayTighten: boolean): LayoutStyle[] {
  const down = { direction: 'DOWN', labelWidth: NARROW, isFocusFirst: false, isTight: false } as const;
  const right = { ...down, direction: 'RIGHT' } as const;
  // Down usually wins, so making it tight from the start saves one layout.
  if (states.length + arrows.length > MOST_IF_SMALL) return [{ ...down, isTight: mayTighten }, right];
  const styles: LayoutStyle[] = [down, right];
  const isFocusFirst = focus.length > 0;
  const labels = arrows.flatMap((arrow) => arrow.labels);
  if (isFocusFirst) styles.push({ ...down, isFocusFirst });
  if (labels.some((label) => linesOf(label, NARROW).length > linesOf(label, WIDE).length))
    styles.push({ ...down, labelWidth: WIDE, isFocusFirst });
  return styles;
}

/** A diagram that is past a limit, and has not been laid out. */
export class TooLarge extends Error {}

function checkSize(diagram: Diagram): void {
  const refuse = (what: string, size: number, most: number): void => {
    const [has, limit] = [size, most].map((number) => number.toLocaleString('en'));
    if (size > most)
      throw new TooLarge(
        `This is too large to draw: ${what.replace('#', `${has}`)}, and the limit is ${limit}.`,
      );
  };
  refuse('it has # states', diagram.states.length - 1, LIMITS.states);
  refuse('it has # arrows', diagram.arrows.length, LIMITS.arrows);
  refuse('its arrows would pass # rows of states in all', arrowLengthOf(diagram), LIMITS.arrowLength);
}

/** How much the drawing must shrink to fit. */
export const excessOf = (layout: Size, room: Size): number =>
  Math.max(layout.width / room.width, layout.height / room.height);

interface LayoutAttempt {
  readonly layout: Layout;
  readonly style: LayoutStyle;
}

/** Scores a layout, mainly by how much it must shrink and then by its bends. Lower is better. */
function costOf({ layout, style: { isFocusFirst, isTight } }: LayoutAttempt, room: Size): number {
  const { arrows } = layout;
  const bends = arrows.reduce((sum, { points }) => sum + points.length - 2, 0) / (arrows.length || 1);
  const excess = excessOf(layout, room);
  // The machine's own order is easier to follow, and a tight layout is better balanced.
  return excess + (excess > 1 ? 0.6 : 0) + bends / 12 + (isFocusFirst ? 0.25 : 0) + (isTight ? 0 : 0.1);
}

/**
 * Lays out a diagram with ELK: finds the best style for a space of that size, and then tightens it.
 * The work is limited by the diagram's size and not by time, so the result is always the same.
 */
export async function layOut(
  diagram: Diagram,
  elk: ELK,
  room: Size,
  onAttempt?: (count: number) => void,
): Promise<Layout> {
  checkSize(diagram);
  const attempts: LayoutAttempt[] = [];
  let failure: unknown;
  const attempt = async (style: LayoutStyle): Promise<void> => {
    onAttempt?.(attempts.length + 1);
    try {
      attempts.push({ layout: await place(diagram, elk, style), style });
    } catch (error) {
      // ELK throws on some nestings in one style, and not in the next.
      failure = error;
    }
  };
  const least = (measure: (one: LayoutAttempt) => number): LayoutAttempt =>
    attempts.reduce((best, one) => (measure(one) < measure(best) ? one : best));
  const best = (): LayoutAttempt => least((one) => costOf(one, room));

  const crowding = crowdingOf(diagram);
  const isQuick = crowding > QUICK_ABOVE.crowding || diagram.states.length > QUICK_ABOVE.states;
  const mayTighten = !isQuick && crowding <= MOST_CROWDING;
  for (const style of stylesFor(diagram, mayTighten))
    if (!isQuick || attempts.length === 0) await attempt({ ...style, isQuick });
  if (attempts.length === 0) throw new Error(`The chart could not be laid out: ${failure}`);
  // The smallest layout may be slightly too large, and fit once it is tightened.
  const smallest = least(({ layout }) => excessOf(layout, room));
  const finalists = new Set(excessOf(best().layout, room) > 1 ? [best(), smallest] : [best()]);
  for (const { style } of finalists)
    if (mayTighten && !style.isTight) await attempt({ ...style, isTight: true });
  const excess = excessOf(best().layout, room);
  if (mayTighten && excess > 1 && excess < NEAR_MISS) await attempt({ ...best().style, seed: 2 });
  return best().layout;
}
