import type { ListReader, ReadOptions } from '../layout.js';
import { declaredFormat } from '../own-format.js';
import { cardsOfSeveralLines, cardsOnOneLine } from './cards.js';
import { COMMA, delimiterOf } from './delimiters.js';
import { anki } from './formats/anki.js';
import { codeList, otherCode } from './formats/code.js';
import { hunspell } from './formats/hunspell.js';
import { json } from './formats/json.js';
import { kvtml } from './formats/kvtml.js';
import { delimited } from './grid.js';
import { listOfLines, sayings, spacedList, undelimited } from './lists.js';
import { type Source, sourceOf } from './source.js';

export { hasTwoNames } from './header.js';

/** Each of these returns a reader or null. It throws when the text is broken or ambiguous. */
const MARKED = [codeList, json, kvtml, anki, hunspell, otherCode, cardsOnOneLine, cardsOfSeveralLines];

function plainLayout(source: Source): ListReader {
  const { separator = source.declared } = source.options;
  const column = source.options.column ?? source.options.clueColumn;
  if (separator === '\n') return listOfLines(source, '--separator says so');
  if (separator === ' ' && column === undefined) return spacedList(source, '--separator says so');
  const delimiter = delimiterOf(source);
  const mayBeSayings = (delimiter ?? COMMA) === COMMA && (column ?? separator) === undefined;
  const isList = delimiter === null && (column ?? 'headings') === 'headings';
  const found = mayBeSayings ? sayings(source) : null;
  return found ?? (isList ? undelimited(source) : delimited(source, delimiter ?? COMMA));
}

/** Finds how to read a list: by its format's specification if it has one, and by its look only if not. */
export function recognise(text: string, options: ReadOptions): ListReader {
  const declared = declaredFormat(text);
  if (declared) return declared;
  const source = sourceOf(text, options);
  return (
    MARKED.reduce<ListReader | null>((found, format) => found ?? format(source), null) ?? plainLayout(source)
  );
}
