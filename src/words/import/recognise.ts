import type { Reading, ReadOptions } from '../layout.js';
import { declaredFormat } from '../own-format.js';
import { COMMA, delimiterOf } from './delimiters.js';
import { type Grid, gridOf } from './grid.js';
import { anki, cardsInBlocks, cardsOnOneLine, codeList, hunspell, otherCode } from './layouts/exports.js';
import { json } from './layouts/json.js';
import {
  categoryLines,
  commaList,
  listWithClues,
  phraseLines,
  separatedList,
  spacedList,
  wordsWithClues,
} from './layouts/lists.js';
import {
  categoryRows,
  chosenColumn,
  tableWithHeader,
  tableWithHeadings,
  tableWithNumbers,
  tableWithoutHeader,
  unclearTable,
} from './layouts/tables.js';
import { kvtml } from './layouts/xml.js';
import { type Source, sourceOf } from './source.js';

/** Gives a reading when it recognises its layout, null when not, and throws when only the user can say. */
type Recogniser<Input> = (input: Input) => Reading | null;

/** Files that say what they are. */
const MARKED: readonly Recogniser<Source>[] = [
  codeList,
  json,
  kvtml,
  anki,
  otherCode,
  hunspell,
  cardsOnOneLine,
  cardsInBlocks,
];

/** Files whose lines share a delimiter, from the surest sign to the weakest. */
const DELIMITED: readonly Recogniser<Grid>[] = [
  tableWithHeader,
  listWithClues,
  categoryLines,
  tableWithHeadings,
  tableWithNumbers,
  categoryRows,
  tableWithoutHeader,
  wordsWithClues,
  unclearTable,
  separatedList,
];

function firstOf<Input>(recognisers: readonly Recogniser<Input>[], input: Input): Reading | null {
  return recognisers.reduce<Reading | null>((found, recogniser) => found ?? recogniser(input), null);
}

function delimited(source: Source): Reading | null {
  const { column, separator } = source.options;
  const delimiter = delimiterOf(source);
  if (column === undefined && (delimiter === null || separator === ' ')) return null;
  const grid = gridOf(source, delimiter ?? COMMA);
  return firstOf(column === undefined ? DELIMITED : [chosenColumn, separatedList], grid);
}

/** Finds how to read a list in any layout. Throws when it is broken, or too unclear to guess at. */
export function recognise(text: string, options: ReadOptions): Reading {
  const declared = declaredFormat(text);
  if (declared) return declared;
  const source = sourceOf(text, options);
  return firstOf([...MARKED, phraseLines, delimited, spacedList], source) ?? commaList(source);
}
