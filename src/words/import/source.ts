import { hasLetter } from '../../game/letters/letters.js';
import { ProblemError, type WayToRead } from '../../game/problem.js';
import { excerpt } from '../../game/text.js';
import type { ReadOptions } from '../layout.js';
import { eachLine, type TextLine } from '../lines.js';
import { readComment } from '../plain.js';
import { headingOf } from './markup.js';

/** A text to be recognised. Only its sample is looked at, so guessing costs the same for any size. */
export interface Source {
  readonly text: string;
  readonly options: ReadOptions;
  /** Whether it says that it is CSV: by its name, a `sep=` line, or a quoted cell of several lines. */
  readonly isCsv: boolean;
  /** The first lines that are not blank, comments or headings. */
  readonly sample: readonly TextLine[];
}

export const SAMPLE = { lines: 300, lineLength: 2000, length: 2 ** 21 };
const QUOTED_CELL = /(?<=[,;\t|])"(?:[^"]|""){0,2000}"(?=[,;\t|]|$)|^"(?:[^"]|""){0,2000}"(?=[,;\t|])/gm;

type Quantifier = <Item>(items: readonly Item[], test: (item: Item, at: number) => unknown) => boolean;
const atLeast =
  (share: number): Quantifier =>
  (items, test) =>
    items.length > 0 && items.filter(test).length >= items.length * share;

// Every guess about a plain layout is put in these terms, rather than in a number of its own.
export const some = atLeast(0.3);
export const most = atLeast(0.5);
export const NEARLY_ALL = 0.8;
export const nearlyAll = atLeast(NEARLY_ALL);

export const wordCount = (text: string): number =>
  text.split(/\s+/).filter((part) => /\p{L}/u.test(part)).length;
export const isPhrase = (text: string): boolean => wordCount(text) >= 3;

export function caseOf(text: string): 'upper' | 'capital' | 'lower' {
  const [first = ''] = /\p{L}/u.exec(text) ?? [];
  if (first === first.toLowerCase()) return 'lower';
  return text.length > 1 && text === text.toUpperCase() ? 'upper' : 'capital';
}

export const differInScript = (a = '', b = ''): boolean =>
  hasLetter(a) && hasLetter(b) && /\p{sc=Latin}/u.test(a) !== /\p{sc=Latin}/u.test(b);

export function hasExtension({ fileName = '' }: ReadOptions, ...extensions: string[]): boolean {
  return extensions.some((extension) => fileName.toLowerCase().endsWith(`.${extension}`));
}

/** For when more than one reading fits, and only the user can say. */
export function unclear({ text }: Source, ways: readonly WayToRead[]): Error {
  const lines = (text.slice(0, SAMPLE.lineLength).match(/\S.*/g) ?? [])
    .slice(0, 5)
    .map((line) => excerpt(line, 70));
  return new ProblemError({ code: 'unclear', facts: { lines, ways } });
}

export function sourceOf(text: string, options: ReadOptions): Source {
  const head = text.slice(0, SAMPLE.length);
  const unbroken = head.includes('"')
    ? head.replace(QUOTED_CELL, (cell) => cell.replace(/[\r\n]/g, ' '))
    : head;
  const [, declared] = /^"?sep=(.)/i.exec(head) ?? [];
  const sample: TextLine[] = [];
  eachLine(unbroken, (line) => {
    const start = line.text.slice(0, SAMPLE.lineLength);
    // A table's header may start with the "#" of a column of numbers.
    const isComment = (readComment(start) && !/^#[,;\t]/.test(start)) || (declared && line.number === 1);
    if (!isComment && /[\p{L}\p{N}]/u.test(start) && headingOf(start) === null)
      sample.push({ ...line, text: start });
    return sample.length < SAMPLE.lines;
  });
  const isCsv = hasExtension(options, 'csv', 'tsv') || declared !== undefined || unbroken !== head;
  return { text, options: { ...options, separator: options.separator ?? declared }, isCsv, sample };
}
