import type { Reading } from '../layout.js';
import { delimiterNamed } from './delimiters.js';
import { pairs } from './lists.js';
import { most, nearlyAll, type Source, some, sourceOf, unclear, wordCount } from './source.js';

// Cards are read as one pair a line, once their text has been put so. That text cannot be edited in place.

function asPairs({ options }: Source, text: string, joint: string, reason: string): Reading {
  return { ...pairs(sourceOf(text, options), delimiterNamed(joint)), reason, style: undefined };
}

/** Quizlet can put a semicolon between cards, and the whole set on one line. */
export function cardsOnOneLine(source: Source): Reading | null {
  const [line, other] = source.sample;
  const cards = line && !other && !source.options.separator ? line.text.split(';').slice(0, -1) : [];
  const has = (mark: string) => (card: string) => card.includes(mark);
  const joint = ['\t', ' - ', ':', '=', ','].find(
    (mark) => cards.filter(has(mark))[1] && most(cards, has(mark)),
  );
  if (joint === undefined || (joint === ':' && cards.every(has(',')))) return null;
  // A part with no joint is the rest of a definition that has a semicolon.
  const text = source.text.replace(new RegExp(`;(?=[^;]*${joint})`, 'g'), '\n');
  return asPairs(source, text, joint, 'semicolons stand between its cards');
}

/** A word, its clue on the next line, and then a blank line: cards as they paste from a web page. */
export function cardsInBlocks(source: Source): Reading | null {
  const { sample, options } = source;
  const blocks: string[][] = [];
  for (const [at, { text, number }] of sample.entries())
    if (sample[at - 1]?.number !== number - 1 || !blocks.at(-1)?.push(text)) blocks.push([text]);
  const mayBeCards =
    blocks.length >= 3 &&
    nearlyAll(blocks, (block) => block.length === 2) &&
    !some(
      blocks,
      ([front = '', back = '']) => /[\t,;:=|]| - /.test(front) || /^[^ ,]+, *[^ ,]+(,|$)/.test(back),
    );
  if (options.separator ? options.separator !== '\n\n' : !mayBeCards) return null;
  if (
    !options.separator &&
    !most(blocks, ([front = '', back = '']) => wordCount(back) >= wordCount(front) + 2)
  )
    throw unclear(source, [{ separator: '\n\n' }, { separator: '\n' }]);
  // A block's line ends move to its end, so that line numbers hold.
  const inOneLine = (block: string): string => block.replaceAll('\n', '\t') + block.replace(/[^\n]/g, '');
  const text = source.text.replace(/\r\n?/g, '\n').replace(/^[^#\n].*(\n *\S.*){1,20}/gm, inOneLine);
  return asPairs(source, text, '\t', 'its lines come in pairs, with a blank line between');
}
