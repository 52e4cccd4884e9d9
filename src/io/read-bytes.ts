import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

export const MAX_FILE_BYTES = 64 * 1024 * 1024;

export function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new Error('It is over the limit of 64 MiB.');
}

/** Reads a path or a descriptor, up to the limit. A pipe or a device has no size, so bytes are counted too. */
export function readBytes(source: string | number): Buffer {
  const file = typeof source === 'number' ? source : openSync(source, 'r');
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
    if (file !== source) closeSync(file);
  }
}
