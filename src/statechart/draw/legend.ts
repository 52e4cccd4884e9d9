import type { ElkPoint } from 'elkjs';
import type { Layout } from './layout.js';
import { tag } from './markup.js';
import {
  arrowHead,
  bullseye,
  closedMark,
  DASHED,
  dot,
  forkBar,
  historyMark,
  horizontal,
  line,
  text,
  vertical,
} from './shapes.js';
import { widthOf } from './text.js';

interface LegendEntry {
  readonly meaning: string;
  draw?(centre: ElkPoint): string;
  isIn(layout: Layout): boolean;
}

function arrow({ x, y }: ElkPoint): string {
  const points = horizontal(y, x - 14, x + 16);
  return line(points) + arrowHead(points);
}

function fork({ x, y }: ElkPoint): string {
  const lines = [horizontal(y, x - 14, x), horizontal(y - 7, x, x + 16), horizontal(y + 7, x, x + 16)];
  return (
    lines.map((points) => line(points)).join('') + forkBar({ x: x - 2, y: y - 13, width: 5, height: 26 })
  );
}

const hasActivity = ({ states }: Layout, start: string): boolean =>
  states.some(({ activities }) => activities.some((row) => row.startsWith(start)));

const labelsIn = ({ states, arrows }: Layout): string[] =>
  [...states, ...arrows].flatMap(({ blocks }) => blocks.map(({ cause }) => cause));

const ENTRIES: readonly LegendEntry[] = [
  { meaning: 'start', draw: dot, isIn: ({ dots }) => dots.length > 0 },
  { meaning: 'end', draw: bullseye, isIn: ({ states }) => states.some(({ type }) => type === 'final') },
  { meaning: 'EVENT [guard] / action', draw: arrow, isIn: (layout) => labelsIn(layout).length > 0 },
  {
    meaning: 'enters all at once',
    draw: fork,
    isIn: ({ states }) => states.some(({ type }) => type === 'fork'),
  },
  {
    meaning: 'has states inside',
    draw: closedMark,
    isIn: ({ states }) => states.some(({ isClosed }) => isClosed),
  },
  {
    meaning: 'regions, active at once',
    draw: ({ x, y }) => line(vertical(x, y - 12, y + 12), DASHED),
    isIn: ({ states }) => states.some(({ isRegion }) => isRegion),
  },
  {
    meaning: 'back to the child that was left',
    draw: (centre) => historyMark(centre, false),
    isIn: ({ states }) => states.some(({ history }) => history === 'shallow'),
  },
  {
    meaning: 'back to the very state that was left',
    draw: (centre) => historyMark(centre, true),
    isIn: ({ states }) => states.some(({ history }) => history === 'deep'),
  },
  {
    meaning: 'A transition with no event is taken at once.',
    isIn: (layout) => labelsIn(layout).some((cause) => /^(\d+\. )?(\[|$)/.test(cause)),
  },
  {
    meaning: 'Numbers give the order in which branches are tried.',
    isIn: (layout) => labelsIn(layout).some((cause) => /^\d+\. /.test(cause)),
  },
  {
    meaning: 'A transition written inside a state does not leave it.',
    isIn: ({ states }) => states.some(({ rows }) => rows.length > 0),
  },
  {
    meaning: 'After do / stands an actor that runs meanwhile.',
    isIn: (layout) => hasActivity(layout, 'do /'),
  },
  { meaning: 'Tags hold while their state is active.', isIn: (layout) => hasActivity(layout, 'tags:') },
];

const SCALE = 0.8;
const ROW = 36;

/** Draws a legend of the symbols in a layout, or else of all symbols, in rows of at most `width`. */
export function legendOf(width: number, layout?: Layout): { markup: string; height: number } {
  let x = 0;
  let y = ROW / 2;
  const parts = ENTRIES.filter(({ isIn }) => !layout || isIn(layout)).map(({ meaning, draw }) => {
    const sign = draw ? 42 : 0;
    if (x > 0 && x + sign + widthOf(meaning) > width / SCALE) [x, y] = [0, y + ROW];
    const left = x;
    x += sign + widthOf(meaning) + 32;
    return (draw?.({ x: left + 17, y }) ?? '') + text(meaning, { x: left + sign, y });
  });
  return {
    markup: tag('g', { class: 'legend', transform: `scale(${SCALE})` }, ...parts),
    height: (y + ROW / 2) * SCALE,
  };
}
