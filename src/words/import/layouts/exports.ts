import { ProblemError } from '../../../game/problem.js';
import type { Collector } from '../../collector.js';
import type { Reading } from '../../layout.js';
import { eachLine, type TextLine } from '../../lines.js';
import { readComment } from '../../plain.js';
import { columnsNamed } from '../column-names.js';
import { delimiterOf } from '../delimiters.js';
import { withoutFormatting, withoutMarkup } from '../markup.js';
import { GLUE, hasExtension, meanWords, type Source, share } from '../source.js';
import { byColumns, tableReading } from '../table-reader.js';

export function hunspell({ text, sample, options }: Source): Reading | null {
  const [first, ...rest] = sample;
  const hasCount = /^\s*\d+\s*$/.test(first?.text ?? '');
  const flagged = share(rest, (line) => /^\S+\/\S+/.test(line.text));
  if (!(hasExtension(options, 'dic') ? hasCount || flagged > 0 : hasCount && flagged > 0.1)) return null;
  const read = (into: Collector): void =>
    eachLine(text, ({ text: line, number }) => {
      if (hasCount && number === first?.number) return into.skip(number, line, 'it is a count');
      if (/^[\t#/]/.test(line)) return;
      const [word = ''] = line.split(/(?<!\\)\/|\t| \w\w:/, 1);
      into.add(number, word.replaceAll('\\/', '/'), null, null);
    });
  return { layout: 'a hunspell dictionary', reason: 'it has a count, then words with /flags', read };
}

const ANKI_SEPARATORS: Record<string, string> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  pipe: '|',
  colon: ':',
  space: ' ',
};

/** A sound, a picture, or a cloze, whose text is kept. */
const ANKI_MARKUP = /\[sound:[^\]]{0,200}\]|<img[^<>]*>|\{\{c\d+::([^:{}]{0,200})[^{}]{0,200}\}\}/g;

export function anki(source: Source): Reading | null {
  const settings = new Map<string, string>();
  let firstLine = 1;
  eachLine(source.text, ({ text, number }) => {
    const [, key, value = ''] =
      /^#(separator|html|columns|tags|deck|notetype|\w+ column):(.*)/.exec(text) ?? [];
    if (key === undefined) return false;
    settings.set(key, value);
    firstLine = number + 1;
    return true;
  });
  if (![...settings.keys()].some((key) => /separator|html|column/.test(key))) return null;
  const named = settings.get('separator') ?? 'tab';
  const separator = source.options.separator ?? ANKI_SEPARATORS[named.trim().toLowerCase()] ?? named;
  const delimiter = delimiterOf({ ...source, options: { separator } });
  if (!delimiter) return null;

  const columnOf = (key: string): number => Number(settings.get(`${key} column`) ?? 0) - 1;
  const reserved = ['guid', 'notetype', 'deck', 'tags'].map(columnOf);
  const fields = [0, 1, 2, 3, 4, 5].filter((at) => !reserved.includes(at));
  const names = settings.get('columns')?.split(separator) ?? [];
  const { column } = source.options;
  const chosen = /^\d+$/.test(column ?? '')
    ? Number(column) - 1
    : names.findIndex((name) => name.toLowerCase() === column?.toLowerCase());
  if (column !== undefined && chosen < 0)
    throw new ProblemError({ code: 'no-such-column', facts: { column, names: null } });
  const word =
    [chosen, columnsNamed(names).word].find((at) => at >= 0 && (at === chosen || fields.includes(at))) ??
    fields[0] ??
    0;
  const columns = { word, clue: fields.find((at) => at !== word) ?? -1, category: columnOf('deck') };
  const table = { text: source.text, delimiter, header: null, firstLine, width: Number.POSITIVE_INFINITY };
  const readRow = byColumns(table, columns);
  return tableReading(table, 'an Anki export', "it starts with Anki's headers", (row, into) =>
    readRow({ ...row, cells: row.cells.map((cell) => cell.replace(ANKI_MARKUP, '$1')) }, into, null),
  );
}

/** Quizlet can put a semicolon between cards, and the whole set on one line. */
export function cardsOnOneLine({ text, sample, options }: Source): Reading | null {
  const cards =
    sample.length === 1 && options.separator === undefined
      ? (sample[0]?.text.split(';').slice(0, -1) ?? [])
      : [];
  const joint = ['\t', ' - ', ':', '=', ','].find(
    (mark) => cards.length >= 2 && cards.every((card) => card.includes(mark)),
  );
  if (joint === undefined || (joint === ':' && cards.every((card) => card.includes(',')))) return null;
  const read = (into: Collector): void => {
    for (const card of text.slice(sample[0]?.start).split(';')) {
      const [word = '', ...clue] = card.split(joint);
      if (card.trim()) into.add(sample[0]?.number ?? 1, withoutMarkup(word), clue.join(joint), null);
    }
  };
  return {
    layout: 'cards on one line',
    reason: `each part between semicolons is split by ${JSON.stringify(joint)}`,
    read,
  };
}

/** Groups lines that have no blank line between them. */
function blocksOf(lines: readonly TextLine[]): [TextLine, ...TextLine[]][] {
  const blocks: [TextLine, ...TextLine[]][] = [];
  for (const [at, line] of lines.entries()) {
    if (lines[at - 1]?.number === line.number - 1) blocks.at(-1)?.push(line);
    else blocks.push([line]);
  }
  return blocks;
}

/** A word, its clue on the next line, and then a blank line: cards as they paste from a web page. */
export function cardsInBlocks({ text, sample, options }: Source): Reading | null {
  const blocks = blocksOf(sample);
  const fronts = blocks.map(([front]) => front.text);
  const backs = blocks.map(([, back]) => back?.text ?? '');
  const areCards =
    blocks.length >= 3 &&
    share(blocks, (block) => block.length === 2) >= 0.9 &&
    share(fronts, (front) => /[\t,;:=|]| - /.test(front)) < 0.2 &&
    meanWords(backs) >= meanWords(fronts) + 2 &&
    share(backs, (back) => back.split(' ').some((word) => GLUE.test(word))) >= 0.5;
  if (!areCards || options.separator !== undefined) return null;
  const read = (into: Collector): void => {
    const lines: TextLine[] = [];
    eachLine(text, (line) => readComment(line.text, into) || lines.push(line));
    for (const [front, ...back] of blocksOf(lines)) {
      const clue = withoutFormatting(back.map((line) => line.text).join(' '));
      if (back.length > 0) into.add(front.number, withoutMarkup(front.text), clue, null);
      else into.skip(front.number, front.text, 'it has no clue below it, as the rest do', true);
    }
  };
  return {
    layout: 'a word with its clue below it',
    reason: 'its lines come in pairs, the second longer',
    read,
  };
}

/** A list of strings copied from a program: `words = ['cat', 'dog']`. */
export function codeList({ text }: Source): Reading | null {
  const [opening] = /^\s*(?:[\w .:<>[\]]{1,60}=\s*[[({]|\[(?=\s*'))\s*(?=["'])/.exec(text) ?? [];
  const body = text.slice(opening?.length);
  const strings = /"((?:[^"\\\n]|\\.){0,2000})"|'((?:[^'\\\n]|\\.){0,2000})'/g;
  if (opening === undefined || !/^[\s,]*[\])}][;\s]*$/.test(body.replace(strings, ''))) return null;
  const read = (into: Collector): void => {
    for (const [, double, single] of body.matchAll(strings))
      into.add(null, (double ?? single ?? '').replace(/\\(["'\\])/g, '$1'), null, null);
  };
  return { layout: 'a list of strings in code', reason: 'it is quoted words in brackets', read };
}

export function otherCode({ text, sample }: Source): null {
  const isCode = /^\s*(export )?(const|var) \w+ = |[=:]\s*[[{]\s*($|["'])|^\s*\{.*:/;
  const hasTuples = /\[\s*\(["']/.test(text.slice(0, 200));
  if (!hasTuples && !sample.slice(0, 10).some((line) => isCode.test(line.text))) return null;
  throw new ProblemError({ code: 'not-a-list', facts: { kind: 'program' } });
}
