import { Socket } from 'node:net';
import fs from 'fs-extra';
import { FileError } from '../../errors.js';

export const MAX_MEBIBYTES = 64;

export function checkSize(bytes: number): void {
  if (bytes > MAX_MEBIBYTES * 2 ** 20)
    throw new FileError({ code: 'too-large', facts: { mebibytes: MAX_MEBIBYTES } });
}

/** Reads a file, up to the limit. */
export async function readBytes(path: string): Promise<Buffer> {
  const stats = fs.statSync(path);
  checkSize(stats.size);
  if (stats.isFile()) return fs.readFileSync(path);
  if (!stats.isFIFO()) return readStream(fs.createReadStream(path));
  // A blocking read of a silent pipe could not be ended, even by Ctrl-C.
  return readStream(
    new Socket({ fd: fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK), writable: false }),
  );
}

/** Reads a stream up to the limit. A pipe or a device has no size, so its bytes are counted. */
export async function readStream(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let total = 0;
  for await (const chunk of stream) {
    total += chunk.length;
    checkSize(total);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
