import Papa from 'papaparse';
import { hasLetter } from '../../game/letters/letters.js';
import { ProblemError } from '../../game/problem.js';
import { escapeForRegExp } from '../../game/text.js';
import type { Collector } from '../collector.js';
import { eachLine, type TextLine } from '../lines.js';
import type { Delimiter } from './delimiters.js';
import { SAMPLE, type Source } from './source.js';

export interface Row extends TextLine {
  /** The row's cells, without the empty ones at its end. */
  readonly cells: readonly string[];
  /** How many cells the row has, counting the empty ones. */
  readonly width: number;
}

/** Papa Parse is given this much at a time, which bounds what one stray quote can swallow. */
const LONGEST_ROW = 131_072;
const MOST_STRAY_QUOTES = 100_000;

/** Walks a table's rows, by RFC 4180 where the delimiter is one that CSV can have. */
export function eachRow(
  text: string,
  { cell, pattern }: Delimiter,
  visit: (row: Row) => void,
  into?: Collector,
): void {
  const emit = (line: TextLine, cells: string[]): void => {
    const width = cells.length;
    while (cells.length > 0 && !cells[cells.length - 1]?.trim()) cells.pop();
    if (cells.length > 0) visit({ text: line.text, number: line.number, start: line.start, cells, width });
  };
  if (cell === null) return void eachLine(text, (line) => emit(line, line.text.split(pattern, 100)));

  const newline = text.includes('\n') ? '\n' : '\r';
  const edge = escapeForRegExp(cell);
  const quoted = new RegExp(`(?<=^|"|${edge})"[^"]*"|${edge} ("[^"]*")`, 'gm');
  let start = 0;
  let number = 1;
  let strays = 0;
  const take = (end: number, cells: string[] | null): void => {
    const row = text.slice(start, end).trimEnd();
    if (cells) emit({ text: row, number, start }, cells);
    for (let at = row.indexOf(newline); at >= 0; at = row.indexOf(newline, at + 1)) number++;
    start = end;
    number++;
  };
  /** Makes the next line a row by itself, with its quotes as plain text. */
  const takeBroken = (): void => {
    const end = text.indexOf(newline, start) + 1 || text.length;
    const line = text.slice(start, end);
    const code = line.length > LONGEST_ROW ? 'long-row' : 'open-quote';
    const problem = { code, facts: { line: number, most: LONGEST_ROW } } as const;
    if (code === 'long-row') into?.skip(number, line, problem, true);
    // A closed quote with more after it, as in "Jaws" was a film, is only text.
    else if (line.split('"').length % 2 === 0 && into?.notes.length === 0) into.notes.push(problem);
    if (++strays > MOST_STRAY_QUOTES) throw new ProblemError(problem);
    take(end, code === 'long-row' ? null : line.split(cell));
  };

  // After a stray quote the window starts small again, so that many of them cost no more than few.
  for (let size = LONGEST_ROW; start < text.length; ) {
    const from = start;
    const window = text.slice(start, start + size);
    const isLast = from + size >= text.length;
    let isBroken = false;
    const step = ({ data, errors, meta }: Papa.ParseStepResult<string[]>, parser: Papa.Parser): void => {
      const isCut = !isLast && meta.cursor === window.length;
      isBroken = isCut ? errors.some(({ code }) => code === 'InvalidQuotes') : errors.length > 0;
      if (isCut || isBroken) parser.abort();
      else take(from + meta.cursor, data);
    };
    // A space may stand between a delimiter and a quote. Swapping the two keeps every offset.
    const strict = window.includes(`${cell} "`)
      ? window.replace(quoted, (all, late) => (late ? ` ${cell}${late}` : all))
      : window;
    Papa.parse(strict, { delimiter: cell, newline, step });
    if (isBroken || (start === from && size === LONGEST_ROW)) takeBroken();
    size = isBroken ? 256 : Math.min(LONGEST_ROW, size * 2);
  }
}

/** The sample's rows that have more than one cell. */
export function sampleRows({ text, sample }: Source, delimiter: Delimiter): Row[] {
  const rows: Row[] = [];
  eachRow(text.slice(0, (sample.at(-1)?.start ?? 0) + SAMPLE.lineLength), delimiter, (row) => {
    const cells = row.cells.slice(0, 100).map((cell) => cell.trim().slice(0, 400));
    if (cells.length > 1 && sample.some(({ start }) => start === row.start)) rows.push({ ...row, cells });
  });
  return rows;
}

/** The columns that have text in most rows. */
export function fullColumns(rows: readonly Row[]): number[] {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const hasText = (cell = ''): boolean => hasLetter(cell) && cell !== 'NULL';
  return [...Array(width).keys()].filter(
    (at) => rows.filter(({ cells }) => hasText(cells[at])).length > rows.length / 2,
  );
}
