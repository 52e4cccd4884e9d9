import type { ElkPoint } from 'elkjs';
import type { Box } from './layout.js';
import { type Attributes, escapeMarkup, tag } from './markup.js';
import { FONT, nameWidthOf, widthOf } from './text.js';

// Colours are plain attributes, which every renderer reads and the page's style sheet overrides by class.
export const COLOURS = { ink: '#1b2330', paper: '#ffffff', card: '#f4f6fa' };

export const LINE = { fill: 'none', stroke: COLOURS.ink, 'stroke-width': 1.4 };
export const DASHED = { ...LINE, 'stroke-dasharray': '8 6' };

const xy = ({ x, y }: ElkPoint): string => `${Math.round(x * 10) / 10},${Math.round(y * 10) / 10}`;

export const centreOf = ({ x, y, width, height }: Box): ElkPoint => ({ x: x + width / 2, y: y + height / 2 });

/** `y` is the middle of the line. `textLength` is set, so that the text still fits in another font. */
export function text(content: string, { x, y }: ElkPoint, attributes: Attributes = {}): string {
  const shown = content.trimStart();
  const start = x + widthOf(content) - widthOf(shown);
  const fit = { textLength: widthOf(shown), lengthAdjust: 'spacingAndGlyphs' };
  return tag('text', { x: start, y: y + FONT.size * 0.35, ...fit, ...attributes }, escapeMarkup(shown));
}

export function nameText(name: string, at: ElkPoint): string {
  return text(name, at, {
    class: 'name',
    'font-size': FONT.name,
    'font-weight': 'bold',
    textLength: nameWidthOf(name),
  });
}

export function line(points: readonly ElkPoint[], attributes: Attributes = LINE): string {
  // The point at a distance from `from` towards `to`, but never past the middle.
  const towards = (from: ElkPoint, to: ElkPoint): ElkPoint => {
    const part = Math.min(0.5, 12 / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
    return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
  };
  const parts = points.map((point, at) => {
    const before = points[at - 1];
    const after = points[at + 1];
    if (!before || !after) return `${before ? 'L' : 'M'}${xy(point)}`;
    return `L${xy(towards(point, before))}Q${xy(point)} ${xy(towards(point, after))}`;
  });
  return tag('path', { class: 'line', d: parts.join(''), ...attributes });
}

export const horizontal = (y: number, ...xs: number[]): ElkPoint[] => xs.map((x) => ({ x, y }));
export const vertical = (x: number, ...ys: number[]): ElkPoint[] => ys.map((y) => ({ x, y }));

export function arrowHead(points: readonly ElkPoint[]): string {
  const tip = points.at(-1);
  const from = points.findLast((point) => tip && Math.hypot(point.x - tip.x, point.y - tip.y) > 1);
  if (!from || !tip) return '';
  const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
  const barb = (turn: number, length: number): ElkPoint => ({
    x: tip.x - length * Math.cos(angle + turn),
    y: tip.y - length * Math.sin(angle + turn),
  });
  return tag('polygon', {
    class: 'solid',
    points: [tip, barb(0.42, 13), barb(0, 9), barb(-0.42, 13)].map(xy).join(' '),
  });
}

export function dot({ x, y }: ElkPoint, r = 8): string {
  return tag('circle', { class: 'solid', cx: x, cy: y, r });
}

export const forkBar = (box: Box): string => tag('rect', { class: 'solid', ...box, rx: 2 });

function ring({ x, y }: ElkPoint): string {
  return tag('circle', { class: 'shape', cx: x, cy: y, r: 15, ...LINE, fill: COLOURS.paper });
}

export const bullseye = (centre: ElkPoint): string => ring(centre) + dot(centre, 9);

export function historyMark(centre: ElkPoint, isDeep: boolean): string {
  const letters = isDeep ? 'H*' : 'H';
  return ring(centre) + text(letters, { x: centre.x - widthOf(letters) / 2, y: centre.y });
}

/** UML's sign for a state whose inside is not drawn: two states and a transition. */
export function closedMark({ x, y }: ElkPoint): string {
  const small = (left: number): string =>
    tag('rect', { class: 'line', x: left, y: y - 4, width: 10, height: 8, rx: 3, ...LINE });
  return small(x - 13) + line(horizontal(y, x - 3, x + 3)) + small(x + 3);
}
