import { type Entry, isIn, keyOf, perCategory } from '../game/entry.js';
import { groupBy } from '../game/group-by.js';
import type { ChangeResult } from './change.js';
import type { EditScan, Occurrence } from './edit-scan.js';
import { EntrySet } from './entry-set.js';
import { eachLine, lineEndOf } from './lines.js';
import { type PlainStyle, readComment } from './plain.js';

/** A plain list, as read for editing. */
interface Editable extends EditScan {
  readonly text: string;
  readonly style: PlainStyle;
  readonly isFormat1: boolean;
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
    .sort((a, b) => a.start - b.start || a.end - b.end)
    .map((splice) => {
      const kept = text.slice(at, Math.max(at, splice.start));
      at = Math.max(at, splice.end);
      return kept + splice.text;
    });
  return parts.join('') + text.slice(at);
}

const categoryKey = ({ category }: Entry): string => keyOf(category ?? '');

/** Cuts each entry with one separator, or its whole line when nothing else is on it. */
function cuts({ text, occurrences }: Editable, unwanted: Set<Occurrence>): Splice[] {
  const isUnwanted = (occurrence: Occurrence): boolean => unwanted.has(occurrence);
  const cut = (start: number, end: number): Splice => ({ start, end, text: '' });
  const lineEnd = lineEndOf(text);

  return [...groupBy(occurrences, (occurrence) => occurrence.lineStart).values()].flatMap((line) => {
    const lastKept = line.findLastIndex((occurrence) => !isUnwanted(occurrence));
    return line.flatMap((occurrence, at) => {
      if (!isUnwanted(occurrence)) return [];
      const previous = line[at - 1];
      const next = line[at + 1];
      if (at < lastKept && next) {
        const heading = text.slice(occurrence.end, next.start).indexOf('[');
        return cut(occurrence.start, heading < 0 ? next.start : occurrence.end + heading);
      }
      if (previous) return cut(previous.end, occurrence.end);
      if (lastKept >= 0 || text.slice(occurrence.lineStart, occurrence.start).includes(']'))
        return cut(occurrence.start, occurrence.end);
      const isLastLine = occurrence.lineEnd === text.length && occurrence.lineStart > 0;
      const after = text.startsWith('\r\n', occurrence.lineEnd) ? 2 : 1;
      return isLastLine
        ? cut(occurrence.lineStart - lineEnd.length, occurrence.lineEnd)
        : cut(occurrence.lineStart, occurrence.lineEnd + after);
    });
  });
}

/** What stands between two entries on a line, or null in a list of one a line. */
function separatorOf({ text, occurrences }: Editable): string | null {
  for (const [at, { start, lineStart }] of occurrences.entries()) {
    const previous = occurrences[at - 1];
    const gap = previous?.lineStart === lineStart ? text.slice(previous.end, start) : '';
    if (/^[^\p{L}\p{N}[]{1,8}$/u.test(gap)) return gap;
  }
  return null;
}

/** Puts entries after the last of their category, in the manner of the line that it is on. */
function after(list: Editable, anchor: Occurrence, written: string[], separator: string | null): Splice {
  const { text, style, occurrences } = list;
  const isOneLine = occurrences[0]?.lineStart === occurrences.at(-1)?.lineStart;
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

/** The offset of the first line that is not a comment. The first entry with no category goes there. */
function topOf(text: string): number | null {
  let top: number | null = null;
  eachLine(text, (line) => {
    if (!readComment(line.text)) top = line.start;
    return top === null;
  });
  return top;
}

/** Makes the splices, and adds entries, each of which has one category at most. */
function withAdded(
  list: Editable,
  splices: Splice[],
  entries: readonly Entry[],
  staying: Occurrence[],
): string {
  const { text, style } = list;
  const lineEnd = lineEndOf(text);
  const separator = separatorOf(list);
  const anchors = new Map(staying.map((occurrence) => [categoryKey(occurrence.entry), occurrence]));
  const top = style.isCategoryPerLine ? null : topOf(text);
  const blocks: string[] = [];

  for (const [key, group] of groupBy(entries, categoryKey)) {
    const written = group.map(style.write);
    const anchor = anchors.get(key);
    const category = group[0]?.category ?? null;
    const block = written.join(style.isCategoryPerLine ? (separator ?? ', ') : lineEnd);
    const heading = category === null || anchor ? '' : lineEnd + style.heading(category, lineEnd);
    const under = heading ? text.indexOf(heading) + heading.length - lineEnd.length : 0;
    if (anchor) splices.push(after(list, anchor, written, separator));
    else if (heading.endsWith(lineEnd) && text.includes(heading))
      splices.push({ start: under, end: under, text: lineEnd + block });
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

/** The text with only this change made. The caller reads it back before it is saved. */
export function editedText(list: Editable, { added, replaced }: ChangeResult): string {
  const set = new EntrySet();
  for (const entry of list.entries) set.add(entry, list.language);
  const occurrencesOf = groupBy(
    list.occurrences,
    ({ entry }) => list.entries[set.add(entry, list.language, !list.isFormat1)],
  );
  const unwanted = new Set<Occurrence>();
  const rewrites: Splice[] = [];
  const arriving: Entry[] = [];
  for (const [before, after] of replaced) {
    const isThere = new Set<string>();
    for (const occurrence of occurrencesOf.get(before) ?? []) {
      const { category } = occurrence.entry;
      const stays = after && (category === null ? after.category === null : isIn(after, category));
      if (stays) isThere.add(categoryKey(occurrence.entry));
      else unwanted.add(occurrence);
      if (stays && (after.word !== before.word || after.clue !== before.clue))
        rewrites.push({
          ...occurrence,
          text: list.style.write(
            after.clue === before.clue ? { ...after, clue: occurrence.entry.clue } : after,
          ),
        });
    }
    if (after) arriving.push(...perCategory(after).filter((one) => !isThere.has(categoryKey(one))));
  }
  const staying = list.occurrences.filter((occurrence) => !unwanted.has(occurrence));
  return withAdded(
    list,
    [...cuts(list, unwanted), ...rewrites],
    [...arriving, ...added.flatMap(perCategory)],
    staying,
  );
}
