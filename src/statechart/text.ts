import stringWidth from 'fast-string-width';

/** Characters that a terminal obeys instead of showing: controls, line separators and direction overrides. */
const CONTROLS = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Makes anyone's text safe to show on one line. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) => (/\s/.test(control) ? ' ' : '\ufffd'));
}

export const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

/** Matches any character but ASCII and our drawing glyphs, which are all one column wide. */
const NOT_PLAIN = /[^ -~·×≈♥★\u2500-\u25a0]/;

export function widthOf(text: string): number {
  return NOT_PLAIN.test(text) ? stringWidth(text) : text.length;
}

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** The width of a column of words. A very long word sticks out, rather than widen the column. */
export const columnWidth = (texts: readonly string[]): number =>
  Math.min(24, Math.max(0, ...texts.map(widthOf)));
