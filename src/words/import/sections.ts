import type { TextLine } from '../lines.js';
import { withoutPadding } from './markup.js';
import { caseOf, share } from './source.js';

/** These head a section even with no blank line above them. */
const COURSE_PART = /^(week|unit|lesson|chapter) \d/i;

/** A spreadsheet saves a blank row as its separators. */
function followsBlankLine(text: string, { start }: TextLine): boolean {
  return /\n[,;\t ]*\n$/.test(text.slice(Math.max(0, start - 200), start).replace(/\r\n?/g, '\n'));
}

/**
 * The names of headings that only their look marks as such, by line number.
 * Two or more must share a look, and each must open a block of entries.
 */
export function sectionHeadings(
  text: string,
  lines: readonly TextLine[],
  isUsual: (line: TextLine) => boolean,
): Map<number, string> {
  const nameOf = (line: TextLine): string => withoutPadding(line.text).trim();
  const isDelimited = share(lines, isUsual) >= 0.5;
  const looks: ((line: TextLine) => boolean)[] = [
    (line) => /^\p{L}+ \d\d?$/u.test(nameOf(line)),
    (line) => caseOf(line.text) === 'upper',
    (line) => isDelimited && caseOf(line.text) !== 'lower' && !isUsual(line),
  ];
  const byNumber = new Map(lines.map((line) => [line.number, line]));
  for (const hasLook of looks) {
    const alike = lines.filter(hasLook);
    const headings = alike.filter((line, at) => {
      const next = byNumber.get(line.number + 1);
      const opens = at === 0 || followsBlankLine(text, line) || COURSE_PART.test(line.text);
      return opens && next !== undefined && !hasLook(next);
    });
    if (headings.length >= Math.max(2, alike.length * 0.6))
      return new Map(headings.map((line) => [line.number, nameOf(line)]));
  }
  return new Map();
}
