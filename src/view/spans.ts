import { normal, printable } from '../game/text.js';
import { padded, widthOf } from '../statechart/text.js';

export type Style = 'plain' | 'strong' | 'dim' | 'good' | 'win' | 'bad' | 'accent' | 'warm';

export interface Span {
  readonly text: string;
  readonly style: Style;
  /** A mark to draw under the text, on a row of its own. */
  readonly mark?: string;
}

export type Line = readonly Span[];

/** All text reaches a screen through here, which is what keeps control characters off it. */
export function span(text: string, style: Style = 'plain'): Span {
  return { text: printable(normal(text)), style };
}

export function labelled(label: string, value: string, style: Style = 'plain'): Line {
  return [span(`${label}: `, 'dim'), span(value, style)];
}

export function textOf(line: Line): string {
  return line.reduce((text, part) => text + part.text, '');
}

export function centred(line: Line, width: number): Line {
  const spare = Math.max(0, width - widthOf(textOf(line)));
  return [span(' '.repeat(Math.floor(spare / 2))), ...line, span(' '.repeat(Math.ceil(spare / 2)))];
}

/** The row, and under it the row of its marks if it has any. */
export function withMarks(row: Line): Line[] {
  if (!row.some(({ mark }) => mark)) return [row];
  return [
    row,
    row.map(({ text, style, mark = '' }) =>
      span(padded(mark, widthOf(text)), style === 'bad' ? style : 'dim'),
    ),
  ];
}

/** Each ASCII character, and the glyphs of ours that it stands in for. */
const ASCII = {
  '+': '┌┐╭╮╰╯┏┓╔╗╚╝┯┷🟩',
  '-': '─⬛',
  '|': '│┃║',
  '=': '═╧━┻',
  '/': '╱',
  '#': '█■',
  '*': '♥★×',
  '~': '≈',
  '.': '·',
};
const STAND_INS = new Map(
  Object.entries(ASCII).flatMap(([plain, glyphs]) => [...glyphs].map((glyph) => [glyph, plain])),
);

/** Swaps our drawing glyphs for ASCII, for pipes and for terminals without Unicode. */
export function inAscii(line: Line): Line {
  const plain = (glyph: string): string => STAND_INS.get(glyph)?.padEnd(widthOf(glyph)) ?? glyph;
  return line.map((part) => ({
    ...part,
    text: part.text.replace(/(?<=\S) · (?=[^·])/g, ' | ').replace(/[^ -~]/gu, plain),
  }));
}
