import { categoriesIn, type Entry, keyOf } from '../game/entry.js';
import type { Change } from './change.js';
import { Collector, type Place } from './collector.js';
import { hashed } from './entry-set.js';
import type { Reading } from './layout.js';
import { collect } from './read.js';

export type Placed = Place & { readonly entry: Entry };

/** As much of a list as one change needs: holding one of 5,000,000 entries for an edit overruns a heap of 1 GB. */
export interface Survey {
  /** The entries that have one of the change's words. */
  readonly entries: readonly Entry[];
  /** In order: theirs, their neighbours', the first few, and the last of each run of a category. */
  readonly places: readonly Placed[];
  /** A checksum of all the other entries. */
  readonly rest: number;
  readonly language: string | null;
}

const FIRST_PLACES = 300;

export function survey(reading: Reading, { entries, word = '' }: Change): Survey {
  const words = [word, ...entries.map((entry) => entry.word)];
  // The language may be named after the first entry, so both kinds of key are held.
  const keys = new Set(words.flatMap((one) => [keyOf(one), keyOf(one, 'tr')]));
  const [found, places]: [Entry[], Placed[]] = [[], []];
  let [rest, isPreviousWanted, wasFound] = [1, false, false];
  let [previous, previousPlace]: [Entry?, Place?] = [];
  const keepPrevious = (): unknown =>
    previous && previousPlace && places.push({ ...previousPlace, entry: previous });
  const collector = new Collector((entry, _, place) => {
    const isFound = keys.has(keyOf(entry.word, collector.language));
    if (isFound) found.push(entry);
    else rest = hashed(entry.category, hashed(entry.clue, hashed(entry.word, rest)));
    if (isFound || isPreviousWanted || entry.category !== previous?.category) keepPrevious();
    isPreviousWanted = isFound || wasFound || places.length < FIRST_PLACES;
    wasFound = isFound;
    previous = entry;
    previousPlace = place;
  });
  reading.read(collector);
  keepPrevious();
  const { language } = collector;
  const read = (into: Collector): void => {
    into.language = language;
    for (const entry of found) into.keep(entry, null);
  };
  return { entries: collect({ ...reading, read }).entries, places, rest, language };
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
