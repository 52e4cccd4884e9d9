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
  /** The separator that Excel's `sep=` line names. */
  readonly declared?: string;
  /** Whether it says that it is CSV: by its name, a `sep=` line, or a quoted cell of several lines. */
  readonly isCsv: boolean;
  /** The first lines that are not blank, comments or headings. */
  readonly sample: readonly TextLine[];
}

export const SAMPLE = { lines: 300, lineLength: 2000, length: 2 ** 21 };
const QUOTED_CELL = /(?<=[,;\t|])"(?:[^"]|""){0,2000}"(?=[,;\t|]|$)|^"(?:[^"]|""){0,2000}"(?=[,;\t|])/gm;

export function hasExtension({ fileName = '' }: ReadOptions, ...extensions: string[]): boolean {
  return extensions.some((extension) => fileName.toLowerCase().endsWith(`.${extension}`));
}

/**
 * The error for a text that can be read in several ways. `about` is the ambiguous line, if it is just one.
 */
export function unclear({ text }: Source, ways: readonly WayToRead[], about?: TextLine): Error {
  const start = about?.start ?? 0;
  const shown = text.slice(start, start + SAMPLE.lineLength).match(/\S.*/g) ?? [];
  const lines = shown.slice(0, 5).map((line) => excerpt(line, 70));
  return new ProblemError({ code: 'unclear', facts: { lines, ways, line: about?.number } });
}

export function sourceOf(whole: string, options: ReadOptions): Source {
  // Excel's line is blanked rather than cut, so that offsets hold.
  const [sepLine = '', declared] = /^"?sep=(.).*/i.exec(whole) ?? [];
  const text = ' '.repeat(sepLine.length) + whole.slice(sepLine.length);
  const head = text.slice(0, SAMPLE.length);
  const unbroken = head.replace(QUOTED_CELL, (cell) => cell.replace(/[\r\n]/g, ' '));
  const sample: TextLine[] = [];
  eachLine(unbroken, (line) => {
    const start = line.text.slice(0, SAMPLE.lineLength);
    // A table's header may start with the "#" of a column of numbers.
    const isComment = readComment(start) && !/^#[,;\t]/.test(start);
    if (!isComment && /[\p{L}\p{N}]/u.test(start) && headingOf(start) === null)
      sample.push({ ...line, text: start });
    return sample.length < SAMPLE.lines;
  });
  const isCsv = hasExtension(options, 'csv', 'tsv') || declared !== undefined || unbroken !== head;
  return { text, options, declared, isCsv, sample };
}
