import { hasLetter } from '../game/letters.js';
import type { TextLine } from './lines.js';
import { headingOf, withoutMarkup } from './markup.js';
import type { Decoration } from './plain.js';
import { type Source, share, wordCount } from './source.js';

/** A first line that calls the file a list of words. */
const NAMES_A_LIST =
  /^(words?|terms?|wörter|mots|palabras|ord|sep=.)$|\b(word ?(list|bank)s?|vocab(ulary)?|spellings|(hangman|spelling|my|sight|of) (words|list)|list of|(week|unit|lesson|chapter|grade|year) \d)/i;

const MOST_TITLE_LINES = 3;

type Case = 'upper' | 'capital' | 'lower' | 'none';

export function caseOf(text: string): Case {
  const [first] = /\p{L}/u.exec(text) ?? [];
  if (first === undefined) return 'none';
  if (first === first.toLowerCase()) return 'lower';
  return text.length > 1 && text === text.toUpperCase() ? 'upper' : 'capital';
}

/** Why a line at the top is taken for a title, if it is. `isUsual` says whether a line has the layout's separator. */
function titleReason(
  line: TextLine,
  rest: readonly TextLine[],
  source: Source,
  isUsual: (text: string) => boolean,
): string | null {
  const text = line.text.replace(/[,;\t ]+$/, '').trim();
  const [next, third] = rest;
  if (next === undefined || text.startsWith('"') || (isUsual(text) && !/^sep=/.test(text))) return null;
  if (NAMES_A_LIST.test(withoutMarkup(text))) return 'it names the list';
  if (/^[^\r\n]*[\r\n]+ *(={3,}|-{3,}) *[\r\n]/.test(source.text.slice(line.start, next.start)))
    return 'it is underlined';

  const isMarked = ({ start }: TextLine): boolean => source.marker.test(source.text.slice(start, start + 20));
  if (!isMarked(line) && share(rest, isMarked) > 0.7) return 'it is not numbered or bulleted like the rest';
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

/** Finds what is to be read past in a list: a count or title at the top, and markup throughout. */
export function decorationOf(source: Source, isUsual: (text: string) => boolean): Decoration {
  const preamble = new Map<number, { reason: string; mayBeEntry: boolean }>();
  const top = source.sample.slice(0, MOST_TITLE_LINES);
  for (const [at, line] of top.entries()) {
    const isCount = /^\s*\d+( (words|entries))?\s*$/i.test(line.text);
    const why = hasLetter(line.text) ? titleReason(line, source.sample.slice(at + 1), source, isUsual) : null;
    if (isCount) preamble.set(line.number, { reason: 'it is a count', mayBeEntry: false });
    else if (why) preamble.set(line.number, { reason: `it looks like a title: ${why}`, mayBeEntry: true });
    else break;
  }
  return { preamble, marker: source.marker, headingOf, clean: withoutMarkup };
}
