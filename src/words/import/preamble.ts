import { hasLetter } from '../../game/letters.js';
import type { TextLine } from '../lines.js';
import type { Decoration } from '../plain.js';
import { roleOf } from './column-names.js';
import { headingOf, withoutMarkup, withoutPadding } from './markup.js';
import { sectionHeadings } from './sections.js';
import { caseOf, isMarked, type Source, share, wordCount } from './source.js';

/** A first line that calls the file a list of words. */
const NAMES_A_LIST =
  /^(words?|terms?|wörter|mots|palabras|ord|sep=.)$|\b(word ?(list|bank)s?|vocab(ulary)?|spellings|(hangman|spelling|my|sight|of) (words|list)|list of|(week|unit|lesson|chapter|grade|year) \d)/i;

const MOST_TITLE_LINES = 3;
const UNMARKED = 'it is not numbered or bulleted like the rest';

/** Why a line at the top is taken for a title, if it is. `isUsual` says whether a line has the layout's separator. */
function titleReason(
  line: TextLine,
  rest: readonly TextLine[],
  source: Source,
  isUsual: (text: string) => boolean,
): string | null {
  const text = withoutPadding(line.text).trim();
  const [next, third] = rest;
  if (next === undefined || text.startsWith('"') || (isUsual(text) && !/^sep=/.test(text))) return null;
  if (NAMES_A_LIST.test(withoutMarkup(text))) return 'it names the list';
  const namesLanguage = (name: string): boolean => wordCount(name) === 1 && roleOf(name) === 'language';
  if (source.isTableFile && namesLanguage(text) && !namesLanguage(next.text)) return 'it names a language';
  if (/^[^\r\n]*[\r\n]+ *(={3,}|-{3,}) *[\r\n]/.test(source.text.slice(line.start, next.start)))
    return 'it is underlined';

  if (!isMarked(source, line) && share(rest, (other) => isMarked(source, other)) > 0.7) return UNMARKED;
  const style = caseOf(text);
  const isSetApart =
    next.number > line.number + 1 && (third === undefined || third.number === next.number + 1);
  const isRarelyCased = style !== 'lower' && share(rest, (other) => caseOf(other.text) === style) < 0.1;
  if (isRarelyCased && style === 'upper' && text.length > 4 && rest.length > 2)
    return 'only it is in capitals';

  // Any one of these is common in an entry, but two together are not.
  const signs = [
    isSetApart,
    isRarelyCased,
    share(rest, (other) => isUsual(other.text)) > 0.7,
    wordCount(text) >= 3 && share(rest, (other) => wordCount(other.text) > 1) < 0.2,
  ];
  return style !== 'lower' && signs.filter(Boolean).length >= 2 ? 'it stands apart from the rest' : null;
}

/** The lines of a worksheet that stand apart from its numbered or bulleted list. */
function remarksAround(source: Source): TextLine[] {
  const { sample } = source;
  const marked = sample.filter((line) => isMarked(source, line));
  if (marked.length < Math.max(3, sample.length / 2)) return [];
  return sample.filter((line, at) => !marked.includes(line) && sample[at - 1]?.number !== line.number - 1);
}

/** Finds what is no entry in a list: a count or title at the top, and headings, remarks and markup throughout. */
export function decorationOf(source: Source, isUsual: (text: string) => boolean): Decoration {
  const leftOut = new Map<number, { reason: string; mayBeEntry: boolean }>();
  for (const { number } of remarksAround(source)) leftOut.set(number, { reason: UNMARKED, mayBeEntry: true });
  const top = source.sample.slice(0, MOST_TITLE_LINES);
  for (const [at, line] of top.entries()) {
    const isCount = /^\s*\d+( (words|entries))?\s*$/i.test(line.text);
    const why = hasLetter(line.text) ? titleReason(line, source.sample.slice(at + 1), source, isUsual) : null;
    if (isCount) leftOut.set(line.number, { reason: 'it is a count', mayBeEntry: false });
    else if (why) leftOut.set(line.number, { reason: `it looks like a title: ${why}`, mayBeEntry: true });
    else break;
  }
  const sections = sectionHeadings(
    source.text,
    source.sample,
    (line) => isUsual(line.text) || isMarked(source, line),
  );
  for (const number of sections.keys()) leftOut.delete(number);
  return {
    leftOut,
    marker: source.marker,
    headingOf: (line, number) => sections.get(number) ?? headingOf(line),
    clean: withoutMarkup,
  };
}
