import { categoriesIn, type Entry, keyOf } from '../game/entry.js';
import type { Change } from './change.js';
import { Collector, type EntryOffsets } from './collector.js';
import { hashed } from './entry-set.js';
import type { ListReader } from './layout.js';
import { collect } from './read.js';

/** An entry with its place in the text. An entry that is in several categories has several occurrences. */
export type Occurrence = EntryOffsets & { readonly entry: Entry };

/**
 * The part of a list that one change needs. Holding all of 5,000,000 entries would overrun a heap of 1 GB.
 */
export interface EditScan {
  /** The entries that have one of the change's words. */
  readonly entries: readonly Entry[];
  /**
   * In order: where those entries stand, their neighbours, the list's first few, and the last of each run of
   * a category.
   */
  readonly occurrences: readonly Occurrence[];
  /** A checksum of all the other entries. */
  readonly rest: number;
  readonly language: string | null;
}

const FIRST_OCCURRENCES = 300;

export function scanForEdit(reader: ListReader, { entries, word = '' }: Change): EditScan {
  const words = [word, ...entries.map((entry) => entry.word)];
  // The language may be named after the first entry, so both kinds of key are held.
  const keys = new Set(words.flatMap((one) => [keyOf(one), keyOf(one, 'tr')]));
  const found: Entry[] = [];
  const occurrences: Occurrence[] = [];
  let rest = 1;
  let isPreviousWanted = false;
  let wasFound = false;
  let previous: Entry | undefined;
  let previousOffsets: EntryOffsets | undefined;
  const keepPrevious = (): unknown =>
    previous && previousOffsets && occurrences.push({ ...previousOffsets, entry: previous });
  const collector = new Collector((entry, _, offsets) => {
    const isFound = keys.has(keyOf(entry.word, collector.language));
    if (isFound) found.push(entry);
    else rest = hashed(entry.category, hashed(entry.clue, hashed(entry.word, rest)));
    if (isFound || isPreviousWanted || entry.category !== previous?.category) keepPrevious();
    isPreviousWanted = isFound || wasFound || occurrences.length < FIRST_OCCURRENCES;
    wasFound = isFound;
    previous = entry;
    previousOffsets = offsets;
  });
  reader.read(collector);
  keepPrevious();
  const { language } = collector;
  const read = (into: Collector): void => {
    into.language = language;
    for (const entry of found) into.keep(entry, null);
  };
  return { entries: collect({ ...reader, read }).entries, occurrences, rest, language };
}

/** Whether two lists have the same entries, in any order. */
export function haveSameEntries(a: readonly Entry[], b: readonly Entry[]): boolean {
  const factsOf = (entry: Entry): string =>
    JSON.stringify([
      entry.word,
      entry.clue,
      ...categoriesIn(entry)
        .map((name) => keyOf(name))
        .sort(),
    ]);
  const facts = new Set(a.map(factsOf));
  return a.length === b.length && b.every((entry) => facts.has(factsOf(entry)));
}
