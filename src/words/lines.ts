export interface TextLine {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
  /** The offset of its first character in the whole text. */
  readonly start: number;
}

/** Walks the lines that are not blank, whatever their ends, until `visit` returns false. */
export function eachLine(text: string, visit: (line: TextLine) => unknown): void {
  const content = /[^\r\n\v\f\u0085\u2028\u2029]*/y;
  for (let start = 0, number = 1; start < text.length; number++) {
    content.lastIndex = start;
    content.test(text);
    const line = text.slice(start, content.lastIndex);
    if (line.trim() !== '' && visit({ text: line, number, start }) === false) return;
    const end = content.lastIndex;
    start = end + (text.startsWith('\r\n', end) ? 2 : 1);
  }
}

/** The line end that the text uses. */
export function lineEndOf(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
}
