import type { Art } from '../../game/preferences.js';
import { centred, type Line, span } from '../spans.js';

const GALLOWS = [
  ' ┌─────┐  ',
  ' │     │  ',
  ' │     O  ',
  ' │    /|\\ ',
  ' │    / \\ ',
  ' │        ',
  '═╧═══════ ',
];

/** The order in which the cells appear: `.` from the start, letters for the frame, digits for the figure. */
const ORDER = [
  ' fghijkl  ',
  ' e     m  ',
  ' d     1  ',
  ' c    324 ',
  ' b    5 6 ',
  ' a        ',
  '......... ',
];

const FRAME_PARTS = 13;
const FIGURE_PARTS = 6;

/** How many parts are drawn. The last six lives are the figure. Any before them build the frame, at most a quarter each. */
export function progressOf(
  lives: number,
  missed: number,
  frameParts: number,
): { frame: number; figure: number } {
  const frameLives = Math.max(0, lives - FIGURE_PARTS);
  return {
    frame: Math.ceil(frameParts - (frameParts * (frameLives - missed)) / Math.max(4, frameLives)),
    figure: Math.floor((FIGURE_PARTS * (missed - frameLives)) / (lives - frameLives)),
  };
}

function gallows(lives: number, missed: number): Line[] {
  const { frame, figure } = progressOf(lives, missed, FRAME_PARTS);
  const isDrawn = (order: string): boolean =>
    order < 'a' ? order === '.' || Number(order) <= figure : order.charCodeAt(0) - 96 <= frame;
  return GALLOWS.map((row, y) => {
    const order = ORDER[y] ?? '';
    const drawn = row
      .split('')
      .map((glyph, x) => (isDrawn(order.charAt(x)) ? glyph : ' '))
      .join('');
    // The figure is all that stands to the right of the post in its rows.
    return /\d/.test(order)
      ? [span(drawn.slice(0, 2)), span(drawn.slice(2), missed === lives ? 'bad' : 'strong')]
      : [span(drawn)];
  });
}

const BALLOONS_WIDTH = 15;

/** One balloon a life. Past twelve they are drawn small, so that 99 fit. */
function balloons(lives: number, missed: number): Line[] {
  const [whole, popped, gap] = lives <= 12 ? ['( )', ' * ', ' '] : ['o', '.', ''];
  const rows = Math.ceil(lives / (lives <= 12 ? 4 : BALLOONS_WIDTH));
  const perRow = Math.ceil(lives / rows);
  const all = Array.from({ length: lives }, (_, at) =>
    at < missed ? span(popped, 'dim') : span(whole, 'accent'),
  );
  const bunch = Array.from({ length: rows }, (_, row) =>
    all
      .slice(row * perRow, (row + 1) * perRow)
      .flatMap((balloon, at) => (at ? [span(gap), balloon] : [balloon])),
  );
  const holder = missed < lives ? ['\\ | /', '\\O/', '|', '/ \\'] : ['', 'O', '/|\\', '/ \\'];
  return [...bunch, ...holder.map((row) => [span(row)])].map((row) => centred(row, BALLOONS_WIDTH));
}

/** Rows of equal width. With unlimited lives there is no picture. */
export function picture(art: Art, lives: number | null, missed: number): Line[] {
  if (art === 'none' || lives === null) return [];
  return { gallows, balloons }[art](lives, missed);
}
