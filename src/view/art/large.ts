import type { Art } from '../../game/preferences.js';
import { centred, type Line, type Span, type Style, span } from '../spans.js';
import { progressOf } from './small.js';

export type FigureMood = 'calm' | 'worried' | 'freed' | 'lost' | 'resigned';

export const LARGE = { width: 26, height: 14 };

/** In a drawing, E stands for an eye and M for the mouth. */
const FIGURES: Record<FigureMood, { eye: string; mouth: string; style: Style }> = {
  calm: { eye: 'o', mouth: '-', style: 'strong' },
  worried: { eye: 'O', mouth: 'o', style: 'strong' },
  freed: { eye: '^', mouth: 'U', style: 'win' },
  lost: { eye: 'x', mouth: '~', style: 'bad' },
  resigned: { eye: '-', mouth: '_', style: 'dim' },
};

const rowsOf = (drawing: string): string[] => drawing.split('\n').slice(1);

const GALLOWS = rowsOf(String.raw`
        ~(o>
   ┏━━━━━┷┷━━━━━┓
   ┃ ╱          │
   ┃╱         .-"-.
   ┃         ( E E )
   ┃          \ M /
   ┃        .--)=(--.
   ┃       / |  :  | \
   ┃      (_)|  :  |(_)
   ┃         |__:__|
   ┃          || ||
   ┃         (_| |_)
   ┃
 ━━┻━━━━━━━━━━━━━━━━━━━━━`);

const FREED = rowsOf(String.raw`
   *    ~(o>      +    *
   ┏━━━━━┷┷━━━━━┓   *
   ┃ ╱   +      │      +
   ┃╱        *
   ┃  *       .-"-.    *
   ┃     (_) ( E E ) (_)
   ┃      \\  \ M /  //
   ┃ +     '---) (---'
   ┃         |  :  |   +
   ┃    *    |  :  |
   ┃         |__:__|  *
   ┃          || ||
   ┃         (_| |_)
 ━━┻━━━━━━━━━━━━━━━━━━━━━`);

const FLYING = rowsOf(String.raw`
         \ \ | / /
    .-"-.  \\|//
   ( E E )  (_)
    \ M /  //
   .-) (--'
  (_)|_:_|
     _/ \_
 ≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈`);

const SPLASH = rowsOf(String.raw`


     '               '
   .   '   .-"-.   '   .
     (_)  ( E E )  (_)
      \\   \ M /   //
 ≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈≈
   ≈≈≈    ≈≈≈≈≈    ≈≈≈`);

/** Gives each glyph its style, or null to leave it out. */
function painted(
  rows: readonly string[],
  mood: FigureMood,
  styleAt: (x: number, y: number, glyph: string) => Style | null,
): Line[] {
  const { eye, mouth } = FIGURES[mood];
  return rows.map((row, y) => {
    const line: Span[] = [];
    let text = '';
    let style: Style = 'plain';
    const glyphs = row.replaceAll('E', eye).replace('M', mouth).padEnd(LARGE.width);
    for (let x = 0; x < glyphs.length; x++) {
      const wanted = glyphs[x] === ' ' ? null : styleAt(x, y, glyphs.charAt(x));
      if (wanted !== null && wanted !== style) {
        line.push({ text, style });
        [text, style] = ['', wanted];
      }
      text += wanted === null ? ' ' : glyphs[x];
    }
    return [...line, { text, style }];
  });
}

const POST = 3;
const ROPE = 16;
const GROUND = 13;
const FRAME_PARTS = 27;

/** The frame is built up the post, along the beam and down the rope, and then the crow lands. */
function framePartAt(x: number, y: number): number | null {
  if (y === GROUND) return 0;
  if (x === POST && y > 0) return GROUND - y;
  if (y === 1) return GROUND + x - POST - 1;
  if (y === 0) return FRAME_PARTS;
  return y === 2 && x === ROPE ? FRAME_PARTS - 1 : x < POST + 3 ? GROUND + 2 : null;
}

/** The head, the body, each arm and each leg. */
function figurePartAt(x: number, y: number): number {
  if (y < 6) return 1;
  if (y > 9) return x < ROPE ? 5 : 6;
  return Math.abs(x - ROPE) <= 3 ? 2 : x < ROPE ? 3 : 4;
}

function gallows(lives: number, missed: number, mood: FigureMood): Line[] {
  const { frame, figure } = progressOf(lives, missed, FRAME_PARTS);
  // What is still to be built shows as a dotted outline.
  const outlined = GALLOWS.map((row, y) =>
    row.replace(/\S/g, (glyph, x) => (y > 0 && (framePartAt(x, y) ?? 0) > frame ? '·' : glyph)),
  );
  return painted(mood === 'freed' ? FREED : outlined, mood, (x, y, glyph) => {
    if ('*+'.includes(glyph)) return glyph === '*' ? 'warm' : 'accent';
    if (glyph === '·') return 'dim';
    const part = framePartAt(x, y);
    if (part !== null) return mood === 'freed' || part <= frame ? (y === 0 ? 'dim' : 'warm') : null;
    return mood === 'freed' || figurePartAt(x, y) <= figure ? FIGURES[mood].style : null;
  });
}

const BUNCH_ROWS = 6;
const BALLOON_STYLES: readonly Style[] = ['bad', 'warm', 'accent', 'good'];

/** The more lives, the smaller the balloons, so that 99 fit. */
const BALLOONS = [
  { perRow: 4, whole: [' .-. ', '(   )', " 'v' "], popped: ['     ', '  *  ', '     '] },
  { perRow: 6, whole: ['( )'], popped: [' * '] },
  { perRow: 24, whole: ['o'], popped: ['.'] },
];

function balloons(lives: number, missed: number, mood: FigureMood): Line[] {
  const {
    perRow = 1,
    whole = [],
    popped = [],
  } = BALLOONS.find((size) => Math.ceil(lives / size.perRow) * size.whole.length <= BUNCH_ROWS) ?? {};
  const inRow = Math.ceil(lives / Math.ceil(lives / perRow));
  const gap = perRow < 10 ? ' ' : '';
  const bunch: Line[] = [];
  for (let first = 0; first < lives; first += inRow) {
    const numbers = Array.from({ length: Math.min(inRow, lives - first) }, (_, at) => first + at);
    for (const [y, part] of whole.entries()) {
      const drawn = numbers.map((at) =>
        at < missed
          ? span(gap + popped[y], 'dim')
          : span(gap + part, BALLOON_STYLES[at % BALLOON_STYLES.length]),
      );
      bunch.push(centred(drawn, LARGE.width));
    }
  }
  const sky = painted(Array(BUNCH_ROWS - bunch.length).fill(''), mood, () => null);
  // The figure only gets wet.
  const face = mood === 'lost' ? 'calm' : mood;
  const below = painted(mood === 'lost' ? SPLASH : FLYING, face, (_x, _y, glyph) =>
    glyph === '≈' ? 'accent' : FIGURES[face].style,
  );
  return [...sky, ...bunch, ...below];
}

/** Rows of `LARGE`'s size. With unlimited lives there is no picture. */
export function largePicture(art: Art, lives: number | null, missed: number, mood: FigureMood): Line[] {
  if (art === 'none' || lives === null) return [];
  return { gallows, balloons }[art](lives, missed, mood);
}
