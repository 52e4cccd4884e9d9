import stringWidth from 'fast-string-width';
import { graphemes, printable } from '../game/text.js';

export type Style = 'plain' | 'strong' | 'dim' | 'good' | 'bad' | 'accent';

export interface Span {
  readonly text: string;
  readonly style: Style;
}

export type Line = readonly Span[];

/** All text reaches a screen through here, which is what keeps control characters off it. */
export function span(text: string, style: Style = 'plain'): Span {
  return { text: printable(text), style };
}

export function textOf(line: Line): string {
  return line.map((part) => part.text).join('');
}

export function widthOf(text: string): number {
  return /[^ -~\u00b7\u2500-\u257f]/.test(text) ? stringWidth(text) : text.length;
}

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** Splits a line after the last character that fits in `width` columns. */
function cut(line: Line, width: number): [Line, Line] {
  const head: Span[] = [];
  let room = width;
  for (const [index, { text, style }] of line.entries()) {
    let length = 0;
    for (const character of graphemes(text)) {
      room -= widthOf(character);
      // The first character is always taken, so that wrapping ends however narrow the screen.
      if (room < 0 && index + length > 0) break;
      length += character.length;
    }
    head.push({ text: text.slice(0, length), style });
    if (length < text.length) return [head, [{ text: text.slice(length), style }, ...line.slice(index + 1)]];
  }
  return [head, []];
}

function slice(line: Line, from: number, to = Number.POSITIVE_INFINITY): Line {
  let offset = 0;
  return line.flatMap(({ text, style }) => {
    const part = text.slice(Math.max(0, from - offset), Math.max(0, to - offset));
    offset += text.length;
    return part ? [{ text: part, style }] : [];
  });
}

export function truncate(line: Line, width: number): Line {
  return widthOf(textOf(line)) <= width ? line : [...cut(line, width - 3)[0], span('...', 'dim')];
}

/** Wraps at a wide gap if one fits (between a mask's words), else at a space, else anywhere. */
export function wrap(line: Line, width: number): Line[] {
  const text = textOf(line);
  if (widthOf(text) <= width) return [line];
  const fits = textOf(cut(line, width)[0]).length;
  const end = [text.lastIndexOf('   ', fits), text.lastIndexOf(' ', fits), fits].find((at) => at > 0) ?? fits;
  const next = text.length - text.slice(end).trimStart().length;
  return [slice(line, 0, end), ...(next < text.length ? wrap(slice(line, next), width) : [])];
}
