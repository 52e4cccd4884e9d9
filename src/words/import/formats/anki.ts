import { chosenColumns, namesLeft } from '../../chosen-columns.js';
import type { ListReader } from '../../layout.js';
import { eachLine } from '../../lines.js';
import { clueAmong } from '../clues.js';
import { columnsNamed } from '../columns.js';
import { delimiterNamed } from '../delimiters.js';
import { hasTwoNames } from '../header.js';
import { withoutHtml } from '../markup.js';
import { eachRow, type Row, sampleRows } from '../rows.js';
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
const INNERMOST_CLOZE = /\{\{c[\d,]+::((?:(?!::)[^{}])*)(?:::([^{}]*))?\}\}/g;

/** A field's clozes from the inside out, and its text with all of them shown but the nth. */
function clozesIn(field: string, nth = -1): { clozes: string[]; text: string } {
  const clozes: string[] = [];
  const show = (_: string, word: string, hint = '...'): string =>
    clozes.push(word) - 1 === nth ? `[${hint}]` : word;
  let text = field;
  // Anki nests clozes no deeper than this.
  for (let depth = 0; depth < 10 && text.includes('{{'); depth++) text = text.replace(INNERMOST_CLOZE, show);
  return { clozes, text };
}

export function anki(source: Source): ListReader | null {
  const { text, sample, options } = source;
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
  const special = ['guid', 'notetype', 'deck', 'tags'].map(columnOf);
  const fields = [...names.keys()].filter((at) => !special.includes(at));
  const chosen = chosenColumns(options, names);
  const byName = columnsNamed(namesLeft(names, [chosen.clue])).word;
  const word =
    chosen.parts[0] ?? (fields.includes(byName) ? byName : (fields.find((at) => at !== chosen.clue) ?? 0));
  const parts = chosen.parts[1] === undefined ? [word] : chosen.parts;
  const rows = sampleRows(source, delimiterNamed(separator));
  const others = fields.filter((at) => !parts.includes(at) && rows.some(({ cells }) => cells[at]));
  const clue = chosen.clue < 0 ? clueAmong(others.slice(0, 2), word, rows, source) : chosen.clue;
  const deck = columnOf('deck');
  const isHtml = !/false/i.test(headers.get('html') ?? '');
  const textOf = (field = ''): string =>
    (isHtml ? withoutHtml(field, true) : field).replace(/\[sound:[^[\]]*\]/g, '');

  const read: ListReader['read'] = (into) => {
    const visit = ({ number, cells }: Row): void => {
      const isHeader = number === firstLine && hasTwoNames({ cells });
      if (isHeader) into.skip(number, cells.join(' '), 'it is the header', true);
      if (number < firstLine || isHeader) return;
      const front = parts.map((at) => textOf(cells[at])).join(' ');
      into.skipColumns(cells, [...special, ...parts, clue], names);
      const category = cells[deck] ?? headers.get('deck');
      // What a cloze hides is the word, and the sentence around it is the clue.
      const clozes = clozesIn(front).clozes.slice(0, 20);
      for (const [nth, hidden] of clozes.entries())
        into.add(number, hidden, clozesIn(front, nth).text, category);
      if (clozes.length === 0) into.add(number, front, clozesIn(textOf(cells[clue])).text, category);
    };
    eachRow(text, delimiterNamed(separator), visit, into);
  };
  return { kind: 'anki', columns: parts, reason: "it starts with Anki's headers", read };
}
