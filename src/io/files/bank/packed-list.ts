// The build reads the shipped bank once, so that no start-up has to.
import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import type { Reason } from '../../../game/problem.js';
import type { WordList } from '../../../words/read.js';
import { packageFile } from '../package-files.js';

type List = WordList<Reason>;

interface Packed extends Omit<List, 'entries'> {
  readonly checksum: number;
  /** Each entry's word, clue and category, a line each. One string parses far faster than thousands. */
  readonly fields: string;
}

export function packList(text: string, { entries, ...rest }: List): Packed {
  const fields = entries.flatMap(({ word, clue, category }) => [word, clue, category]).join('\n');
  return { ...rest, checksum: crc32(text), fields };
}

/** Null if the bank has been edited since the build. */
export function unpackList(text: string): List | null {
  const packed: Packed = JSON.parse(readFileSync(packageFile('dist/wordbank.json'), 'utf8'));
  const { checksum, fields, ...rest } = packed;
  if (checksum !== crc32(text)) return null;
  const lines = fields.split('\n');
  const entries = Array.from({ length: lines.length / 3 }, (_, index) => ({
    word: lines[3 * index] ?? '',
    clue: lines[3 * index + 1] || null,
    category: lines[3 * index + 2] || null,
  }));
  return { ...rest, entries };
}
