import type { Entry } from '../game/entry.js';
import type { Reason } from '../game/problem.js';
import { excerpt } from '../game/text.js';
import { Collector, type Skipped } from './collector.js';
import { EntrySet, joined } from './entry-set.js';
import type { Reading } from './layout.js';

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

/** In a word, these are most likely what is left of markup, or of a separator that was not seen. */
const LEFTOVER = /[*`=|<>{}\\]|--| - |\) \S/;

const REPEAT = 'it repeats an earlier entry';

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
  const isEditable = style !== undefined;
  const isPlain = kind === 'own' || kind === 'list';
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
