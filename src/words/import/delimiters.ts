import { escapeForRegExp } from '../../game/text.js';
import { withoutFormatting, withoutPadding } from './markup.js';
import { type Source, share } from './source.js';

/** What splits the lines of a file. */
export interface Delimiter {
  readonly name: string;
  /** The delimiter as text, for one that can also separate cells or the entries of a list. */
  readonly cell: string | null;
  readonly pattern: RegExp;
  /** The share of lines that must have it. It is higher for what phrases have too. */
  readonly needs: number;
}

const cells = (name: string, cell: string, needs: number): Delimiter => ({
  name,
  cell,
  pattern: new RegExp(escapeForRegExp(cell)),
  needs,
});

const between = (name: string, pattern: RegExp, needs: number): Delimiter => ({
  name,
  cell: null,
  pattern,
  needs,
});

export const COMMA = cells('commas', ',', 0.5);

const DELIMITERS: readonly Delimiter[] = [
  cells('tabs', '\t', 0),
  cells('"|"', '|', 0),
  cells('semicolons', ';', 0.3),
  COMMA,
  cells('"、"', '、', 0.5),
  cells('"，"', '，', 0.5),
  between('a run of symbols', /\/{2,}|\\{2,}|:{2,}|[=#~@$%>]{2,}|-{2,}/, 0.6),
  between('an arrow', /[-=]>|→/, 0.3),
  between('"="', /=/, 0.3),
  between('a colon', /[:：]/, 0.4),
  between('a dash', /\s[-–~]\s|(?<=\p{L})[-–]\s|—|\s[-–](?=\p{L})/u, 0.3),
  between('a slash', /\s\/\s/, 0.6),
  between('a space before a quote', /\s(?=["“])/, 0.7),
  between('a wide gap', / {2,}/, 0.8),
  between('a space before a number', /\s(?=[\d.]+$)/, 0.9),
];

/** A line as far as delimiters go: without what quotes and brackets protect, and without its ends. */
export function bare(line: string): string {
  return withoutPadding(withoutFormatting(line))
    .replace(/"[^"]*"|\([^()]*\)|\[[^[\]]*\]/g, (part) => `${part.charAt(0)}x${part.slice(-1)}`)
    .replace(/^[|*\s]+|\*\*/g, '');
}

/** The one that most lines have; among equals a tab or bar, else the one that comes first on the line. */
export function delimiterOf({ sample, options }: Source): Delimiter | null {
  const { separator } = options;
  if (separator === '\n') return null;
  if (separator !== undefined) {
    return (
      DELIMITERS.find(({ cell }) => cell === separator) ?? cells(JSON.stringify(separator), separator, 0)
    );
  }
  const lines = sample.map(({ text }) => bare(text));
  const found = DELIMITERS.map((delimiter) => ({
    delimiter,
    part: share(lines, (line) => delimiter.pattern.test(line)),
  })).filter(({ delimiter, part }) => part > 0 && part >= delimiter.needs);
  const most = Math.max(...found.map(({ part }) => part));
  const rivals = found.filter(({ part }) => part >= most - 0.15).map(({ delimiter }) => delimiter);
  const leads = (delimiter: Delimiter): number =>
    share(lines, (line) => {
      const at = line.search(delimiter.pattern);
      return at >= 0 && rivals.every(({ pattern }) => line.search(pattern) < 0 || line.search(pattern) >= at);
    });
  return rivals.find(({ needs }) => needs === 0) ?? rivals.toSorted((a, b) => leads(b) - leads(a))[0] ?? null;
}

/** Splits a line at the first delimiter that is not inside a leading quote or a bracket. */
export function splitOnce(line: string, { pattern }: Delimiter): [string, string | null] {
  const masked = /["(]/.test(line)
    ? line.replace(/^\s*"(?:[^"]|""){0,400}"|\([^()]*\)/g, (part) => 'x'.repeat(part.length))
    : line;
  const match = pattern.exec(masked);
  return match ? [line.slice(0, match.index), line.slice(match.index + match[0].length)] : [line, null];
}
