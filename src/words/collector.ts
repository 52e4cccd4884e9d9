import { type Entry, label, makeEntry, wordProblem } from '../game/entry.js';
import { isKnownLanguage } from '../game/letters/letters.js';
import type { LeftOut, Reason } from '../game/problem.js';
import { excerpt, printable } from '../game/text.js';
import { checkLimits } from './limits.js';

export interface Skipped<Text = string> {
  /** Counted from 1. Null in JSON, whose values have no line. */
  readonly line: number | null;
  readonly text: string;
  readonly reason: Text;
  /** False for a row that was surely not a lost entry, such as a header, a count or a repeat. */
  readonly mayBeEntry: boolean;
}

/** Where an entry stands in a plain list's text. */
export interface EntryOffsets {
  readonly start: number;
  readonly end: number;
  readonly lineStart: number;
  readonly lineEnd: number;
}

/** Keeps a file of nothing but junk from filling memory. */
const MOST_SKIPPED_LISTED = 100_000;
const MOST_COLUMNS_LISTED = 100;

const quotable = (text: string): string => printable(excerpt(text.trim()));

/** Every layout hands its rows to this, so that all are checked and reported alike. */
export class Collector {
  readonly skipped: Skipped<Reason>[] = [];
  readonly notes: Reason[] = [];
  language: string | null = null;
  skippedEntries = 0;
  #rows = 0;
  readonly #columnsLeftOut = new Set<string>();
  readonly #leftOut = { rows: 0, firstRow: null as string | null, header: null as string | null };

  constructor(readonly keep: (entry: Entry, line: number | null, offsets?: EntryOffsets) => void) {}

  add(
    line: number | null,
    word: string,
    clue?: string | null,
    category?: string | null,
    offsets?: EntryOffsets,
  ): void {
    checkLimits(++this.#rows);
    // This is a fast path for plain English words, which need no tidying or checks.
    const isBare = /^[A-Za-z]{1,200}$/.test(word);
    const entry = isBare
      ? { word, clue: label(clue), category: label(category) }
      : makeEntry(word, clue, category);
    const problem = isBare ? null : wordProblem(entry.word);
    if (problem) this.skip(line, word, problem, true);
    else this.keep(entry, line, offsets);
  }

  get leftOut(): LeftOut {
    return { ...this.#leftOut, columns: [...this.#columnsLeftOut].map(quotable) };
  }

  /** Reports a row that is left out. */
  skip(line: number | null, text: string, reason: Reason, mayBeEntry = false): void {
    if (this.#leftOut.rows++ === 0) this.#leftOut.firstRow = quotable(text);
    this.mention(line, text, reason, mayBeEntry);
  }

  /** Reports a row that makes no entry but does not count as left out, such as a repeat or a count. */
  mention(line: number | null, text: string, reason: Reason, mayBeEntry = false): void {
    if (mayBeEntry) this.skippedEntries++;
    if (this.skipped.length < MOST_SKIPPED_LISTED)
      this.skipped.push({ line, text: quotable(text), reason, mayBeEntry });
  }

  skipHeader(line: number, text: string, isSure: boolean): void {
    if (!isSure) this.#leftOut.header ??= quotable(text);
    this.mention(line, text, 'it is the header');
  }

  /** Notes the columns of a row that have something in them and are not used, counted from 0. */
  skipColumns(cells: readonly string[], used: readonly number[], names: readonly string[]): void {
    for (let at = 0; at < cells.length && this.#columnsLeftOut.size < MOST_COLUMNS_LISTED; at++)
      if (!used.includes(at) && cells[at]?.trim()) this.#columnsLeftOut.add(names[at]?.trim() || `${at + 1}`);
  }

  setLanguage(written: string): void {
    const tag = written.trim().replaceAll('_', '-');
    if (isKnownLanguage(tag)) this.language = tag;
    else this.notes[0] = { code: 'unknown-language', facts: { tag: printable(excerpt(tag)) } };
  }
}
