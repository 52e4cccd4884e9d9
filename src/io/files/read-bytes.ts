import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { ProblemError } from '../../game/problem.js';

const MAX_MEBIBYTES = 64;

export function checkSize(bytes: number): void {
  if (bytes > MAX_MEBIBYTES * 2 ** 20)
    throw new ProblemError({ code: 'too-large', facts: { mebibytes: MAX_MEBIBYTES } });
}

/** Reads a file, up to the limit. A pipe or a device has no size, so bytes are counted too. */
export function readBytes(path: string): Buffer {
  const file = openSync(path, 'r');
  try {
    const { size } = fstatSync(file);
    checkSize(size);
    const chunks: Buffer[] = [];
    for (let total = 0; ; ) {
      const chunk = Buffer.allocUnsafe(Math.max(size - total, 16 * 1024));
      const length = readSync(file, chunk);
      if (length === 0) return Buffer.concat(chunks);
      total += length;
      checkSize(total);
      chunks.push(chunk.subarray(0, length));
    }
  } finally {
    closeSync(file);
  }
}

export async function readStandardInput(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let total = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    total += chunk.length;
    checkSize(total);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
