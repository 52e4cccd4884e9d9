// The build reads the shipped bank once, so that no start-up has to.
import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import type { Reason } from '../../../game/problem.js';
import type { WordList } from '../../../words/read.js';
import { packageFile } from '../package-files.js';

interface Packed {
  readonly checksum: number;
  readonly list: WordList<Reason>;
}

export function packList(text: string, list: Packed['list']): Packed {
  return { checksum: crc32(text), list };
}

/** Null if the bank has been edited since the build. */
export function unpackList(text: string): Packed['list'] | null {
  const { checksum, list }: Packed = JSON.parse(readFileSync(packageFile('dist/wordbank.json'), 'utf8'));
  return checksum === crc32(text) ? list : null;
}
