import type { ElkPoint } from 'elkjs';
import type { GraphEdge } from './graph.js';
import { type Box, type Layout, METRICS, type PlacedEdge, type PlacedState } from './layout.js';
import { escapeMarkup } from './markup.js';

/** Each colour falls back to its own value, so the file stands alone and the page can theme it. */
const STYLE = `
.chart { font-family: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; font-size: ${METRICS.label}px }
.chart text { fill: var(--ink, #1b2330); dominant-baseline: central }
.chart .paper, .chart .edge rect { fill: var(--paper, #fff) }
.chart .name { font-size: ${METRICS.name}px; font-weight: 700 }
.chart .state rect { fill: var(--card, #eef2f8); stroke: var(--line, #5b6678); stroke-width: 1.5 }
.chart .state.open rect { fill: none }
.chart .state.moving rect, .chart .state.anywhere rect { fill: var(--paper, #fff); stroke-dasharray: 5 3 }
.chart .state.anywhere rect { stroke-dasharray: 1.5 3.5 }
.chart .state .inner { fill: none }
.chart .state circle, .chart .edge polygon { fill: var(--line, #5b6678) }
.chart .edge path { fill: none; stroke: var(--line, #5b6678); stroke-width: 1.5 }
.chart .edge.row rect { fill: transparent }`;

const round = (value: number): number => Math.round(value * 10) / 10;
const xy = ({ x, y }: ElkPoint): string => `${round(x)},${round(y)}`;

function tag(name: string, attributes: Record<string, string | number>, ...content: string[]): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? round(value) : escapeMarkup(value)}"`,
  );
  return `<${name}${pairs.join('')}>${content.join('')}</${name}>`;
}

const text = (content: string, attributes: Record<string, string | number>): string =>
  tag('text', attributes, escapeMarkup(content));
const title = (content: string): string => tag('title', {}, escapeMarkup(content));

/** The point at a distance from `from` towards `to`, but never past the middle. */
function towards(from: ElkPoint, to: ElkPoint, distance: number): ElkPoint {
  const part = Math.min(0.5, distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1));
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

function roundedPath(points: readonly ElkPoint[]): string {
  const parts = points.map((point, at) => {
    const [before, after] = [points[at - 1], points[at + 1]];
    if (!before || !after) return `${before ? 'L' : 'M'}${xy(point)}`;
    return `L${xy(towards(point, before, 8))}Q${xy(point)} ${xy(towards(point, after, 8))}`;
  });
  return parts.join('');
}

function arrowHead(points: readonly ElkPoint[]): string {
  const [from, tip] = points.slice(-2);
  if (!from || !tip) return '';
  const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
  const barb = (turn: number): ElkPoint => ({
    x: tip.x - 10 * Math.cos(angle + turn),
    y: tip.y - 10 * Math.sin(angle + turn),
  });
  return tag('polygon', { points: [tip, barb(0.45), barb(-0.45)].map(xy).join(' ') });
}

function edgeGroup(
  { ids, source, target, labels, description }: GraphEdge,
  kind: string,
  ...content: string[]
): string {
  const data = {
    'data-ids': ids.join(' '),
    'data-source': source,
    'data-target': target ?? '',
    'data-name': labels.join(', '),
  };
  return tag('g', { class: kind, ...data }, title(description), ...content);
}

function drawEdge(edge: PlacedEdge): string {
  const { points, labelBox, lines } = edge;
  const label = lines.map((line, at) =>
    text(line, {
      x: labelBox.x + labelBox.width / 2,
      y: labelBox.y + 2 + METRICS.line * (at + 0.5),
      'text-anchor': 'middle',
    }),
  );
  return edgeGroup(
    edge,
    'edge',
    tag('path', { d: roundedPath(points) }),
    arrowHead(points),
    tag('rect', { ...labelBox, rx: 5 }),
    ...label,
  );
}

function inset({ x, y, width, height }: Box, by: number): Record<string, number> {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

function drawState({ id, name, kind, description, box, hasChildren, isInitial, rows }: PlacedState): string {
  const y = box.y + METRICS.head / 2;
  const isCentred = !hasChildren && rows.length === 0;
  const nameWidth = name.length * METRICS.name * METRICS.advance;
  const x =
    (isCentred ? box.x + (box.width - nameWidth) / 2 : box.x + METRICS.pad) +
    (isInitial ? (isCentred ? 7 : 14) : 0);
  const state = tag(
    'g',
    { class: `state ${kind}${hasChildren ? ' open' : ''}`, 'data-state': id, 'data-name': id },
    title(description),
    tag('rect', { ...box, rx: 10 }),
    kind === 'final' ? tag('rect', { ...inset(box, 4), rx: 7, class: 'inner' }) : '',
    isInitial ? tag('circle', { cx: x - 10, cy: y, r: 4.5 }) : '',
    text(name, { x, y, class: 'name' }),
  );
  const listed = rows.map((row, at) => {
    const top = box.y + METRICS.head + at * METRICS.row;
    const backing = tag('rect', { x: box.x + 6, y: top, width: box.width - 12, height: METRICS.row, rx: 5 });
    return edgeGroup(
      row,
      'edge row',
      backing,
      text(row.labels.join(', '), { x: box.x + METRICS.pad, y: top + METRICS.row / 2 }),
    );
  });
  return [state, ...listed].join('\n');
}

export function toSvg({ width, height, states, edges }: Layout): string {
  return tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      class: 'chart',
      viewBox: `0 0 ${round(width)} ${round(height)}`,
      'aria-label': 'The statechart',
    },
    [
      tag('style', {}, STYLE),
      tag('rect', { class: 'paper', width, height }),
      ...states.map(drawState),
      ...edges.map(drawEdge),
    ].join('\n'),
  );
}
