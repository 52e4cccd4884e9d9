import type { Readable } from 'node:stream';
import { MAX_LINE_BYTES } from '../../machines/input.js';

/**
 * Reads lines on demand. Unlike `readline`, it keeps only enough of a long line to show that it is too long.
 */
export class LineReader {
  readonly #chunks: AsyncIterator<string>;
  #lines: string[] = [];
  #next = 0;
  #partial = '';

  constructor(stream: Readable) {
    this.#chunks = stream.setEncoding('utf8')[Symbol.asyncIterator]();
  }

  /** Whether `read` can answer without waiting for the writer. */
  get hasLine(): boolean {
    return this.#next < this.#lines.length;
  }

  /** Null at the end of input. `join` adds what arrives to the unfinished line. */
  async read(join = (partial: string, chunk: string): string => partial + chunk): Promise<string | null> {
    while (!this.hasLine) {
      const { done, value: chunk } = await this.#chunks.next();
      if (done && this.#partial === '') return null;
      this.#lines = join(this.#partial, done ? '\n' : chunk).split(/\r?\n/);
      this.#partial = (this.#lines.pop() ?? '').slice(0, MAX_LINE_BYTES + 2);
      this.#next = 0;
    }
    return this.#lines[this.#next++] ?? null;
  }
}
