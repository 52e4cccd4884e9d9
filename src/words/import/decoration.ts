import type { TextLine } from '../lines.js';
import type { Decoration } from '../plain.js';
import { languageNamed } from './columns.js';
import { BULLET, headingOf, unwrapped, withoutMarkup, withoutPadding, withoutUnseen } from './markup.js';
import { type Source, unclear } from './source.js';
import { caseOf, differInScript, isPhrase, most, nearlyAll, some } from './traits.js';

/** Whether a line has the layout's separator, numbering or bullet. */
type IsUsual = (line: TextLine) => boolean;

/** These could begin an entry ("101 Dalmatians", "E. coli"), so they count only when most lines have them. */
const WHEN_USUAL = [
  String.raw`\d{1,6}(?:\s*[-–:,;|]\s*|\s+)(?=\S)`,
  String.raw`[A-Za-z][.)]\s+`,
  String.raw`[-*](?=\p{L})`,
  String.raw`(?!\|)[.§\p{S}\p{Co}]\ufe0f?\s+|o\t`,
];
const COURSE_PART = /\b(week|unit|lesson|chapter|grade|year) \d/i;
const NAMES_A_LIST =
  /^(words?|terms?|wörter|mots|palabras|ord)$|\b(word ?(list|bank)s?|spellings|(hangman|spelling|my|sight|of) (words|list)|list of)\b/i;
const MAY_NAME_A_LIST = /\bvocab(ulary)?\b/i;

/** The pattern of what stands before the entries on these lines. */
export function markerOf(lines: readonly TextLine[]): RegExp {
  const starts = (marker: string): RegExp => new RegExp(`^\\s*(?:${marker})`, 'u');
  const usual = WHEN_USUAL.filter((marker) => {
    const pattern = starts(marker);
    const has: IsUsual = ({ text }) => pattern.test(text);
    return most(lines.slice(1), has) && lines.filter(has)[1];
  });
  return starts([BULLET, ...usual].join('|'));
}

/** A spreadsheet saves a blank row as its separators. */
export const followsBlank = (text: string, { start }: TextLine): boolean =>
  /\n[,;\t ]*\n$/.test(text.slice(Math.max(0, start - 200), start).replace(/\r\n?/g, '\n'));

/**
 * Finds headings that have no markup, by line number. At least two must look alike, and each open a block.
 */
export function sectionsOf({ text, sample }: Source, isUsual: IsUsual): Map<number, string> {
  const nameOf = (line: TextLine): string => withoutPadding(line.text).trim();
  const isDelimited = most(sample, isUsual);
  const looks: IsUsual[] = [
    (line) => /^\p{L}+ \d\d?$/u.test(nameOf(line)),
    (line) => caseOf(line.text) === 'upper',
    (line) => isDelimited && caseOf(line.text) !== 'lower' && !isUsual(line),
  ];
  for (const hasLook of looks) {
    const alike = sample.filter(hasLook);
    const headings = alike.filter((line, at) => {
      const next = sample[sample.indexOf(line) + 1];
      const opens = at === 0 || followsBlank(text, line) || COURSE_PART.test(line.text);
      return opens && next?.number === line.number + 1 && !hasLook(next);
    });
    if (headings.length >= 2 && most(alike, (line) => headings.includes(line)))
      return new Map(headings.map((line) => [line.number, nameOf(line)]));
  }
  return new Map();
}

/** The sign that a line at the top is a title, if it has one. */
function titleSign(line: TextLine, rest: TextLine[], source: Source, isUsual: IsUsual): string | null {
  const text = withoutPadding(line.text).trim();
  const [next, third] = rest;
  const isOtherScript = third && rest.every((other) => differInScript(text, other.text));
  const isName = (): unknown =>
    /^(word|term)s?$/i.test(text) || (languageNamed(text) && !languageNamed(next?.text ?? ''));
  if (source.isCsv && !isUsual(line) && (isName() || isOtherScript)) return 'it names the column';
  if (next === undefined || text.startsWith('"') || isUsual(line)) return null;
  const style = caseOf(text);
  const isCasedApart = style !== 'lower' && !some(rest, (other) => caseOf(other.text) === style);
  const isAboveGap = next.number > line.number + 1;
  const mayName = MAY_NAME_A_LIST.test(text) && (isCasedApart || text.includes(' ') || isAboveGap);
  if (mayName || COURSE_PART.test(text) || NAMES_A_LIST.test(withoutMarkup(text))) return 'it names the list';
  if (/[\r\n] *(={3,}|-{3,}) *[\r\n]/.test(source.text.slice(line.start, next.start)))
    return 'it is underlined';
  const isOnlyUpper = style === 'upper' && rest.every((other) => caseOf(other.text) !== style);
  if (isOnlyUpper && text.length > 4 && third) return 'only it is in capitals';
  // Any one of these is common in an entry, but two together are not.
  const signs = [
    isCasedApart,
    isAboveGap && (third === undefined || third.number === next.number + 1),
    nearlyAll(rest, isUsual),
    isPhrase(text) && nearlyAll(rest, (other) => !other.text.trim().includes(' ')),
  ];
  return style !== 'lower' && signs.filter(Boolean).length >= 2 ? 'it stands apart from the rest' : null;
}

/**
 * Finds what is not an entry in a list: a count or title at the top, and headings, remarks and markup
 * throughout.
 */
export function decorationOf(
  source: Source,
  hasSeparator: (text: string) => boolean,
): Decoration & { entryLines: TextLine[] } {
  const { sample, isCsv } = source;
  const { column, separator } = source.options;
  const marker = markerOf(sample);
  const isMarked: IsUsual = ({ text }) => marker.test(text);
  const isUsual: IsUsual = (line) => hasSeparator(line.text) || isMarked(line);
  const leftOut = new Map<number, string>();
  for (const [at, line] of sample.filter(isMarked)[2] && most(sample, isMarked) ? sample.entries() : [])
    if (!isMarked(line) && sample[at - 1]?.number !== line.number - 1)
      leftOut.set(line.number, 'it is not numbered or bulleted like the rest');
  const isUnderHeading = /^\[/m.test(source.text.slice(0, sample[0]?.start));
  const COUNT = 'it is a count';
  for (const [at, line] of isUnderHeading ? [] : sample.slice(0, 3).entries()) {
    const sign = titleSign(line, sample.slice(at + 1), source, isUsual);
    if (/^\s*\d+( (words|entries))?\s*$/i.test(line.text)) leftOut.set(line.number, COUNT);
    else if (sign) leftOut.set(line.number, `it looks like a title: ${sign}`);
    else break;
  }
  const sections = sectionsOf(source, isUsual);
  const entryLines = sample.filter(({ number }) => !leftOut.has(number) && !sections.has(number));
  const [first] = entryLines;
  const [, secondColon] = source.text.matchAll(/:[ \t]*$/gm);
  // A lone heading, right below an entry and like it but for its colon, may really be an entry.
  const mayBeEntry = (line: TextLine): boolean =>
    !secondColon &&
    /:\s*$/.test(line.text) &&
    first !== undefined &&
    first.number < line.number &&
    !followsBlank(source.text, line) &&
    caseOf(line.text) === caseOf(first.text) &&
    isUsual(line) === isUsual(first);
  const lastSampled = sample.at(-1)?.number ?? 0;
  // With nothing but a clue after it, "[Otter]" is the word rather than a category.
  const areBracketed = most(sample, ({ text }) => /^\[[^\]]+\]\s*[(:=–-]/.test(text));
  return {
    entryLines,
    clean: isCsv ? (word) => unwrapped(withoutUnseen(word).trim()) : withoutMarkup,
    content(line, into) {
      const { text, number } = line;
      if (number > lastSampled && /^[A-Za-z]+$/.test(text)) return text;
      const content = text.replace(marker, '');
      const heading = sections.get(number) ?? headingOf(content);
      const reason = leftOut.get(number) ?? (/^\([^()]*\)\s*$/.test(text) ? 'it is all in brackets' : null);
      if (heading !== null && (column === 'headings' || !mayBeEntry(line))) return { heading };
      if (heading !== null && (column ?? separator) === undefined && !hasSeparator(text))
        throw unclear(source, [{ column: 'headings' }, { column: 'all' }], line);
      if (reason === null) return areBracketed ? content.replace(/^\[([^\]]+)\]/, '"$1"') : content;
      if (reason === COUNT) into.mention(number, text, reason);
      else into.skip(number, text, reason, true);
      return null;
    },
  };
}
