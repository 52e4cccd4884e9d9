import type { ElkPoint } from 'elkjs';
import { holdsOnlyRegions } from './diagram.js';
import type { Box, Layout, PlacedArrow, PlacedState } from './layout.js';
import { legendOf } from './legend.js';
import { escapeMarkup, tag } from './markup.js';
import {
  arrowHead,
  bullseye,
  COLOURS,
  centreOf,
  closedMark,
  DASHED,
  dot,
  forkBar,
  historyMark,
  horizontal,
  LINE,
  line,
  nameText,
  text,
  vertical,
} from './shapes.js';
import { hasMark, type LabelBlock, SIZES, type Size, stacked } from './sizes.js';
import { FONT, nameWidthOf, VERDICT_WIDTH, widthOf } from './text.js';

const title = (content: string): string => (content ? tag('title', {}, escapeMarkup(content)) : '');

const rule = ({ x, width }: Box, y: number, thickness: number, inset = 0): string =>
  line(horizontal(y, x + inset, x + width - inset), { ...LINE, class: 'rule', 'stroke-width': thickness });

/** Draws labels one below another. Each is a group of its own, so that the page can highlight it. */
function drawBlocks(blocks: readonly LabelBlock[], { x, y }: ElkPoint, fill: string, centredIn = 0): string {
  let top = y;
  const groups = blocks.map((block) => {
    const { id, lines, width, height, isGuarded } = block;
    const box = { x: x + Math.max(0, centredIn - width) / 2, y: top, width, height };
    top += height + SIZES.gap;
    const rows = lines.map((row, at) => text(row, { x: box.x + 4, y: box.y + FONT.line * (at + 0.5) }));
    const guardRow = Math.max(
      0,
      lines.findIndex((row) => row.includes('[')),
    );
    const verdict = {
      class: 'verdict',
      x: box.x + Math.min(width - VERDICT_WIDTH, widthOf(lines[guardRow] ?? '') + 8),
      y: box.y + FONT.line * guardRow + 17,
    };
    return tag(
      'g',
      { class: 'label', 'data-id': id },
      tag('rect', { ...box, rx: 4, fill }),
      ...rows,
      isGuarded ? tag('text', verdict) : '',
    );
  });
  return groups.join('');
}

/** A fork is one group with its bar and its branches, so that the page highlights them together. */
function drawArrow(arrow: PlacedArrow, { states, arrows }: Layout): string {
  const { source, target, labels, labelBox, blocks } = arrow;
  const fork = states.find(({ id, type }) => id === target && type === 'fork');
  const branches = arrows.filter((one) => one.source === fork?.id);
  const routes = [arrow, ...branches].map(({ points }) => points).filter(({ length }) => length > 0);
  const rules = blocks
    .slice(1)
    .map((_, at) =>
      rule(labelBox, labelBox.y + stacked(blocks.slice(0, at + 1)).height - SIZES.gap / 2, 0.4, 4),
    );
  const data = {
    'data-ids': JSON.stringify(labels.map(({ id }) => id)),
    'data-source': source,
    'data-target': branches[0]?.target ?? target,
  };
  return tag(
    'g',
    labels.length > 0 ? { class: 'arrow', ...data } : { class: 'default' },
    // These lines are wide and invisible, so that the arrow is easy to click.
    ...(labels.length > 0 ? routes : []).map((points) =>
      line(points, { class: 'reach', fill: 'none', 'stroke-width': 10 }),
    ),
    ...routes.map((points) => line(points) + arrowHead(points)),
    fork ? forkBar(fork.box) : '',
    blocks.length > 1 ? tag('rect', { class: 'paper', ...labelBox, fill: COLOURS.paper }) : '',
    drawBlocks(
      blocks,
      labelBox,
      COLOURS.paper,
      blocks.every(({ lines }) => lines.length < 2) ? labelBox.width : 0,
    ),
    ...rules,
  );
}

/** The dashed lines between regions. Null unless they fill their state in one row and no arrow joins them. */
function regionLines({ box, head, id }: PlacedState, { states, arrows }: Layout): string | null {
  const regions = states.filter(({ frame, isRegion }) => frame === id && isRegion);
  const ends = arrows.flatMap(({ source, target, isFromDot }) => (isFromDot ? [] : [source, target]));
  if (!holdsOnlyRegions({ states }, id) || regions.some((region) => ends.includes(region.id))) return null;
  for (const [axis, size] of [
    ['x', 'width'],
    ['y', 'height'],
  ] as const) {
    const boxes = regions.map((region) => region.box).sort((a, b) => a[axis] - b[axis]);
    const gaps = boxes
      .slice(1)
      .map((next, at) => [(boxes[at]?.[axis] ?? 0) + (boxes[at]?.[size] ?? 0), next[axis]] as const);
    if (gaps.some(([end, start]) => start < end)) continue;
    const divider = (at: number): ElkPoint[] =>
      axis === 'x'
        ? vertical(at, box.y + head.height, box.y + box.height)
        : horizontal(at, box.x, box.x + box.width);
    return gaps.map(([end, start]) => line(divider((end + start) / 2), DASHED)).join('');
  }
  return null;
}

function outlineOf(state: PlacedState, layout: Layout): string {
  const { box, type, isFrame, isRegion, head, activities, blocks } = state;
  if (type === 'final') return bullseye(centreOf(box));
  if (type === 'history') return historyMark(centreOf(box), state.history === 'deep');
  const parent = layout.states.find(({ id }) => id === state.frame);
  const isBare = isRegion && parent && regionLines(parent, layout) !== null;
  const look = {
    ...(isRegion ? DASHED : LINE),
    fill: isFrame || isRegion ? COLOURS.paper : COLOURS.card,
    ...(isBare && { stroke: 'none', fill: 'none' }),
  };
  const hasBody = activities.length + blocks.length > 0;
  return [
    tag('rect', { class: isBare ? 'bare' : 'shape', ...box, rx: 12, ...look }),
    isRegion || !(hasBody || isFrame) ? '' : rule(box, box.y + SIZES.head, 0.7),
    isFrame && hasBody && !isRegion ? rule(box, box.y + head.height, 0.7) : '',
    type === 'parallel' && isFrame ? (regionLines(state, layout) ?? '') : '',
  ].join('');
}

function drawState(state: PlacedState, layout: Layout): string {
  const { id, name, type, description, head, isFrame, isClosed, activities, blocks } = state;
  const hasBody = activities.length + blocks.length > 0;
  const spare = head.width - nameWidthOf(name) - (hasMark(state) ? SIZES.mark : 0);
  const at = {
    x: head.x + (type === 'final' ? 4 : isFrame ? SIZES.pad : spare / 2),
    y: head.y + (hasBody || isFrame ? SIZES.head : head.height) / 2,
  };
  const left = type === 'final' ? head.x : head.x + SIZES.pad - 4;
  const rowTop = (row: number): number => head.y + SIZES.head + 5 + row * (FONT.line + SIZES.gap);
  const mark = { x: at.x + nameWidthOf(name) + SIZES.mark / 2 + 4, y: at.y };
  const kind = ['state', type, isFrame && 'frame', isClosed && 'closed'].filter(Boolean).join(' ');
  return [
    tag(
      'g',
      { class: kind, 'data-state': id },
      title(description),
      outlineOf(state, layout),
      type === 'history' ? '' : nameText(name, at),
      ...activities.map((row, index) => text(row, { x: left + 4, y: rowTop(index) + FONT.line / 2 })),
    ),
    hasMark(state)
      ? tag(
          'g',
          { class: 'toggle', 'data-toggle': id, 'data-closed': String(isClosed) },
          tag('rect', { x: mark.x - 16, y: mark.y - 14, width: 32, height: 28, rx: 6, fill: 'none' }),
          isClosed
            ? closedMark(mark)
            : line(horizontal(mark.y, mark.x - 7, mark.x + 7), { class: 'line', fill: 'none' }),
        )
      : '',
    drawBlocks(blocks, { x: left, y: rowTop(activities.length) }, 'none'),
  ].join('');
}

export function svgOf({ width, height }: Size, name: string, ...content: string[]): string {
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  const font = { 'font-family': FONT.family, 'font-size': FONT.size, fill: COLOURS.ink };
  return tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      class: 'chart',
      ...size,
      viewBox: `0 0 ${size.width} ${size.height}`,
      ...font,
    },
    [title(name), tag('rect', { class: 'paper', ...size, fill: COLOURS.paper }), ...content].join('\n'),
  );
}

export function toSvg(layout: Layout, hasLegend = true): string {
  const { width, height, states, arrows, dots } = layout;
  const forks = states.flatMap(({ id, type }) => (type === 'fork' ? id : []));
  const drawing = [
    ...states
      .slice(layout.isFramed ? 0 : 1)
      .filter(({ id }) => !forks.includes(id))
      .map((state) => drawState(state, layout)),
    ...arrows.filter(({ source }) => !forks.includes(source)).map((arrow) => drawArrow(arrow, layout)),
    ...dots.map((box) => dot(centreOf(box))),
  ];
  if (!hasLegend) return svgOf(layout, '', ...drawing);
  const wide = Math.max(width, 300);
  const legend = legendOf(wide - 16, layout);
  return svgOf(
    { width: wide, height: height + legend.height + 10 },
    `The statechart of ${states[0]?.name}`,
    ...drawing,
    tag('g', { transform: `translate(8 ${Math.ceil(height) + 6})` }, legend.markup),
  );
}
