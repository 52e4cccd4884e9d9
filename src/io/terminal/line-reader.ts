import type { Readable } from 'node:stream';
import { MAX_LINE_BYTES } from '../../machines/input.js';

/** Reads lines on demand. Unlike `readline`, it never holds more of a line than shows it to be too long. */
export class LineReader {
  readonly #stream: Readable;
  /** Null is the end. */
  readonly #chunks: (string | Error | null)[] = [];
  #wake: (() => void) | undefined;
  #lines: string[] = [];
  #next = 0;
  #partial = '';

  constructor(stream: Readable) {
    // A stream's own iterator is slow to load, and start-up would feel it.
    const receive = (chunk: string | Error | null = null): void => {
      this.#chunks.push(chunk);
      stream.pause();
      this.#wake?.();
    };
    this.#stream = stream
      .setEncoding('utf8')
      .pause()
      .on('data', receive)
      .on('end', receive)
      .on('error', receive);
  }

  /** Whether `read` can answer without waiting for the writer. */
  get hasLine(): boolean {
    return this.#next < this.#lines.length;
  }

  /** Null at the end of input. `join` adds what arrives to the unfinished line. */
  async read(join = (partial: string, chunk: string): string => partial + chunk): Promise<string | null> {
    while (!this.hasLine) {
      const chunk = await this.#nextChunk();
      if (chunk === null && this.#partial === '') return null;
      this.#lines = join(this.#partial, chunk ?? '\n').split(/\r?\n/);
      this.#partial = (this.#lines.pop() ?? '').slice(0, MAX_LINE_BYTES + 2);
      this.#next = 0;
    }
    return this.#lines[this.#next++] ?? null;
  }

  async #nextChunk(): Promise<string | null> {
    if (this.#chunks.length === 0) {
      this.#stream.resume();
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    const [chunk = null] = this.#chunks;
    if (chunk instanceof Error) throw chunk;
    if (chunk !== null) this.#chunks.shift();
    return chunk;
  }
}
