import type { Reading } from '../../layout.js';
import { eachLine } from '../../lines.js';
import { chosenColumn, columnsNamed, roleOf } from '../columns.js';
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
  const byName = columnsNamed(names).word;
  const word = options.column
    ? chosenColumn(options.column, names)
    : fields.includes(byName)
      ? byName
      : (fields[0] ?? 0);
  const clue = fields.find((at) => at !== word) ?? -1;
  const deck = columnOf('deck');
  const isHtml = !/false/i.test(headers.get('html') ?? '');
  const textOf = (field = ''): string =>
    (isHtml ? withoutHtml(field, true) : field).replace(/\[sound:[^[\]]*\]/g, '');

  const read: Reading['read'] = (into) => {
    const visit = ({ number, cells }: Row): void => {
      const isHeader = number === firstLine && [word, clue].every((at) => roleOf(cells[at] ?? ''));
      if (isHeader) into.skip(number, cells.join(' '), 'it is the header', true);
      if (number < firstLine || isHeader) return;
      const front = textOf(cells[word]);
      const back = textOf(cells[clue]);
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
  return { kind: 'anki', column: word + 1, reason: "it starts with Anki's headers", read };
}
