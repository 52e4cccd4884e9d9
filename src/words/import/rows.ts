import Papa from 'papaparse';
import { eachLine, type TextLine } from '../lines.js';
import type { Delimiter } from './delimiters.js';

export interface Row {
  readonly number: number;
  readonly text: string;
  readonly cells: readonly string[];
}

/** A quoted cell may run over this many lines. Past that its quote is taken for a stray one. */
const MOST_LINES_IN_CELL = 30;

/**
 * Walks a table's rows until `visit` returns false. Papa Parse gets one row at a time,
 * because over a whole file one stray quote makes it swallow the rows that follow.
 */
export function eachRow(text: string, { cell, pattern }: Delimiter, visit: (row: Row) => unknown): void {
  const parser = new Papa.Parser({ delimiter: cell ?? ',', newline: '\n' });
  const waiting: TextLine[] = [];

  /** The cells; `open` inside an unclosed quote; null when the quotes make no sense. */
  const parse = (record: string): string[] | 'open' | null => {
    const { data, errors } = parser.parse(
      record.replaceAll(`${cell} "`, (all, at) => (record[at + 3] === '"' ? all : `${cell}"`)),
      0,
      false,
    ) as Papa.ParseResult<string[]>;
    if (errors.length === 0) return data.length === 1 ? (data[0] ?? null) : null;
    return errors.every(({ code }) => code === 'MissingQuotes') ? 'open' : null;
  };

  /** Visits a row, unless it is blank, and says whether to go on. */
  const emit = (line: TextLine, cells = line.text.split(cell ?? pattern)): boolean => {
    while (cells.length > 0 && !cells[cells.length - 1]?.trim()) cells.pop();
    return cells.length === 0 || visit({ number: line.number, text: line.text, cells }) !== false;
  };

  /** Takes rows from the waiting lines, as far as they can be told. */
  const drain = (isEnd: boolean): boolean => {
    for (let first = waiting[0]; first; first = waiting[0]) {
      let cells = cell !== null && first.text.includes('"') ? parse(first.text) : null;
      let length = 1;
      const most = Math.min(waiting.length, MOST_LINES_IN_CELL);
      const record = (): string =>
        waiting
          .slice(0, length)
          .map((line) => line.text)
          .join('\n');
      while (cells === 'open' && length < most)
        if (waiting[length++]?.text.includes('"')) cells = parse(record());
      if (cells === 'open' && !isEnd && length < MOST_LINES_IN_CELL) return true;
      waiting.splice(0, Array.isArray(cells) ? length : 1);
      if (!emit(first, Array.isArray(cells) ? cells : undefined)) return false;
    }
    return true;
  };

  let goesOn = true;
  eachLine(text, (line) => {
    if (waiting.length > 0 || line.text.includes('"')) waiting.push(line);
    goesOn = waiting.length > 0 ? drain(false) : emit(line);
    return goesOn;
  });
  if (goesOn) drain(true);
}
