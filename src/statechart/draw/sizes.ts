import type { TransitionLabel } from './arrows.js';
import { type DrawnState, ROOT } from './diagram.js';
import { FONT, linesOf, nameWidthOf, VERDICT_WIDTH, widthOf } from './text.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A label, broken into lines. */
export interface LabelBlock extends TransitionLabel, Size {
  readonly lines: readonly string[];
}

export const SIZES = { head: 34, pad: 12, dot: 16, circle: 30, mark: 34, gap: 3, bar: 7 };
const ROW_WIDTH = 460;

export function blockOf(label: TransitionLabel, most: number): LabelBlock {
  const lines = linesOf(label, most);
  const width = Math.max(0, ...lines.map((line) => widthOf(line))) + (label.isGuarded ? VERDICT_WIDTH : 0);
  return { ...label, lines, width: lines.length ? width + 8 : 0, height: lines.length * FONT.line };
}

export function stacked(blocks: readonly Size[]): Size {
  return {
    width: Math.max(0, ...blocks.map(({ width }) => width)),
    height: blocks.reduce((sum, { height }) => sum + height + SIZES.gap, 0),
  };
}

/** Whether the state has a toggle beside its name, which opens and closes it. */
export const hasMark = ({ id, type }: DrawnState): boolean =>
  id !== ROOT && (type === 'compound' || type === 'parallel');

export function headOf(state: DrawnState): Size {
  const { name, activities } = state;
  const body = stacked([
    ...activities.map((text) => ({ width: widthOf(text) + 8, height: FONT.line })),
    ...rowsOf(state),
  ]);
  return {
    width:
      Math.max(nameWidthOf(name) + 8 + (hasMark(state) ? SIZES.mark : 0), body.width) + 2 * (SIZES.pad - 4),
    height: SIZES.head + (body.height && body.height + 8),
  };
}

export const rowsOf = ({ rows }: DrawnState): LabelBlock[] => rows.map((row) => blockOf(row, ROW_WIDTH));
