import type { ReadOptions } from '../layout.js';
import { eachLine, type TextLine } from '../lines.js';
import { readComment } from '../plain.js';
import { headingOf, markerFor } from './markup.js';

/** A text to be recognised. Recognisers look only at its sample, so guessing costs the same for any size. */
export interface Source {
  readonly text: string;
  readonly options: ReadOptions;
  readonly isTableFile: boolean;
  /** The first lines that are not blank, comments or headings, less their numbering or bullets. */
  readonly sample: readonly TextLine[];
  readonly marker: RegExp;
}

const SAMPLE_LINES = 300;
const SAMPLE_LINE_LENGTH = 2000;

/** The little words that hold a phrase together, and that a list of words seldom has many of. */
export const GLUE =
  /^(the|an?|of|in|on|to|is|and|it|you|your|my|for|over|be|not|de|la|le|el|en|et|y|der|die|das|und|ist|och|är|и|в|не)$/i;

/** The share of the items that pass a test; 0 when there are none. */
export function share<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.filter(test).length / Math.max(1, items.length);
}

export function wordCount(text: string): number {
  return text.match(/\S*\p{L}\S*/gu)?.length ?? 0;
}

export function meanWords(texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + wordCount(text), 0) / Math.max(1, texts.length);
}

type Case = 'upper' | 'capital' | 'lower' | 'none';

export function caseOf(text: string): Case {
  const [first] = /\p{L}/u.exec(text) ?? [];
  if (first === undefined) return 'none';
  if (first === first.toLowerCase()) return 'lower';
  return text.length > 1 && text === text.toUpperCase() ? 'upper' : 'capital';
}

export function hasExtension({ fileName = '' }: ReadOptions, ...extensions: string[]): boolean {
  return extensions.some((extension) => fileName.toLowerCase().endsWith(`.${extension}`));
}

/** Whether a line of the sample was numbered or bulleted. */
export function isMarked({ text, marker }: Source, { start }: TextLine): boolean {
  return marker.test(text.slice(start, start + 20));
}

export function sourceOf(text: string, options: ReadOptions): Source {
  const lines: TextLine[] = [];
  eachLine(text, (line) => {
    const start = line.text.slice(0, SAMPLE_LINE_LENGTH);
    // A table's header may start with the "#" of a column of numbers.
    const isComment = readComment(start) && !/^#[,;\t]/.test(start);
    if (!isComment && /[\p{L}\p{N}]/u.test(start) && headingOf(start) === null)
      lines.push({ ...line, text: start });
    return lines.length < SAMPLE_LINES;
  });
  const marker = markerFor(lines.map((line) => line.text));
  const sample = lines.map((line) => ({ ...line, text: line.text.replace(marker, '') }));
  return { text, options, isTableFile: hasExtension(options, 'csv', 'tsv'), sample, marker };
}
