import fs from 'fs-extra';
import { ProblemError, type Reason } from '../../../game/problem.js';
import { type Decoded, decode, encodingNamed } from '../../../statechart/node/files/encoding.js';
import { readBytes } from '../../../statechart/node/files/read-bytes.js';
import type { ListReader, ReadOptions } from '../../../words/layout.js';
import { declaredFormat } from '../../../words/own-format.js';
import { collect, type WordList } from '../../../words/read.js';
import { fileError } from '../file-errors.js';
import type { ListFile } from './location.js';
import { matchesOurOutput } from './whole-formats.js';

/** A list's text, and what its file says about how to read it. */
export interface ListText extends Decoded {
  readonly options: ReadOptions;
  /** The sheet that was read, if the file is a workbook. */
  readonly sheet?: string;
  readonly otherSheets?: readonly string[];
  readonly notes?: readonly Reason[];
}

export interface ReadList {
  readonly decoded: ListText;
  readonly list: WordList<Reason>;
}

/** A hunspell dictionary's encoding is named in the `.aff` file beside it. */
async function affixesBeside({ path, encoding }: ListFile): Promise<Decoded | undefined> {
  const beside = path.replace(/\.dic$/i, '.aff');
  if (beside === path || !fs.existsSync(beside)) return undefined;
  const bytes = await readBytes(beside);
  const [, label = 'latin1'] =
    /^(?:\xef\xbb\xbf)?SET[ \t]+(?:microsoft-)?(\S+)/m.exec(bytes.toString('latin1')) ?? [];
  return decode(bytes, encoding ?? (await encodingNamed(label)) ?? undefined);
}

export async function textOf(bytes: Buffer, file: ListFile): Promise<ListText> {
  const { path: fileName, separator, column, clueColumn } = file;
  const start = bytes.toString('latin1', 0, 5);
  // These documents can be all text, so no decoder refuses them.
  if (start === '%PDF-') throw new ProblemError({ code: 'not-a-list', facts: { kind: 'pdf' } });
  if (start === '{\\rtf') throw new ProblemError({ code: 'not-a-list', facts: { kind: 'rtf' } });
  if (start.startsWith('PK\x03\x04')) {
    const found = await (await import('./workbook.js')).sheetAsCsv(bytes, file);
    const options = { separator, column, clueColumn, fileName: 'sheet.csv' };
    return { ...found, encoding: 'utf-8', hasBom: false, isGuess: false, options };
  }
  const affixes = await affixesBeside(file);
  const decoded = await decode(bytes, file.encoding ?? affixes?.encoding);
  return { ...decoded, options: { separator, column, clueColumn, fileName, affixes: affixes?.text } };
}

/** The other layouts and their parsers are loaded only for a file that needs them. */
export async function readerFor({ text, options }: Pick<ListText, 'text' | 'options'>): Promise<ListReader> {
  return (
    declaredFormat(text) ?? (await import('../../../words/import/recognise.js')).recognise(text, options)
  );
}

export async function readListFile(file: ListFile): Promise<ReadList> {
  try {
    const decoded = await textOf(await readBytes(file.path), file);
    const list = collect(await readerFor(decoded));
    const isEditable =
      decoded.sheet === undefined &&
      (list.isEditable || (await matchesOurOutput(file.path, decoded.text, list)));
    return { decoded, list: { ...list, isEditable, notes: [...(decoded.notes ?? []), ...list.notes] } };
  } catch (error) {
    throw fileError('read', file.path, error);
  }
}
