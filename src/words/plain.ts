import type { Entry } from '../game/entry.js';
import { formatCategory, formatWord, type Token } from '../game/notation.js';
import type { Collector } from './collector.js';
import { eachLine, type TextLine } from './lines.js';

/** How one kind of plain list splits its lines, and writes new ones. */
export interface PlainStyle {
  split(line: string): Token[];
  /** Writes an entry, less its category. */
  write(entry: Entry): string;
  /** Writes what goes before the first entry of a new category. */
  heading(category: string, lineEnd: string): string;
  /** True where a category lasts only to the end of its line. */
  readonly isCategoryPerLine?: boolean;
}

/** What is read past in a list made by hand or by another program. A file in our own format has none. */
export interface Decoration {
  /** Why a line is no entry (a title, a count), by line number. */
  readonly leftOut: ReadonlyMap<number, { reason: string; mayBeEntry: boolean }>;
  /** Numbering or a bullet at the start of a line. */
  readonly marker: RegExp;
  headingOf(line: string, number: number): string | null;
  clean(word: string): string;
}

export function listStyle(split: PlainStyle['split']): PlainStyle {
  return {
    split,
    write: ({ word, clue }) => formatWord(word, clue),
    heading: (category, lineEnd) => formatCategory(category) + lineEnd,
  };
}

/** Says whether the line is a comment, and notes the language if it names one. */
export function readComment(line: string, into?: Collector): boolean {
  if (!line.trimStart().startsWith('#')) return false;
  const [, language] = /^\s*#\s*language\s*:(.*)/i.exec(line) ?? [];
  if (language !== undefined) into?.setLanguage(language);
  return true;
}

export function readPlain(
  text: string,
  style: PlainStyle,
  decoration: Decoration | null,
  into: Collector,
): void {
  let category: string | null = null;
  eachLine(text, ({ text: line, number, start: lineStart }: TextLine) => {
    if (readComment(line, into)) return;
    const leftOut = decoration?.leftOut.get(number);
    if (leftOut) return into.skip(number, line, leftOut.reason, leftOut.mayBeEntry);
    if (decoration && /^\([^()]*\)\s*$/.test(line))
      return into.skip(number, line, 'it is all in brackets', true);
    const indent = decoration?.marker.exec(line)?.[0].length ?? 0;
    const content = line.slice(indent);
    const heading = decoration?.headingOf(content, number) ?? null;
    if (heading !== null || style.isCategoryPerLine) category = heading;
    if (heading !== null) return;

    for (const token of style.split(content)) {
      if (token.kind === 'category') {
        category = token.name;
        continue;
      }
      const word = decoration && !token.isLiteral ? decoration.clean(token.word) : token.word;
      const entry = into.add(number, word, token.clue, category);
      const offset = lineStart + indent;
      const lineEnd = lineStart + line.length;
      if (entry)
        into.places?.push({
          entry,
          start: offset + token.start,
          end: offset + token.end,
          lineStart,
          lineEnd,
        });
    }
  });
}
