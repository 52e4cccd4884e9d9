import type { Entry } from '../game/entry.js';
import type { LeftOut, Reason } from '../game/problem.js';
import { excerpt } from '../game/text.js';
import { Collector, type Skipped } from './collector.js';
import { EntrySet, joined } from './entry-set.js';
import type { ListReader } from './layout.js';

/** `Text` is `Reason` until the list's problems have been worded. */
export interface WordList<Text = string> {
  readonly entries: readonly Entry[];
  /** The language that the file names, if its alphabet is known. */
  readonly language: string | null;
  readonly layout: Text;
  /** For a table with clues, its two columns as `--column` and `--clue-column` would give them. */
  readonly columns: { readonly words: string; readonly clues: string } | null;
  /** Why that layout was chosen. */
  readonly reason: string;
  /** True for our format and for a plain list, which need no note about how they were read. */
  readonly isPlain: boolean;
  /** Where the first entry stands. */
  readonly firstLine: number | null;
  readonly skipped: readonly Skipped<Text>[];
  /** How many of the skipped lines may have been meant as entries. */
  readonly skippedEntries: number;
  readonly leftOut: LeftOut;
  readonly notes: readonly Text[];
  /** False for tables, JSON and XML, which are not edited in place. */
  readonly isEditable: boolean;
}

/** In a word, these are most likely what is left of markup, or of a separator that was not seen. */
const LEFTOVER = /[*`=|<>{}\\]|--| - |\) \S/;
/** As in "(to) run" and "un(e) ami(e)". */
const OPTIONAL_PART = /^\([^()]*\)|\([^() ]{1,6}\)/g;
const isOdd = (word: string): boolean =>
  LEFTOVER.test(word) && LEFTOVER.test(word.replace(OPTIONAL_PART, ''));

/** A clue stops growing at this length, so that a word that is on every row does not take quadratic time. */
const FULL_CLUE = 1000;

/** The entry, also with the meanings in that clue. */
function withMeanings(entry: Entry, clue: string): Entry {
  const known = entry.clue?.split('; ') ?? [];
  const more = clue.split('; ').filter((meaning) => !known.includes(meaning));
  return { ...entry, clue: [...known, ...more].join('; ') };
}

const REPEAT = 'it repeats an earlier entry';

export function collect({
  kind,
  columns = [],
  clueColumn = -1,
  reason,
  style,
  version,
  read,
}: ListReader): WordList<Reason> {
  const set = new EntrySet();
  const { entries } = set;
  let firstLine: number | null = null;
  const odd = { count: 0, line: null as number | null };
  const collector = new Collector((entry, line) => {
    if (kind !== 'own' && isOdd(entry.word) && odd.count++ === 0) odd.line = line;
    if (entries.length === 0) firstLine = line;
    const at = set.add(entry, collector.language, version !== 1);
    const known = at < 0 ? undefined : entries[at];
    if (!known) return;
    const both = joined(known, entry);
    const losesClue = entry.clue !== null && entry.clue !== known.clue;
    if (losesClue && kind !== 'own' && entry.word === known.word && (known.clue?.length ?? 0) < FULL_CLUE) {
      entries[at] = withMeanings(both, entry.clue);
      return collector.mention(line, entry.word, `${REPEAT}, which takes its clue too`);
    }
    if (version !== 1) entries[at] = both;
    else if (both !== known || (losesClue && entry.word !== known.word))
      return collector.mention(line, entry.word, { code: 'held-back-by-format' }, true);
    if (losesClue || both === known)
      collector.mention(
        line,
        entry.word,
        losesClue ? `${REPEAT}, so its clue "${excerpt(entry.clue ?? '')}" is not used` : REPEAT,
        losesClue,
      );
  });
  read(collector);
  if (odd.count > 0) collector.notes.push({ code: 'odd-entries', facts: odd });
  const { language, skipped, skippedEntries, leftOut, notes } = collector;
  const layout = { code: 'layout', facts: { kind, columns: columns.map((at) => at + 1) } } as const;
  const isEditable = style !== undefined;
  const isPlain = kind === 'own' || kind === 'list';
  return {
    entries,
    language,
    layout,
    columns: clueColumn < 0 ? null : { words: layout.facts.columns.join('+'), clues: String(clueColumn + 1) },
    reason,
    isPlain,
    firstLine,
    skipped,
    skippedEntries,
    leftOut,
    notes,
    isEditable,
  };
}
