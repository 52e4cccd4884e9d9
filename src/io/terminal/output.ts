import type { Writable } from 'node:stream';
import { isatty } from 'node:tty';
import { printable } from '../../game/text.js';

export type LineOptions = Partial<Record<'plain' | 'screenReader' | 'json', boolean>>;

export function printLines(lines: readonly string[]): void {
  if (lines.length > 0) stdout().write(`${lines.map(printable).join('\n')}\n`);
}

/** Writes a note or an error to standard error. */
export function note(text: string): void {
  stderr().write(`${printable(text)}\n`);
}

/** JSON that is safe on a terminal too: `JSON.stringify` leaves DEL and the C1 controls as they are. */
export function toJson(value: unknown, indent?: number): string {
  const escaped = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, indent).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, escaped);
}

/** Whether someone is there to answer a question. A redirected command is never held up. */
export const canAsk = (): boolean => [0, 1, 2].every((file) => isatty(file));

/** Whether output should only be appended, even on a terminal. */
export function wantsLines({ plain, screenReader, json }: LineOptions): boolean {
  return Boolean(plain || screenReader || json) || process.env.TERM === 'dumb';
}

const guarded = new WeakSet<NodeJS.WriteStream>();

/** Sets a stream to end the program quietly when its reader has gone, as under `| head` or a closed terminal. */
function guard(stream: NodeJS.WriteStream): NodeJS.WriteStream {
  if (guarded.has(stream)) return stream;
  guarded.add(stream);
  return stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || (error.code === 'EIO' && stream.isTTY)) process.exit();
    note(`hangman: Cannot write the output: ${error.message}`);
    process.exit(1);
  });
}

export const stdout = (): NodeJS.WriteStream => guard(process.stdout);
export const stderr = (): NodeJS.WriteStream => guard(process.stderr);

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
