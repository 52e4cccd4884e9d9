import type { Writable } from 'node:stream';

const FULL = 64 * 1024;

/** Gathers lines into few writes, and makes the program wait for a slow reader instead of piling them up. */
export class LineWriter {
  readonly #stream: Writable;
  #pending = '';

  constructor(stream: Writable) {
    this.#stream = stream;
  }

  get isFull(): boolean {
    return this.#pending.length >= FULL;
  }

  write(line: string): void {
    this.#pending += `${line}\n`;
  }

  async flush(): Promise<void> {
    const text = this.#pending;
    this.#pending = '';
    if (text) await new Promise((resolve) => this.#stream.write(text, resolve));
  }
}
