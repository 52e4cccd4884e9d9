import { type Entry, keyOf } from '../game/entry.js';
import type { Change } from './change.js';
import type { Place } from './collector.js';
import { eachLine, lineEndOf } from './lines.js';
import { type PlainStyle, readComment } from './plain.js';

/** A plain list, as read for editing. */
export interface Editable {
  readonly text: string;
  readonly style: PlainStyle;
  readonly places: readonly Place[];
  readonly language: string | null;
}

interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Past this, an entry added to a list of several lines starts a new one. */
const FULL_LINE = 100;

function spliced(text: string, splices: Splice[]): string {
  let at = 0;
  const parts = splices
    .sort((a, b) => a.start - b.start)
    .map((splice) => {
      const kept = text.slice(at, Math.max(at, splice.start));
      at = Math.max(at, splice.end);
      return kept + splice.text;
    });
  return parts.join('') + text.slice(at);
}

function groupBy<Item, Key>(items: readonly Item[], keyFor: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyFor(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

const categoryKey = ({ category }: Entry): string => keyOf(category ?? '');

/** Cuts each entry with one separator, or its whole line when nothing else is on it. */
function removal({ text, places, language }: Editable, entries: readonly Entry[]): string {
  const keys = new Set(entries.map(({ word }) => keyOf(word, language)));
  const isUnwanted = ({ entry }: Place): boolean => keys.has(keyOf(entry.word, language));
  const cut = (start: number, end: number): Splice => ({ start, end, text: '' });
  const lineEnd = lineEndOf(text);

  const splices = [...groupBy(places, (place) => place.lineStart).values()].flatMap((line) => {
    const lastKept = line.findLastIndex((place) => !isUnwanted(place));
    return line.flatMap((place, at) => {
      if (!isUnwanted(place)) return [];
      const [previous, next] = [line[at - 1], line[at + 1]];
      if (at < lastKept && next) {
        const heading = text.slice(place.end, next.start).indexOf('[');
        return cut(place.start, heading < 0 ? next.start : place.end + heading);
      }
      if (previous) return cut(previous.end, place.end);
      if (lastKept >= 0 || text.slice(place.lineStart, place.start).includes(']'))
        return cut(place.start, place.end);
      const isLastLine = place.lineEnd === text.length && place.lineStart > 0;
      const after = text.startsWith('\r\n', place.lineEnd) ? 2 : 1;
      return isLastLine
        ? cut(place.lineStart - lineEnd.length, place.lineEnd)
        : cut(place.lineStart, place.lineEnd + after);
    });
  });
  return spliced(text, splices);
}

/** What stands between two entries on a line, or null in a list of one a line. */
function separatorOf({ text, places }: Editable): string | null {
  for (let at = 1; at < places.length; at++) {
    const [previous, place] = [places[at - 1], places[at]];
    const gap =
      previous && place?.lineStart === previous.lineStart ? text.slice(previous.end, place.start) : '';
    if (/^[^\p{L}\p{N}[]{1,8}$/u.test(gap)) return gap;
  }
  return null;
}

/** Puts entries after the last of their category, in the manner of the line that it is on. */
function after(list: Editable, anchor: Place, written: string[], separator: string | null): Splice {
  const { text, style, places } = list;
  const isOneLine = places[0]?.lineStart === places.at(-1)?.lineStart;
  const hasRoom = anchor.lineEnd - anchor.lineStart + written.join(', ').length <= FULL_LINE;
  if (style.isCategoryPerLine || (separator !== null && (isOneLine || hasRoom))) {
    return {
      start: anchor.end,
      end: anchor.end,
      text: written.map((item) => (separator ?? ', ') + item).join(''),
    };
  }
  const lead = text.slice(anchor.lineStart, anchor.start);
  const marker = /^[^\p{L}[]*$/u.test(lead) ? lead : '';
  const lines = written.map(
    (item, at) => marker.replace(/\d+/, (number) => String(Number(number) + at + 1)) + item,
  );
  const lineEnd = lineEndOf(text);
  return { start: anchor.lineEnd, end: anchor.lineEnd, text: lines.map((line) => lineEnd + line).join('') };
}

/** Where an entry with no category goes when no other is without one: above the first heading. */
function topOf(text: string): number | null {
  let top: number | null = null;
  eachLine(text, (line) => {
    if (!readComment(line.text)) top = line.start;
    return top === null;
  });
  return top;
}

function addition(list: Editable, entries: readonly Entry[], write: PlainStyle['write']): string {
  const { text, style, places } = list;
  const lineEnd = lineEndOf(text);
  const separator = separatorOf(list);
  const anchors = new Map(places.map((place) => [categoryKey(place.entry), place]));
  const top = style.isCategoryPerLine ? null : topOf(text);
  const splices: Splice[] = [];
  const blocks: string[] = [];

  for (const [key, group] of groupBy(entries, categoryKey)) {
    const written = group.map(write);
    const anchor = anchors.get(key);
    const category = group[0]?.category ?? null;
    const block = written.join(style.isCategoryPerLine ? (separator ?? ', ') : lineEnd);
    if (anchor) splices.push(after(list, anchor, written, separator));
    else if (category !== null) blocks.push(style.heading(category, lineEnd) + block);
    else if (top === null) blocks.unshift(block);
    else splices.push({ start: top, end: top, text: block + lineEnd });
  }
  const edited = spliced(text, splices);
  if (blocks.length === 0) return edited;
  return /(^|[\r\n])$/.test(edited)
    ? edited + blocks.join(lineEnd) + lineEnd
    : edited + lineEnd + blocks.join(lineEnd);
}

/**
 * The text with only this change made, in each way worth trying.
 * The caller reads each back, and saves the first that gives the right entries.
 */
export function* editedTexts(list: Editable, { action, entries }: Change): Generator<string> {
  if (action === 'remove') {
    yield removal(list, entries);
    return;
  }
  yield addition(list, entries, list.style.write);
  // Quotes keep a word from being taken for a title, a bullet or a word with its clue.
  yield addition(list, entries, (entry) =>
    list.style.write(entry).replace(entry.word, () => `"${entry.word.replaceAll('"', '""')}"`),
  );
}

/** Whether two banks have the same entries, in any order. */
export function haveSameEntries(a: readonly Entry[], b: readonly Entry[]): boolean {
  const byWord = new Map(a.map((entry) => [entry.word, entry]));
  return (
    a.length === b.length &&
    b.every((entry) => {
      const twin = byWord.get(entry.word);
      return twin !== undefined && twin.clue === entry.clue && categoryKey(twin) === categoryKey(entry);
    })
  );
}
