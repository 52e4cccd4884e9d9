import { categoriesIn, type Entry, filedUnder, MOST_CATEGORIES, makeEntry, wordProblem } from './entry.js';
import type { Problem } from './problem.js';
import { escapeForRegExp } from './text.js';

/** One piece of a line in our format, and where it stands in the line. A literal word has no markup. */
export type Token =
  | { kind: 'category'; name: string }
  | { kind: 'entry'; word: string; clue: string | null; isLiteral: boolean; start: number; end: number };

type Enclosed = (at: number, close: string) => { text: string; end: number } | null;

/** The index just past the quote that closes the one at `start`, or -1. */
function endOfQuote(line: string, start: number): number {
  let at = line.indexOf('"', start + 1);
  while (at >= 0 && line[at + 1] === '"') at = line.indexOf('"', at + 2);
  return at < 0 ? -1 : at + 1;
}

function unquote(quoted: string): string {
  return quoted.slice(1, -1).replaceAll('""', '"');
}

function skipSpace(line: string, from: number): number {
  let at = from;
  while (
    at < line.length &&
    (line.charCodeAt(at) < 33 || line.charCodeAt(at) > 126) &&
    line.charAt(at).trim() === ''
  )
    at++;
  return at;
}

/** Reads what stands between the bracket at `start` and its partner, quoted or not. */
function bracketed(line: string, start: number, close: string): ReturnType<Enclosed> {
  const quoteEnd = line[start + 1] === '"' ? endOfQuote(line, start + 1) : -1;
  if (quoteEnd > 0 && line[quoteEnd] === close) {
    return { text: unquote(line.slice(start + 1, quoteEnd)), end: quoteEnd + 1 };
  }
  const first = line.indexOf(close, start);
  if (first < 0) return null;
  const inner = line.slice(start + 1, first);
  if (!inner.includes(line.charAt(start))) return { text: inner, end: first + 1 };
  for (let at = start, depth = 0; at < line.length; at++) {
    if (line[at] === line[start]) depth++;
    else if (line[at] === close && --depth === 0) return { text: line.slice(start + 1, at), end: at + 1 };
  }
  return null;
}

/** Reads the entry that begins at `start`. Its clue is a bracket that ends it. */
function entryAt(line: string, start: number, stops: RegExp, enclosed: Enclosed): [Token, next: number] {
  const nextStop = (from: number): number => {
    stops.lastIndex = from;
    return stops.exec(line)?.index ?? line.length;
  };
  const quoteEnd = line[start] === '"' ? endOfQuote(line, start) : -1;
  // A quote protects only a whole word. A stray one must not swallow the entries after it.
  const isQuoted = quoteEnd > 0 && nextStop(quoteEnd) <= skipSpace(line, quoteEnd);
  let at = nextStop(isQuoted ? quoteEnd : start + 1);
  let wordEnd = at;
  let clue: string | null = null;
  while (line[at] === '(') {
    const aside = enclosed(at, ')');
    const next = nextStop(aside?.end ?? at + 1);
    const isLast = aside !== null && line[next] !== '(' && next <= skipSpace(line, aside.end);
    [wordEnd, clue] = isLast ? [at, aside.text] : [next, null];
    at = next;
  }
  const word = line.slice(start, wordEnd).trimEnd();
  const end = start + (clue === null ? word : line.slice(start, at).trimEnd()).length;
  const isLiteral = isQuoted && start + word.length === quoteEnd;
  return [{ kind: 'entry', word: isLiteral ? unquote(word) : word, clue, isLiteral, start, end }, at];
}

/**
 * Finds closing brackets in a line. After one failed search it stops looking, so that stray brackets cost
 * linear time.
 */
function bracketsIn(line: string): Enclosed {
  let unclosed = '';
  return (at, close) => {
    const found = unclosed.includes(close) ? null : bracketed(line, at, close);
    if (!found && !unclosed.includes(close)) unclosed += close;
    return found;
  };
}

/** Hands on each token as it is found, since one line may hold millions. */
export type Split = (line: string, visit: (token: Token) => void) => void;

/** Makes the function that splits a line in our format. A quote or bracket left open is plain text. */
export function tokenizer(separators: readonly string[]): Split {
  const stops = new RegExp([...separators, '('].map(escapeForRegExp).join('|'), 'g');
  // Most entries are plain letters up to the next separator, so they get a fast path.
  const [usual = '\n'] = separators;
  const bare = new RegExp(`[A-Za-z]+(?=${escapeForRegExp(usual)}|$)`, 'y');
  const isBareSafe = !/[a-z]/i.test(separators.join(''));
  return (line, visit) => {
    let enclosed: Enclosed | undefined;
    for (let at = skipSpace(line, 0); at < line.length; at = skipSpace(line, at)) {
      bare.lastIndex = at;
      if (isBareSafe && bare.test(line)) {
        const end = bare.lastIndex;
        visit({ kind: 'entry', word: line.slice(at, end), clue: null, isLiteral: true, start: at, end });
        at = end + (line.startsWith(usual, end) ? usual.length : 0);
        continue;
      }
      enclosed ??= bracketsIn(line);
      const separator = separators.find((text) => line.startsWith(text, at));
      const category = line[at] === '[' ? enclosed(at, ']') : null;
      if (separator) at += separator.length;
      else if (category) {
        visit({ kind: 'category', name: category.text });
        at = category.end;
      } else {
        const [token, next] = entryAt(line, at, stops, enclosed);
        visit(token);
        at = next;
      }
    }
  };
}

export const tokenize: Split = tokenizer([',']);

/** Reads a line that should hold one entry, such as `[Animals] otter (floats on its back)`. */
export function parseEntry(line: string): { entry: Entry } | { problem: Problem } {
  const entries: Entry[] = [];
  const categories: string[] = [];
  tokenize(line, (token) => {
    if (token.kind === 'category') categories.push(token.name);
    else entries.push(filedUnder(makeEntry(token.word, token.clue), categories.slice(0, MOST_CATEGORIES)));
  });
  if (entries.length > 1) return { problem: { code: 'several-entries' } };
  const entry = entries[0] ?? makeEntry('');
  const problem = wordProblem(entry.word);
  return problem ? { problem } : { entry };
}

/** Reads text that should hold one entry a line, as a pasted list does. One bad line refuses it all. */
export function parseEntries(text: string): { entries: Entry[] } | { problem: Problem } {
  const entries: Entry[] = [];
  const lines = text.trimEnd().split('\n');
  for (const [at, line] of lines.entries()) {
    if (line.trim() === '') continue;
    const read = parseEntry(line);
    if ('entry' in read) entries.push(read.entry);
    else if (lines.length === 1) return read;
    else return { problem: { code: 'on-line', facts: { line: at + 1, reason: read.problem } } };
  }
  return { entries };
}

function quoteIf(needed: RegExp, text: string): string {
  return needed.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function formatCategory(category: string | null): string {
  return `[${quoteIf(/[[\]"]/, category ?? '')}]`;
}

export function formatWord(word: string, clue: string | null = null): string {
  return quoteIf(/^#|[,;"()[\]]/, word) + (clue === null ? '' : ` (${quoteIf(/^"|[()]/, clue)})`);
}

/** The line that `parseEntry` reads back as this entry. */
export function formatEntry(entry: Entry): string {
  return [...categoriesIn(entry).map(formatCategory), formatWord(entry.word, entry.clue)].join(' ');
}
