import { escapeForRegExp } from '../../game/text.js';
import { markerOf } from './decoration.js';
import { withoutHtml, withoutPadding } from './markup.js';
import { type Source, unclear } from './source.js';
import { any, most, NEARLY_ALL, nearlyAll, some } from './traits.js';

/** What splits the lines of a file. */
export interface Delimiter {
  readonly name: string;
  /** The delimiter as text, for one that can also separate cells or the entries of a list. */
  readonly cell: string | null;
  readonly pattern: RegExp;
  /** How many lines must have the delimiter. A mark that also occurs in phrases needs more. */
  readonly needs: typeof most;
}

function mark(name: string, by: string | RegExp, needs: typeof most): Delimiter {
  return typeof by === 'string'
    ? { name, cell: by, pattern: new RegExp(escapeForRegExp(by)), needs }
    : { name, cell: null, pattern: by, needs };
}

const CHANGE_OF_SCRIPT =
  /(?<=[a-z\xdf-\u024f])\s+(?=[\u0370-\u1dff\u3040-\ud7a3])|(?<=[\u0370-\u1dff\u3040-\ud7a3])\s+(?=[a-z])/i;

export const COMMA = mark('commas', ',', most);
const SLASH = mark('a slash', /\s\/\s/, most);

const DELIMITERS: readonly Delimiter[] = [
  mark('tabs', '\t', any),
  mark('"|"', '|', any),
  mark('semicolons', ';', some),
  COMMA,
  mark('"、"', '、', most),
  mark('"，"', '，', most),
  mark('"،"', '،', most),
  mark('a run of symbols', /\/{2,}|\\{2,}|:{2,}|[=#~@$%>]{2,}|-{2,}/, most),
  mark('an arrow', /[-=]>|→/, some),
  mark('"="', /=/, some),
  mark('a colon', /[:：]/, (lines, test) => (lines.filter(test)[1] ? some : most)(lines, test)),
  mark('a dash', /\s[-–~]\s|(?<=\p{L})[-–]\s|—|(?<!,)\s[-–](?=\p{L})/u, some),
  SLASH,
  mark('a space before a quote', /\s(?=["“])/, nearlyAll),
  mark('a change of script', CHANGE_OF_SCRIPT, nearlyAll),
  mark('a wide gap', / {2,}/, nearlyAll),
  mark('a space before a number', /\s(?=[\d.]+(?: [\d.]+){0,9}$)/, nearlyAll),
];

export const delimiterNamed = (text: string): Delimiter =>
  DELIMITERS.find(({ cell }) => cell === text) ?? mark(JSON.stringify(text), text, any);

/** Prepares a line for finding delimiters: blanks the text in quotes and brackets, and trims the ends. */
export function bare(line: string): string {
  return withoutPadding(withoutHtml(line))
    .replace(/"[^"]*"|\([^()]*\)|\[[^[\]]*\]/g, (part) => `${part.charAt(0)}x${part.slice(-1)}`)
    .replace(/^[|*\s]+|\*\*/g, '');
}

/** The sample's bare lines, less their numbers or bullets. */
export function linesOf({ sample }: Source): string[] {
  const marker = markerOf(sample);
  return sample.map(({ text }) => bare(text.replace(marker, '')));
}

/**
 * Picks among the delimiters that are on the most lines: a tab or a bar, else the one that most often comes
 * first.
 */
export function delimiterOf(source: Source): Delimiter | null {
  const { separator = source.declared } = source.options;
  if (separator !== undefined) return delimiterNamed(separator);
  const lines = linesOf(source);
  const having = (one: Delimiter): string[] => lines.filter((line) => one.pattern.test(line));
  const usual = DELIMITERS.filter(({ pattern, needs }) => needs(lines, (line) => pattern.test(line)));
  // In CSV the delimiter of cells outranks any other, and below a header, rows that have only a word need none.
  const isStrict = source.isCsv && !most(lines, (line) => /^[^,;\t]*, /.test(line));
  const isCellEdge = (one: Delimiter): boolean =>
    having(one).length * 2 >= lines.length || one.pattern.test(lines[0] ?? '');
  const cells = DELIMITERS.filter((one) => isStrict && one.cell && isCellEdge(one));
  const candidates = cells[0] ? cells : usual;
  const widest = Math.max(...candidates.map((one) => having(one).length));
  const common = candidates.filter((one) => having(one).length >= widest * NEARLY_ALL);
  // In "big / large - groß", the slash is inside the word.
  const rivals = common.filter((one) => one !== SLASH || common.every(({ needs }) => needs !== some));
  const offsets = lines.map((line) => rivals.map(({ pattern }) => line.search(pattern) >>> 0));
  const leads = (one: Delimiter): number =>
    offsets.filter((row) => row[rivals.indexOf(one)] === Math.min(...row)).length;
  const [first = null, second] = rivals.toSorted((a, b) => leads(b) - leads(a));
  const strong = rivals.find(({ needs }) => needs === any);
  const hasRival = second?.needs === some && nearlyAll(lines, (line) => second.pattern.test(line));
  if (strong || first !== COMMA || !hasRival || isStrict || !lines[1]) return strong ?? first;
  // As in "go, went, gone - gehen", the commas may be inside the word.
  const joint = lines.flatMap((line) => second.pattern.exec(line) ?? [])[0];
  throw unclear(source, [{ separator: joint }, { separator: ',' }]);
}

/** Splits a line at the first delimiter that is not inside a leading quote or a bracket. */
export function splitOnce(line: string, { pattern }: Delimiter): { left: string; right: string | null } {
  const masked = /["(]/.test(line)
    ? line.replace(/^\s*"(?:[^"]|""){0,400}"|\([^()]*\)/g, (part) => 'x'.repeat(part.length))
    : line;
  const match = pattern.exec(masked);
  return match
    ? { left: line.slice(0, match.index), right: line.slice(match.index + match[0].length) }
    : { left: line, right: null };
}
