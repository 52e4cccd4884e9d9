import type { Entry } from '../game/entry.js';
import { formatCategory, formatWord, type Split, type Token } from '../game/notation.js';
import type { Collector } from './collector.js';
import { eachLine, type TextLine } from './lines.js';

/** How one kind of plain list splits its lines, and writes new ones. */
export interface PlainStyle {
  readonly split: Split;
  /** Writes an entry, less its category. */
  write(entry: Entry): string;
  /** Writes what goes before the first entry of a new category. */
  heading(category: string, lineEnd: string): string;
  /** True where a category lasts only to the end of its line. */
  readonly isCategoryPerLine?: boolean;
}

/**
 * Strips the numbering, titles and markup of a list made by hand or by another program. Our format has none.
 */
export interface Decoration {
  /**
   * The line without its numbering or bullet, or the heading that it is, or null if it was reported as
   * skipped.
   */
  content(line: TextLine, into: Collector): string | { heading: string } | null;
  clean(word: string): string;
  /** Whether a comment may have been meant as an entry. */
  mayBeEntry?(comment: string): boolean;
}

export const NO_DECORATION: Decoration = { content: ({ text }) => text, clean: (word) => word };

export function listStyle(split: Split): PlainStyle {
  return {
    split,
    write: ({ word, clue }) => formatWord(word, clue),
    heading: (category, lineEnd) => formatCategory(category) + lineEnd,
  };
}

const LANGUAGE_LINE = /^\s*#\s*language\s*:(.*)/i;

/** Says whether the line is a comment, and notes the language if it names one. */
export function readComment(line: string, into?: Collector): boolean {
  if (!line.includes('#') || !line.trimStart().startsWith('#')) return false;
  const [, language] = LANGUAGE_LINE.exec(line) ?? [];
  if (language !== undefined) into?.setLanguage(language);
  return true;
}

/** Reports a comment that looks like an entry. */
export function skipComment({ number, text }: TextLine, into: Collector): void {
  if (!LANGUAGE_LINE.test(text)) into.skip(number, text, { code: 'like-a-comment' }, true);
}

export function readPlain(text: string, style: PlainStyle, decoration: Decoration, into: Collector): void {
  let category: string | null = null;
  let line: TextLine;
  let offset = 0;
  const take = (token: Token): void => {
    if (token.kind === 'category') category = token.name;
    else {
      const word = token.isLiteral ? token.word : decoration.clean(token.word);
      const lineEnd = line.start + line.text.length;
      const offsets = {
        start: offset + token.start,
        end: offset + token.end,
        lineStart: line.start,
        lineEnd,
      };
      into.add(line.number, word, token.clue, category, offsets);
    }
  };
  eachLine(text, (next) => {
    line = next;
    const isComment = readComment(line.text, into);
    if (isComment && decoration.mayBeEntry?.(line.text)) skipComment(line, into);
    const content = isComment ? null : decoration.content(line, into);
    if (typeof content !== 'string') category = content?.heading ?? category;
    else {
      if (style.isCategoryPerLine) category = null;
      offset = line.start + line.text.length - content.length;
      style.split(content, take);
    }
  });
}
