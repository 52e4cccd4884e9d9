import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

const MAX_FILE_BYTES = 64 * 1024 * 1024;

export function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new Error('It is over the limit of 64 MiB.');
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
