import type { Entry } from '../game/entry.js';
import type { Reason } from '../game/problem.js';
import { Collector, type Skipped } from './collector.js';
import type { Editable } from './edit.js';
import type { Reading } from './layout.js';

/** `Text` is `Reason` until the list's problems have been worded. */
export interface WordList<Text = string> {
  readonly entries: readonly Entry[];
  /** The language that the file names, if its alphabet is known. */
  readonly language: string | null;
  readonly layout: string;
  /** Why that layout was chosen. */
  readonly reason: string;
  readonly skipped: readonly Skipped<Text>[];
  /** How many of the skipped lines may have been meant as entries. */
  readonly skippedEntries: number;
  readonly notes: readonly Text[];
  /** False for tables, JSON and XML, which are never rewritten. */
  readonly isEditable: boolean;
}

function listOf({ layout, reason, style }: Reading, collector: Collector): WordList<Reason> {
  const { entries, language, skipped, skippedEntries, notes } = collector;
  return {
    entries,
    language,
    layout,
    reason,
    skipped,
    skippedEntries,
    notes,
    isEditable: style !== undefined,
  };
}

export function collect(reading: Reading): WordList<Reason> {
  const collector = new Collector(false);
  reading.read(collector);
  return listOf(reading, collector);
}

/** Also notes where each entry stands. `editable` is null for a layout that is never rewritten. */
export function collectForEditing(
  text: string,
  reading: Reading,
): { list: WordList<Reason>; editable: Editable | null } {
  const collector = new Collector(true);
  reading.read(collector);
  const editable = reading.style
    ? { text, style: reading.style, places: collector.places ?? [], language: collector.language }
    : null;
  return { list: listOf(reading, collector), editable };
}
