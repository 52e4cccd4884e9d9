import { hasLetter } from '../../../game/letters/letters.js';
import type { Reading } from '../../layout.js';
import { eachLine } from '../../lines.js';
import { chosenColumns, namesLeft } from '../chosen.js';
import { holdsWord } from '../clues.js';
import { columnsNamed, roleOf } from '../columns.js';
import { delimiterNamed } from '../delimiters.js';
import { withoutHtml } from '../markup.js';
import { eachRow, type Row } from '../rows.js';
import type { Source } from '../source.js';

/** In the order in which Anki tries them, when no header names one. */
const SEPARATORS: Record<string, string> = {
  tab: '\t',
  pipe: '|',
  semicolon: ';',
  colon: ':',
  comma: ',',
  space: ' ',
};
const CLOZE = /\{\{c[\d,]+::((?:(?!::)[^{}])*)(?:::([^{}]*))?\}\}/g;

export function anki({ text, sample, options }: Source): Reading | null {
  const headers = new Map<string, string>();
  let firstLine = 1;
  eachLine(text, (line) => {
    const [, key, value = ''] = /^"?#([^:\t]*)(?::(.*)|\s*$)/.exec(line.text) ?? [];
    firstLine = line.number + Number(key !== undefined);
    return key !== undefined && headers.set(key.trim().toLowerCase(), value);
  });
  if (![...headers.keys()].some((key) => /^(separator|html|columns|notetype|\w+ column)$/.test(key)))
    return null;
  const named = headers.get('separator');
  const found = Object.values(SEPARATORS).find((mark) => mark !== ' ' && sample[0]?.text.includes(mark));
  const separator =
    options.separator ??
    (named ? (SEPARATORS[/\w+/.exec(named.toLowerCase())?.[0] ?? ''] ?? named.charAt(0)) : (found ?? '\t'));

  const columnOf = (key: string): number => Number.parseInt(headers.get(`${key} column`) ?? '0', 10) - 1;
  const names = headers.get('columns')?.split(separator) ?? Array<string>(100).fill('');
  const fields = [...names.keys()].filter(
    (at) => !['guid', 'notetype', 'deck', 'tags'].map(columnOf).includes(at),
  );
  const chosen = chosenColumns(options, names);
  const byName = columnsNamed(namesLeft(names, [chosen.clue])).word;
  const word =
    chosen.parts[0] ?? (fields.includes(byName) ? byName : (fields.find((at) => at !== chosen.clue) ?? 0));
  const parts = chosen.parts[1] === undefined ? [word] : chosen.parts;
  const clues = chosen.clue < 0 ? fields.filter((at) => !parts.includes(at)) : [chosen.clue];
  const [clue = -1] = clues;
  const deck = columnOf('deck');
  const isHtml = !/false/i.test(headers.get('html') ?? '');
  const textOf = (field = ''): string =>
    (isHtml ? withoutHtml(field, true) : field).replace(/\[sound:[^[\]]*\]/g, '');

  const read: Reading['read'] = (into) => {
    const visit = ({ number, cells }: Row): void => {
      const isHeader = number === firstLine && [word, clue].every((at) => roleOf(cells[at] ?? ''));
      if (isHeader) into.skip(number, cells.join(' '), 'it is the header', true);
      if (number < firstLine || isHeader) return;
      const front = parts.map((at) => textOf(cells[at])).join(' ');
      const givesAway = (at: number): boolean => holdsWord(textOf(cells[at]), front);
      const spares = clues.slice(1, cells.length).filter((at) => hasLetter(textOf(cells[at])));
      const used =
        (spares[0] !== undefined && givesAway(clue) ? spares.find((at) => !givesAway(at)) : clue) ?? clue;
      const back = textOf(cells[used]);
      for (const [at, cell] of cells.entries())
        if (cell && at !== used && fields.includes(at) && !parts.includes(at)) into.skipColumn(at, names);
      const category = cells[deck] ?? headers.get('deck');
      // What a cloze hides is the word, and the sentence around it is the clue.
      const clozes = [...front.matchAll(CLOZE)].slice(0, 20);
      for (const { 1: hidden = '', index } of clozes) {
        const sentence = front.replace(CLOZE, (_, shown, hint, at) =>
          at === index ? `[${hint ?? '...'}]` : shown,
        );
        into.add(number, hidden, sentence, category);
      }
      if (clozes.length === 0) into.add(number, front, back.replace(CLOZE, '$1'), category);
    };
    eachRow(text, delimiterNamed(separator), visit, into);
  };
  return { kind: 'anki', columns: parts, reason: "it starts with Anki's headers", read };
}
