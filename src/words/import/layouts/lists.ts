import { formatWord, type Token, tokenizer } from '../../../game/notation.js';
import type { Reading } from '../../layout.js';
import { listStyle, type PlainStyle, readPlain } from '../../plain.js';
import { bare, COMMA, type Delimiter, delimiterOf, splitOnce } from '../delimiters.js';
import { type Grid, isWordier, textColumns } from '../grid.js';
import { withoutFormatting, withoutMarkup, withoutPadding } from '../markup.js';
import { decorationOf } from '../preamble.js';
import { caseOf, GLUE, meanWords, type Source, share, wordCount } from '../source.js';

const wholeLine = tokenizer([]);
const byCommas = tokenizer([',']);

function plainReading(
  source: Source,
  style: PlainStyle,
  usual: RegExp,
  layout: string,
  reason: string,
): Reading {
  const decoration = decorationOf(source, (line) => usual.test(bare(line)));
  return { layout, reason, style, read: (into) => readPlain(source.text, style, decoration, into) };
}

/** The sample's lines that have the delimiter, split at it, and the delimiter as the last of them spaces it. */
function halves({ source, delimiter }: Grid): { pairs: [string, string][]; joint: string } {
  let joint = '';
  const pairs = source.sample.flatMap(({ text }): [string, string][] => {
    const [left, right] = splitOnce(text, delimiter);
    if (!right?.trim()) return [];
    joint = text.slice(left.trimEnd().length, text.length - right.trimStart().length);
    return [[left, right]];
  });
  return { pairs, joint };
}

/** Our own `word (clue), word (clue)`, whose brackets would otherwise pass for a column of clues. */
export function listWithClues({ source, delimiter, isTyped }: Grid): Reading | null {
  const endsEntry = isTyped ? /\)(,|$)/ : /\)$/;
  const hasClues = share(source.sample, ({ text }) => endsEntry.test(bare(text))) >= 0.5;
  return delimiter.cell === ',' && hasClues ? commaList(source, 'its entries have clues in brackets') : null;
}

export function categoryLines(grid: Grid): Reading | null {
  const { source, delimiter } = grid;
  const { pairs, joint } = halves(grid);
  const lists = pairs.map(([, right]) => bare(right).split(','));
  const items = lists.flat();
  // A definition has commas too, but fewer, and longer parts between them.
  const areLists =
    share(lists, (list) => list.length >= 2) >= 0.75 &&
    meanWords(items) <= (items.length >= lists.length * 3 ? 2.2 : 1.4);
  if (!/^[:=]$/.test(joint.trim()) || !areLists) return null;

  const split = (line: string): Token[] => {
    const [name, list] = splitOnce(line, delimiter);
    if (list === null || bare(name).includes(',')) return byCommas(line);
    const shift = line.length - list.length;
    const entries = byCommas(list).map((token) =>
      token.kind === 'entry' ? { ...token, start: token.start + shift, end: token.end + shift } : token,
    );
    return [{ kind: 'category', name: withoutMarkup(name) }, ...entries];
  };
  const style = {
    ...listStyle(split),
    heading: (category: string) => category + joint,
    isCategoryPerLine: true,
  };
  return plainReading(
    source,
    style,
    /[,:=]/,
    'a category and its entries on each line',
    `a list of short items follows ${delimiter.name}`,
  );
}

function pairTokens(line: string, delimiter: Delimiter): Token[] {
  const [left, right] = splitOnce(line, delimiter);
  const clue = withoutPadding(withoutFormatting(right ?? ''))
    .replace(/^\*+\s/, '')
    .trim()
    .replace(/^["“](.*)["”]$/, (_, inner: string) => inner.replaceAll('""', '"'));
  return wholeLine(left).map((token) => {
    if (token.kind === 'category' || right === null) return token;
    const clues = [token.clue, /^[\d.]+$/.test(clue) ? '' : clue].filter(Boolean);
    return { ...token, clue: clues.join('; '), end: line.trimEnd().length };
  });
}

export function wordsWithClues(grid: Grid): Reading | null {
  const { source, delimiter, rows } = grid;
  const { pairs, joint } = halves(grid);
  const [words, clues] = textColumns(rows);
  const isTwoCells = share(rows, ({ cells }) => cells.length === 2) >= 0.7;
  const hasClues = rows.length >= 2 && rows.length >= source.sample.length * 0.7 && isWordier(clues, words);
  // Two short cells are a pair after a tab or a semicolon, but after a comma they may be a list.
  const arePairs = isTwoCells && (source.sample.length > 1 || isWordier(clues, words));
  // A dictionary follows a word with its ending, as in "der Hund, -e".
  const hasEndings = isTwoCells && share(pairs, ([, right]) => /^\s*[-¨]/.test(right)) > 0.7;
  const isPaired = hasClues || hasEndings || (arePairs && delimiter.cell !== ',');
  // A numbered list printed in two columns: the numbers go on at the right.
  const numbers = new Set(pairs.flatMap(([, right]) => /^\s*\d+[.)]\s/.exec(right) ?? []));
  if (numbers.size >= Math.max(2, pairs.length * 0.7)) return null;
  const lead = bare(pairs[0]?.[0] ?? '');
  const isOneList = pairs.length === 1 && (lead.includes(',') || wordCount(lead) >= 5);
  // A count follows each word of a frequency list, but "Apollo 11" and "Apollo 13" are whole entries.
  const areNames =
    joint === ' ' &&
    /\d$/.test(pairs[0]?.[1] ?? '') &&
    new Set(pairs.map(([left]) => left)).size < Math.max(3, pairs.length * 0.9);
  if (pairs.length === 0 || isOneList || areNames || (delimiter.cell !== null && !isPaired)) return null;

  const style: PlainStyle = {
    ...listStyle((line) => pairTokens(line, delimiter)),
    write: ({ word, clue }) =>
      formatWord(word) + (clue === null ? '' : joint + (/quote/.test(delimiter.name) ? `"${clue}"` : clue)),
  };
  return plainReading(
    source,
    style,
    delimiter.pattern,
    'a word and its clue on each line',
    `its lines are split in two by ${delimiter.name}`,
  );
}

/** Sayings, one a line, some of which have a comma. */
export function phraseLines(source: Source): Reading | null {
  const { separator, column } = source.options;
  const lines = source.sample.map(({ text }) => bare(text));
  const [split, whole] = [
    lines.filter((line) => line.includes(',')),
    lines.filter((line) => !line.includes(',')),
  ];
  const arePhrases =
    split.length > 0 &&
    whole.length >= Math.max(3, lines.length * 0.2) &&
    meanWords(whole) >= 3 &&
    meanWords(split) <= meanWords(whole) * 2.5 &&
    split.every((line) => !/,[^ \d]/.test(line)) &&
    meanWords(split.flatMap((line) => line.split(','))) >= 2;
  if (!arePhrases || (separator ?? column) !== undefined || (delimiterOf(source) ?? COMMA) !== COMMA)
    return null;
  return lineList(source, 'its lines are phrases, whether or not they have a comma');
}

function lineList(source: Source, reason: string): Reading {
  return plainReading(source, listStyle(wholeLine), /(?!)/, 'a list of one entry a line', reason);
}

export function spacedList(source: Source): Reading | null {
  const lines = source.sample
    .map(({ text }) => bare(text))
    .filter((line, at) => at > 0 || source.sample.length === 1 || wordCount(line) > 4);
  const words = lines.flatMap((line) => line.split(/\s+/));
  const isLong = meanWords(lines) >= (lines.length === 1 ? 5 : 7);
  // In any language, a saying starts with a capital that most of its words lack, and only a saying has a clue.
  const isSentence = (line: string): boolean =>
    line.endsWith(')') ||
    (caseOf(line) === 'capital' && share(line.split(/\s+/), (word) => caseOf(word) === 'lower') >= 0.5);
  const isPhrases =
    (share(words, (word) => GLUE.test(word) || /[,.!?]/.test(word)) > 0.12 ||
      share(lines, isSentence) >= 0.8) &&
    lines.every((line) => line.length <= 200);
  const isTold = source.options.separator === ' ';
  if (
    !isTold &&
    (source.options.separator !== undefined ||
      !isLong ||
      isPhrases ||
      share(words, (word) => word.includes(',')) > 0.1)
  )
    return null;
  const reason = isTold
    ? '--separator says so'
    : 'its lines are long runs of words that do not read as phrases';
  return plainReading(
    source,
    listStyle(tokenizer([' ', '\t', ','])),
    /\S+(\s+\S+){4}/,
    'a list split by spaces',
    reason,
  );
}

export function separatedList({ source, delimiter }: Grid): Reading | null {
  if (delimiter.cell === null || delimiter.cell === ',') return null;
  const { cell } = delimiter;
  // Where commas are as common, the list mixes the two. Otherwise they are inside phrases.
  const total = (mark: string): number =>
    source.sample.reduce((sum, { text }) => sum + bare(text).split(mark).length - 1, 0);
  const isMixed = source.options.separator === undefined && total(',') >= total(cell);
  const style = listStyle(tokenizer(isMixed ? [cell, ','] : [cell]));
  return plainReading(
    source,
    style,
    delimiter.pattern,
    `a list split by ${delimiter.name}`,
    'they stand between short items',
  );
}

/** What a file is when nothing else is recognised: our own format, read leniently. */
export function commaList(source: Source, reason = 'no other layout was recognised'): Reading {
  if (source.options.separator === '\n') return lineList(source, '--separator says so');
  const hasCommas =
    source.options.separator === undefined &&
    share(source.sample, ({ text }) => bare(text).includes(',')) >= 0.5;
  const style = listStyle(tokenizer(hasCommas ? [',', ';', '\t'] : [',']));
  return plainReading(source, style, /,/, 'a list split by commas and line ends', reason);
}
