import { type Entry, label, makeEntry, wordProblem } from '../game/entry.js';
import { isKnownLanguage } from '../game/letters/letters.js';
import type { Reason } from '../game/problem.js';
import { excerpt, printable } from '../game/text.js';
import { EntrySet, joined } from './entry-set.js';
import { checkLimits, type Reading } from './layout.js';

export interface Skipped<Text = string> {
  /** Counted from 1. Null in JSON, whose values have no line. */
  readonly line: number | null;
  readonly text: string;
  readonly reason: Text;
  /** False for what was surely no loss: a header, a count, a repeat. */
  readonly mayBeEntry: boolean;
}

/** `Text` is `Reason` until the list's problems have been worded. */
export interface WordList<Text = string> {
  readonly entries: readonly Entry[];
  /** The language that the file names, if its alphabet is known. */
  readonly language: string | null;
  readonly layout: Text;
  /** Why that layout was chosen. */
  readonly reason: string;
  /** True for our format and for a plain list, which need no word on how they were read. */
  readonly isPlain: boolean;
  /** Where the first entry stands. */
  readonly firstLine: number | null;
  readonly skipped: readonly Skipped<Text>[];
  /** How many of the skipped lines may have been meant as entries. */
  readonly skippedEntries: number;
  readonly notes: readonly Text[];
  /** False for tables, JSON and XML, which are not edited in place. */
  readonly isEditable: boolean;
}

/** Where an entry stands in a plain list, as offsets in the text. */
export type Place = Readonly<Record<'start' | 'end' | 'lineStart' | 'lineEnd', number>>;

/** In a word, these are most likely what is left of markup, or of a separator that was not seen. */
const LEFTOVER = /[*`=|<>{}\\]|--| - |\) \S/;

const REPEAT = 'it repeats an earlier entry';

/** Keeps a file of nothing but junk from filling memory. */
const MOST_SKIPPED_LISTED = 100_000;

/** Every layout hands its rows to this, so that all are checked and reported alike. */
export class Collector {
  readonly skipped: Skipped<Reason>[] = [];
  readonly notes: Reason[] = [];
  language: string | null = null;
  skippedEntries = 0;
  #rows = 0;

  constructor(readonly keep: (entry: Entry, line: number | null, place?: Place) => void) {}

  add(line: number | null, word: string, clue?: string | null, category?: string | null, at?: Place): void {
    checkLimits(++this.#rows);
    // One test settles most words.
    const isBare = /^[A-Za-z]{1,200}$/.test(word);
    const entry = isBare
      ? { word, clue: label(clue), category: label(category) }
      : makeEntry(word, clue, category);
    const problem = isBare ? null : wordProblem(entry.word);
    if (problem) this.skip(line, word, problem, true);
    else this.keep(entry, line, at);
  }

  skip(line: number | null, text: string, reason: Reason, mayBeEntry = false): void {
    if (mayBeEntry) this.skippedEntries++;
    if (this.skipped.length < MOST_SKIPPED_LISTED)
      this.skipped.push({ line, text: printable(excerpt(text.trim())), reason, mayBeEntry });
  }

  setLanguage(written: string): void {
    const tag = written.trim().replaceAll('_', '-');
    if (isKnownLanguage(tag)) this.language = tag;
    else this.notes[0] = { code: 'unknown-language', facts: { tag: printable(excerpt(tag)) } };
  }
}

export function collect({ kind, column, reason, style, version, read }: Reading): WordList<Reason> {
  const set = new EntrySet();
  const { entries } = set;
  let firstLine: number | null = null;
  const odd = { count: 0, line: null as number | null };
  const collector = new Collector((entry, line) => {
    if (kind !== 'own' && LEFTOVER.test(entry.word) && odd.count++ === 0) odd.line = line;
    if (entries.length === 0) firstLine = line;
    const at = set.add(entry, collector.language, version !== 1);
    const known = at < 0 ? undefined : entries[at];
    if (!known) return;
    const both = joined(known, entry);
    const losesClue = entry.clue !== null && entry.clue !== known.clue;
    if (version !== 1) entries[at] = both;
    else if (both !== known || (losesClue && entry.word !== known.word))
      return collector.skip(line, entry.word, { code: 'held-back-by-format' }, true);
    if (losesClue || both === known)
      collector.skip(
        line,
        entry.word,
        losesClue ? `${REPEAT}, so its clue "${excerpt(entry.clue ?? '')}" is not used` : REPEAT,
        losesClue,
      );
  });
  read(collector);
  if (odd.count > 0) collector.notes.push({ code: 'odd-entries', facts: odd });
  const { language, skipped, skippedEntries, notes } = collector;
  const layout = { code: 'layout', facts: { kind, column: column ?? null } } as const;
  const [isEditable, isPlain] = [style !== undefined, kind === 'own' || kind === 'list'];
  return {
    entries,
    language,
    layout,
    reason,
    isPlain,
    firstLine,
    skipped,
    skippedEntries,
    notes,
    isEditable,
  };
}
