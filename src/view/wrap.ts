import { wrapAnsi } from 'fast-wrap-ansi';
import { widthOf } from '../statechart/text.js';
import { type Line, span, textOf } from './spans.js';

function slice(line: Line, from: number, to = Number.POSITIVE_INFINITY): Line {
  let offset = 0;
  return line.flatMap((whole) => {
    const { text } = whole;
    const part = text.slice(Math.max(0, from - offset), Math.max(0, to - offset));
    offset += text.length;
    return part ? [{ ...whole, text: part }] : [];
  });
}

export function truncate(line: Line, width: number): Line {
  const text = textOf(line);
  if (widthOf(text) <= width) return line;
  const options = { hard: true, wordWrap: false, trim: false };
  const [head = ''] = wrapAnsi(text.slice(0, width * 10), Math.max(1, width - 3), options).split('\n', 1);
  return [...slice(line, 0, head.length), span('...', 'dim')];
}

/** The library's time is quadratic in the length of a word, so it is given no more than this at once. */
const STRETCH = /.{1,1000}(?: |$)|.{1,1000}/gsu;

/** Wraps at spaces. A line with wide gaps, as between a mask's words, wraps at those. */
export function wrap(line: Line, width: number): Line[] {
  const text = textOf(line);
  if (widthOf(text) <= width) return [line];
  const glued = text.includes('   ') ? text.replace(/(?<! ) (?! )/g, '\u00a0') : text;
  const rows = (glued.match(STRETCH) ?? []).flatMap((stretch) =>
    wrapAnsi(stretch, Math.max(1, width), { hard: true }).split('\n'),
  );
  let end = 0;
  return rows.map((row) => {
    let start = end;
    while (/\s/.test(text.charAt(start))) start++;
    end = start + row.trim().length;
    return slice(line, start, end);
  });
}
