import { ProblemError } from '../game/problem.js';
import { excerpt, tidy } from '../game/text.js';
import type { ReadOptions } from './layout.js';

// What `--column` and `--clue-column` pick among a file's columns, counted from 0.

const keyOf = (name: string): string => tidy(name).toLowerCase();

/** The column of that name or number, or -1. */
export function columnCalled(name: string, names: readonly string[]): number {
  if (/^\s*\d+\s*$/.test(name)) return Number(name) <= names.length ? Number(name) - 1 : -1;
  return keyOf(name) === '' ? -1 : names.map(keyOf).indexOf(keyOf(name));
}

/** The names in `A+B`, unless a column is called just that. */
export const namesIn = (column: string, names: readonly string[]): string[] =>
  columnCalled(column, names) < 0 ? column.split('+') : [column];

export const isChosenByName = (
  { column = '', clueColumn = '' }: ReadOptions,
  names: readonly string[],
): boolean =>
  [...namesIn(column, names), clueColumn].some(
    (name) => /[^\d\s]/.test(name) && columnCalled(name, names) >= 0,
  );

/** The chosen columns. Without `--column`, `parts` is empty, and without `--clue-column`, `clue` is -1. */
export function chosenColumns(
  { column, clueColumn }: ReadOptions,
  names: readonly string[],
): { parts: number[]; clue: number } {
  const found = (name: string, code: 'no-such-column' | 'no-such-clue-column'): number => {
    const at = columnCalled(name, names);
    if (at >= 0) return at;
    const listed = names.slice(0, 20).map((one, index) => `${index + 1} (${excerpt(one, 20)})`);
    throw new ProblemError({ code, facts: { name, names: listed.join(', ') } });
  };
  const parts =
    column === undefined ? [] : namesIn(column, names).map((name) => found(name, 'no-such-column'));
  const clue = clueColumn === undefined ? -1 : found(clueColumn, 'no-such-clue-column');
  if (parts.includes(clue)) throw new ProblemError({ code: 'clue-column-taken' });
  return { parts, clue };
}

/** Blanks the names of the columns that are taken, so that no other part of an entry is found there. */
export const namesLeft = (names: readonly string[], taken: readonly number[]): string[] =>
  names.map((name, at) => (taken.includes(at) ? '' : name));
