import { formatWord, type Split, tokenize, tokenizer } from '../../game/notation.js';
import type { LayoutKind } from '../../game/problem.js';
import type { ListReader } from '../layout.js';
import { listStyle, type PlainStyle, readPlain } from '../plain.js';
import { decorationOf } from './decoration.js';
import { bare, type Delimiter, linesOf, splitOnce } from './delimiters.js';
import { withoutHtml, withoutMarkup, withoutPadding } from './markup.js';
import { type Source, unclear } from './source.js';
import { caseOf, isPhrase, most, NEARLY_ALL, nearlyAll, some, wordCount } from './traits.js';

// The plain layouts, which people type and which can be edited in place.

const wholeLine = tokenizer([]);

/** Matches a word's ending in brackets, as in petit(e), but not a clue or a gender. */
const ENDING =
  /^(?![fmv]$|pl$)(-\p{L}+|\p{Ll}{1,2}|t?rice|euse|i?ère|e?(nn|ll|tt|ss|qu|ch)e|innen|ing|ies)$/u;

/** Keeps petit(e) whole, where our own format would see a clue. */
const keepingEndings =
  (split: Split): Split =>
  (line, visit) =>
    split(line, (token) => {
      if (token.kind === 'category' || token.clue === null) return visit(token);
      const word = `${token.word}(${token.clue})`;
      const isEnding = ENDING.test(token.clue) && line.startsWith(word, token.start);
      visit(isEnding ? { ...token, word, clue: null } : token);
    });

function plain(
  source: Source,
  kind: LayoutKind,
  given: PlainStyle,
  usual: RegExp,
  reason: string,
): ListReader {
  const style = { ...given, split: keepingEndings(given.split) };
  const isUsual = (line: string): boolean => usual.test(bare(line));
  const mayBeEntry = (line: string): boolean => /^\s*#\d/.test(line) || (kind === 'pairs' && isUsual(line));
  const decoration = { ...decorationOf(source, isUsual), mayBeEntry };
  return { kind, reason, style, read: (into) => readPlain(source.text, style, decoration, into) };
}

/** The delimiter with the spaces around it, copied from the last line that has it. */
function jointOf({ sample }: Source, delimiter: Delimiter): string {
  const { text = '' } = sample.findLast((line) => splitOnce(line.text, delimiter).right?.trim()) ?? {};
  const { left, right } = splitOnce(text, delimiter);
  return text.slice(left.trimEnd().length, text.length - (right ?? '').trimStart().length);
}

export function listOfLines(source: Source, reason: string): ListReader {
  return plain(source, 'list', listStyle(wholeLine), /(?!)/, reason);
}

/** A list of entries split by the delimiter. If commas are just as common, the list is taken to use both. */
export function listSplitBy(source: Source, delimiter: Delimiter, reason: string): ListReader {
  const { cell, pattern } = delimiter;
  const lines = linesOf(source);
  const total = (mark: string): number => lines.join(' ').split(mark).length;
  const isMixed = source.options.separator === undefined && total(',') >= total(cell ?? ',');
  const others = cell !== ',' ? [','] : most(lines, (line) => line.includes(',')) ? [';', '\t'] : [];
  const separators = [cell ?? jointOf(source, delimiter), ...(isMixed ? others : [])];
  return plain(source, 'list', listStyle(tokenizer(separators)), pattern, reason);
}

export function spacedList(source: Source, reason: string): ListReader {
  return plain(source, 'spaced', listStyle(tokenizer([' ', '\t', ','])), /\S+(\s+\S+){4}/, reason);
}

export function categoryLines(source: Source, delimiter: Delimiter, reason: string): ListReader {
  const split: Split = (line, visit) => {
    const { left: name, right: list } = splitOnce(line, delimiter);
    if (list === null || bare(name).includes(',')) return tokenize(line, visit);
    visit({ kind: 'category', name: withoutMarkup(name) });
    tokenize(list.padStart(line.length), visit);
  };
  const joint = jointOf(source, delimiter);
  const style = { ...listStyle(split), heading: (name: string) => name + joint, isCategoryPerLine: true };
  return plain(source, 'categoryRows', style, /[,:=]/, reason);
}

export function pairs(source: Source, delimiter: Delimiter): ListReader {
  const isCsv = delimiter.cell === ',' || delimiter.cell === ';';
  const split: Split = (line, visit) => {
    const { left, right } = splitOnce(line, delimiter);
    const clue = withoutPadding(withoutHtml(right ?? ''))
      .replace(/^\*+\s|^[\d.\s]+$/, '')
      .trim()
      .replace(/^["“](.*)["”]$/, (_, inner: string) => inner.replaceAll('""', '"'));
    wholeLine(left, (token) => {
      if (token.kind === 'category' || right === null) return visit(token);
      // A CSV cell is taken as written. In a typed pair a bracket is a remark, unless it is an ending, as in petit(e).
      const isWhole = token.clue !== null && (isCsv || left[token.start + token.word.length] === '(');
      const [word, remark] = isWhole
        ? [left.slice(token.start).replaceAll('**', ''), null]
        : [token.word, token.clue];
      visit({ ...token, word, clue: [remark, clue].filter(Boolean).join('; '), end: line.trimEnd().length });
    });
  };
  const joint = jointOf(source, delimiter);
  const write: PlainStyle['write'] = ({ word, clue }) =>
    formatWord(word) + (clue === null ? '' : joint + (/quote/.test(delimiter.name) ? `"${clue}"` : clue));
  const reason = `its lines are split in two by ${delimiter.name}`;
  return plain(source, 'pairs', { ...listStyle(split), write }, delimiter.pattern, reason);
}

/**
 * Recognises lists whose delimiter does not separate cells: `word (clue), word (clue)` and `Pets: cat, dog`.
 */
export function notATable(source: Source, delimiter: Delimiter): ListReader | null {
  const lines = linesOf(source);
  // In CSV, a bracket belongs to its cell.
  const isTyped = !source.isCsv || most(lines, (line) => /^[^,]*, /.test(line));
  if (delimiter.cell === ',' && isTyped && most(lines, (line) => /\)(, |$)/.test(line)))
    return listSplitBy(source, delimiter, 'its entries have clues in brackets');
  if (delimiter.cell !== null) return null;
  const halves = lines.map((line) => splitOnce(line, delimiter)).filter(({ right }) => right?.trim());
  const lead = halves[0]?.left ?? '';
  // A count follows each word of a frequency list, but "Apollo 11" and "Apollo 13" are whole entries.
  const words = new Set(halves.map(({ left }) => left));
  const areNames = /number/.test(delimiter.name) && words.size < Math.max(3, halves.length * NEARLY_ALL);
  if (areNames || (halves.length === 1 && (lead.includes(',') || wordCount(lead) >= 5)))
    return undelimited(source);
  // A definition has commas too, but fewer, and longer parts between them.
  const lists = halves.map(({ right }) => (right ?? '').split(','));
  const items = lists.flat();
  const areShort =
    wordCount(items.join(' ')) <= items.length * (items.length >= lists.length * 3 ? 2.2 : 1.4);
  if (!/^[:=]$/.test(jointOf(source, delimiter).trim()) || !areShort || most(lists, (list) => !list[1]))
    return null;
  if (nearlyAll(lists, (list) => list[1]) || most(lists, (list) => list[2]))
    return categoryLines(source, delimiter, `a list of short items follows ${delimiter.name}`);
  throw unclear(source, [{ column: '1' }, { column: 'rows' }]);
}

/** In any language, a saying starts with a capital that most of its words lack, or has a sentence's punctuation. */
const isSaying = (line: string): boolean =>
  isPhrase(line) &&
  line.length <= 200 &&
  (/[.!?)]$|\b(the|an?|of|is|to|in|and|you|your) /i.test(line) ||
    (caseOf(line) === 'capital' && most(line.split(' '), (word) => caseOf(word) === 'lower')));

/** Sayings, one a line, some of which have a comma. Throws when they may as well be several to a line. */
export function sayings(source: Source): ListReader | null {
  const lines = linesOf(source);
  const split = lines.filter((line) => line.includes(','));
  const whole = lines.filter((line) => !line.includes(','));
  const parts = split.flatMap((line) => line.split(','));
  if (split.some((line) => /,[^ \d]|\)/.test(line)) || !nearlyAll(parts, (part) => wordCount(part) > 1))
    return null;
  if (!most(split, (line) => line.split(',').length <= 3)) return null;
  if (whole.length >= 3 && most(whole, isPhrase))
    return listOfLines(source, 'its lines are phrases, whether or not they have a comma');
  if (lines.length < 3 || !nearlyAll(split, isSaying) || !most(whole.length ? whole : split, isPhrase))
    return null;
  throw unclear(source, [{ separator: '\n' }, { separator: ',' }, { column: '1' }]);
}

/** The fallback: long runs of words split by spaces, or else our own format, read leniently. */
export function undelimited(source: Source): ListReader {
  const lines = linesOf(source).filter((line, at, all) => at > 0 || all.length === 1 || wordCount(line) > 4);
  // A symbol inside nearly every line may be a separator that we do not know.
  const [symbol] = /(?<=\p{L} ?)[#*+/\\^~@%$]+(?= ?\p{L})/u.exec(lines.at(-1) ?? '') ?? [];
  if (symbol && lines[1] && nearlyAll(lines, (line) => line.includes(symbol)))
    throw unclear(source, [{ separator: symbol }, { separator: '\n' }]);
  const isLong = most(lines, (line) => wordCount(line) >= (lines.length === 1 ? 5 : 7));
  return isLong && !some(lines, (line) => isSaying(line) || line.includes(','))
    ? spacedList(source, 'its lines are long runs of words that do not read as phrases')
    : plain(source, 'list', listStyle(tokenize), /,/, 'no other layout was recognised');
}
