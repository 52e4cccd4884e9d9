import type { TransitionLabel } from './arrows.js';

export const FONT = {
  family: 'Helvetica, Arial, "Liberation Sans", sans-serif',
  size: 18,
  name: 20,
  line: 22,
};

/** The widths of the printable ASCII characters in Helvetica, in thousandths of its size. */
const WIDTHS =
  `278 278 355 556 556 889 667 191 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556 556 556
278 278 584 584 584 556 1015 667 667 722 722 667 611 778 722 278 500 667 556 833 722 778 667 778 722 667 611 722 667 944
667 667 611 278 278 278 469 556 333 556 556 500 556 556 278 556 556 222 222 500 222 833 556 556 556 556 333 500 278 556
500 722 500 500 500 334 260 334 584`
    .split(/\s/)
    .map(Number);

/** Measures text without a browser, so that the command and the page draw alike. */
export function widthOf(text: string, size = FONT.size): number {
  const widths = [...text.replace(/\p{M}/gu, '')].map(
    (one) => WIDTHS[one.charCodeAt(0) - 32] ?? (one < '\u2e80' ? 600 : 1000),
  );
  return Math.ceil((widths.reduce((sum, width) => sum + width, 0) * size) / 1000);
}

/** A state's name is in bold, and so a little wider. */
export const nameWidthOf = (name: string): number => widthOf(name, FONT.name * 1.08);

/** Room for the verdict that the page writes after a guard. */
export const VERDICT_WIDTH = 22;

/** Breaks a label that is wider than `most`. A line may start at its guard, its slash or an action. */
export function linesOf({ cause, actions }: TransitionLabel, most: number): string[] {
  const effects = actions.map((name, at) => `${at ? '' : '/ '}${name}${at < actions.length - 1 ? ',' : ''}`);
  const lines: string[] = [];
  for (const part of [...cause.split(/(?<!^\d+\.) (?=\[)| (?=&&|\|\||\(re-enters\))/), ...effects].filter(
    Boolean,
  )) {
    const longer = `${lines.at(-1)} ${part}`;
    if (lines.length > 0 && widthOf(longer) <= most) lines[lines.length - 1] = longer;
    else lines.push(lines.length > 0 ? `  ${part}` : part);
  }
  return lines;
}
