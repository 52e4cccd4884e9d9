import { categoriesIn, type Entry, filedUnder, isIn, keyOf } from '../game/entry.js';
import { groupBy } from '../game/group-by.js';
import { formatEntry } from '../game/notation.js';
import { EntrySet, joined } from './entry-set.js';

export interface Change {
  /** `edit` replaces the entry that `word` names by the one given. */
  readonly action: 'add' | 'remove' | 'edit';
  readonly entries: readonly Entry[];
  readonly word?: string;
  /**
   * Whether an entry that is already in the bank takes the clue and the categories of the one being added.
   */
  readonly updates?: boolean;
  /** The entries' language, which a bank created for them takes on. */
  readonly language?: string | null;
}

export interface ChangeResult {
  readonly added: Entry[];
  /** Each entry that changed, and what it is now: null once removed. */
  readonly replaced: Map<Entry, Entry | null>;
  /** Each given entry that changed nothing, mapped to the bank's entry for that word if there is one. */
  readonly rejected: Map<Entry, Entry | null>;
}

/** Finds what a word names: the entry spelt just so, or else those in another case. */
export function entryFinder(entries: readonly Entry[], language: string | null): (word: string) => Entry[] {
  const byKey = groupBy(entries, ({ word }) => keyOf(word, language));
  return (word) => {
    const alike = byKey.get(keyOf(word, language)) ?? [];
    return alike.some((one) => one.word === word) ? alike.filter((one) => one.word === word) : alike;
  };
}

/**
 * Merges an added entry into the bank's. `named` has the keys of the categories that the change mentions. The
 * entry stays in any other category.
 */
function merged(known: Entry, given: Entry, { updates }: Change, named: Set<string>): Entry {
  const kept = categoriesIn(known).filter((name) => !named.has(keyOf(name)) || isIn(given, name));
  // If the list has the word's category but files the word elsewhere, the word is moved rather than copied.
  const isMoved = kept.length < categoriesIn(known).length;
  if (!updates) return isMoved ? known : joined(known, given);
  const entry = { ...known, clue: given.clue ?? known.clue };
  return given.category === null ? entry : joined(filedUnder(entry, kept), given);
}

/** Works out what a change does to a bank's entries. One absent word cancels a whole removal. */
export function applyChange(bank: readonly Entry[], language: string | null, change: Change): ChangeResult {
  const { added, replaced, rejected }: ChangeResult = { added: [], replaced: new Map(), rejected: new Map() };
  const find = entryFinder(change.action === 'add' ? [] : bank, language);
  if (change.action === 'remove') {
    for (const entry of change.entries) if (find(entry.word).length === 0) rejected.set(entry, null);
    for (const { word } of rejected.size > 0 ? [] : change.entries)
      for (const known of find(word)) replaced.set(known, null);
    return { added, replaced, rejected };
  }
  const [edited] = find(change.word ?? '');
  const set = new EntrySet();
  for (const entry of bank) if (entry !== edited) set.add(entry, language);
  const size = set.entries.length;
  const named = new Set(change.entries.flatMap(categoriesIn).map((name) => keyOf(name)));
  const spellings = groupBy(change.updates ? bank : [], ({ word }) => keyOf(word, language));
  // "sie" cannot take the clue of "Sie", since only their clues keep the two apart.
  const distinct = (entry: Entry): Entry => {
    const alike = spellings.get(keyOf(entry.word, language)) ?? [];
    return alike.some(({ clue }) => clue === entry.clue) ? { ...entry, clue: null } : entry;
  };
  for (const entry of change.entries) {
    const at = change.action === 'add' || edited ? set.add(entry, language) : null;
    const known = set.entries[at ?? -1] ?? null;
    const now = known && !edited && Number(at) < size ? merged(known, distinct(entry), change, named) : known;
    if (at === -1 && edited) replaced.set(edited, entry);
    else if (at === -1) added.push(entry);
    else if (known && now && formatEntry(now) !== formatEntry(known)) replaced.set(known, now);
    else rejected.set(entry, known);
  }
  return { added, replaced, rejected };
}

export function entriesAfter(bank: readonly Entry[], { added, replaced }: ChangeResult): Entry[] {
  return [...bank.flatMap((entry) => (replaced.has(entry) ? (replaced.get(entry) ?? []) : entry)), ...added];
}
