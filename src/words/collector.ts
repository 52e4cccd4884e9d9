import { type Entry, keyOf, makeEntry, wordProblem } from '../game/entry.js';
import { isKnownLanguage } from '../game/letters.js';
import type { Reason } from '../game/problem.js';
import { excerpt, printable } from '../game/text.js';

export interface Skipped<Text = string> {
  /** Counted from 1. Null in JSON and XML, whose parsers do not say. */
  readonly line: number | null;
  readonly text: string;
  readonly reason: Text;
  /** False for what was surely no loss: a header, a count, a repeat. */
  readonly mayBeEntry: boolean;
}

/** Where an entry stands in a plain list, for editing in place. */
export interface Place {
  readonly entry: Entry;
  readonly start: number;
  readonly end: number;
  readonly lineStart: number;
  readonly lineEnd: number;
}

/** Keeps a file of nothing but junk from filling memory. */
const MOST_SKIPPED_LISTED = 100_000;

/** Every layout hands its rows to this, so that all check, merge and report them alike. */
export class Collector {
  readonly entries: Entry[] = [];
  readonly skipped: Skipped<Reason>[] = [];
  readonly notes: Reason[] = [];
  /** Filled only when the text is read in order to be edited. */
  readonly places: Place[] | null;
  language: string | null = null;
  skippedEntries = 0;
  readonly #keys = new Set<string>();

  constructor(keepsPlaces: boolean) {
    this.places = keepsPlaces ? [] : null;
  }

  /** Returns the entry if it is valid, even when it repeats an earlier one. */
  add(line: number | null, word: string, clue: string | null, category: string | null): Entry | null {
    const entry = makeEntry(word, clue, category);
    const problem = wordProblem(entry.word);
    if (problem) {
      this.skip(line, word, problem, true);
      return null;
    }
    const known = this.#keys.size;
    if (this.#keys.add(keyOf(entry.word, this.language)).size > known) this.entries.push(entry);
    // Its clue is lost, and may be that of another meaning.
    else this.skip(line, word, 'it repeats an earlier entry', entry.clue !== null);
    return entry;
  }

  skip(line: number | null, text: string, reason: Reason, mayBeEntry = false): void {
    if (mayBeEntry) this.skippedEntries++;
    if (this.skipped.length >= MOST_SKIPPED_LISTED) return;
    this.skipped.push({ line, text: printable(excerpt(text.trim())), reason, mayBeEntry });
  }

  setLanguage(written: string): void {
    const tag = written.trim().replaceAll('_', '-');
    if (isKnownLanguage(tag)) this.language = tag;
    else this.notes.push({ code: 'unknown-language', facts: { tag: printable(excerpt(tag)) } });
  }
}
