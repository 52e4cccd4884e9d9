import type { Reading } from '../layout.js';
import { eachLine, type TextLine } from '../lines.js';
import { readComment } from '../plain.js';
import { withoutHtml, withoutMarkup } from './markup.js';
import { most, nearlyAll, type Source, some, unclear, wordCount } from './source.js';

/** Quizlet can put a semicolon between cards, and the whole set on one line. */
export function cardsOnOneLine({ text, sample: [line, other], options }: Source): Reading | null {
  const cards = line && !other && options.separator === undefined ? line.text.split(';').slice(0, -1) : [];
  const has = (mark: string) => (card: string) => card.includes(mark);
  const joint = ['\t', ' - ', ':', '=', ','].find(
    (mark) => cards[0]?.includes(mark) && cards.filter(has(mark))[1] && most(cards, has(mark)),
  );
  if (!line || joint === undefined || (joint === ':' && cards.every(has(',')))) return null;
  const read: Reading['read'] = (into) => {
    const body = text.slice(line.start);
    let [word, clue] = ['', ''];
    for (const [part] of body.matchAll(/[^;]+/g)) {
      const at = part.indexOf(joint);
      // A part with no joint is the rest of a definition that has a semicolon.
      if (at < 0) clue += part.trim() && `;${part}`;
      if (at < 0) continue;
      if (word) into.add(line.number, withoutMarkup(word), clue);
      [word, clue] = [part.slice(0, at), part.slice(at + joint.length)];
    }
    into.add(line.number, withoutMarkup(word), clue);
  };
  return { kind: 'pairs', reason: `each part between semicolons is split by ${JSON.stringify(joint)}`, read };
}

/** Walks the runs of lines that have no blank line between them. */
function eachBlock(
  walk: (visit: (line: TextLine) => void) => void,
  visit: (front: TextLine, back: string[]) => void,
): void {
  let [front, back]: [TextLine | undefined, string[]] = [undefined, []];
  walk((line) => {
    if (front && line.number === front.number + back.length + 1) return void back.push(line.text);
    if (front) visit(front, back);
    [front, back] = [line, []];
  });
  if (front) visit(front, back);
}

/** A word, its clue on the next line, and then a blank line: cards as they paste from a web page. */
export function cardsInBlocks(source: Source): Reading | null {
  const { text, sample, options } = source;
  const blocks: [front: string, back: string[]][] = [];
  eachBlock(
    (visit) => sample.forEach(visit),
    (front, back) => blocks.push([front.text, back]),
  );
  const mayBeCards =
    blocks.length >= 3 &&
    nearlyAll(blocks, ([, back]) => back.length === 1) &&
    !most(blocks, ([, back]) => /^[^ ,]+, *[^ ,]+(,|$)/.test(back.join())) &&
    !some(blocks, ([front]) => /[\t,;:=|]| - /.test(front));
  if (options.separator !== '\n\n' && (!mayBeCards || options.separator !== undefined)) return null;
  if (!options.separator && !most(blocks, ([front, back]) => wordCount(back.join()) >= wordCount(front) + 2))
    throw unclear(source, [{ separator: '\n\n' }, { separator: '\n' }]);
  const read: Reading['read'] = (into) =>
    eachBlock(
      (visit) => eachLine(text, (line) => readComment(line.text, into) || visit(line)),
      ({ number, text: front }, back) =>
        back.length > 0
          ? into.add(number, withoutMarkup(front), withoutHtml(back.join(' ')))
          : into.skip(number, front, 'it has no clue below it, as the rest do', true),
    );
  return { kind: 'cards', reason: 'its lines come in pairs, with a blank line between', read };
}
