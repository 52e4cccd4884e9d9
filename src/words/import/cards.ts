import type { ListReader } from '../layout.js';
import { decorationOf, followsBlank } from './decoration.js';
import { delimiterNamed } from './delimiters.js';
import { delimited } from './grid.js';
import { pairs } from './lists.js';
import { type Source, sourceOf, unclear } from './source.js';
import { areHeadings, areUnlike, most, nearlyAll, some, wordCount } from './traits.js';

// Flash cards are rewritten as one row a line, and then read as rows. So they cannot be edited in place.

const GROUP = /^ *[^#\s][\s\S]*?(?=\n\s*\n|(?![\s\S]))/gm;
const TWO_LINES = /^(?![#[]|.*:$) *\S.*\n\s*\S.*/gm;
const hasDelimiter = (line = ''): boolean => /[\t,;:=|]| [-–] /.test(line);

function asRows({ options }: Source, text: string, joint: string): ListReader {
  const read = (options.column ?? options.clueColumn) === undefined ? pairs : delimited;
  const source = sourceOf(text, { ...options, separator: joint });
  return { ...read(source, delimiterNamed(joint)), reason: 'it holds cards', style: undefined };
}

/** Quizlet can put a semicolon between cards, and the whole set on one line. */
export function cardsOnOneLine(source: Source): ListReader | null {
  const [line, other] = source.sample;
  const cards = line && !other && !source.options.separator ? line.text.split(';').slice(0, -1) : [];
  const has = (mark: string) => (card: string) => card.includes(mark);
  const joint = ['\t', ' - ', ':', '=', ','].find(
    (mark) => cards.filter(has(mark))[1] && most(cards, has(mark)),
  );
  if (joint === undefined || (joint === ':' && cards.every(has(',')))) return null;
  // A part with no delimiter is the rest of a definition that contains a semicolon.
  const text = source.text.replace(new RegExp(`;(?=[^;]*${joint})`, 'g'), '\n');
  return asRows(source, text, joint);
}

/**
 * Joins the lines of each card from `start` on. The newlines move to the card's end, to keep line numbers.
 */
function joined(source: Source, card: RegExp, start = 0): ListReader {
  const inOneLine = (lines: string): string => lines.replace(/\n\s*/g, '\t') + lines.replace(/[^\n]/g, '');
  const cards = source.text.slice(start).replace(/\r\n?/g, '\n').replace(card, inOneLine);
  return asRows(source, source.text.slice(0, start) + cards, '\t');
}

function groupsOf({ text }: Source, lines: Source['sample']): string[][] {
  const groups: string[][] = [];
  for (const line of lines)
    if (followsBlank(text, line) || !groups.at(-1)?.push(line.text)) groups.push([line.text]);
  return groups;
}

/**
 * Recognises words with their clues on the lines below. Throws `unclear` if the lines only may be such cards.
 */
export function cardsOfSeveralLines(source: Source): ListReader | null {
  const { separator, column } = source.options;
  const { entryLines } = decorationOf(source, hasDelimiter);
  if (separator === 'alternate') return joined(source, TWO_LINES, entryLines[0]?.start);
  if (separator === '\n\n') return joined(source, GROUP);
  if ((separator ?? column) !== undefined) return null;

  const cards = groupsOf(source, source.sample);
  const areCards =
    cards.length > 2 &&
    nearlyAll(cards, (card) => card.length === 2) &&
    !some(cards, ([front, back = '']) => hasDelimiter(front) || /^[^ ,]+, *[^ ,]+(,|$)/.test(back));
  if (areCards && most(cards, ([front, back]) => wordCount(back) >= wordCount(front) + 2))
    return joined(source, GROUP);

  const groups = groupsOf(source, entryLines).filter((group) => group.length > 1);
  const firsts = groups.flatMap((group) => group.slice(0, 1));
  const rest = groups.flatMap((group) => group.slice(1));
  const areLed =
    groups[1] && !some(firsts, hasDelimiter) && (areHeadings(firsts, rest) || areUnlike(firsts, rest));
  const side = (parity: number): string[] =>
    entryLines.flatMap(({ text }, at) => (at % 2 === parity ? text : []));
  const alternate = entryLines[5] && !some(side(0), hasDelimiter) && areUnlike(side(0), side(1));
  const ways = [
    ...(areCards || areLed ? [{ separator: '\n\n' }, { separator: '\n\n', column: 'rows' }] : []),
    ...(alternate ? [{ separator: 'alternate' }, { separator: 'alternate', column: '2' }] : []),
  ];
  if (ways.length > 0) throw unclear(source, [...ways, { separator: '\n' }]);
  return null;
}
