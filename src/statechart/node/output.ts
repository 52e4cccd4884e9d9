import { Socket } from 'node:net';
import { Writable } from 'node:stream';
import { isatty } from 'node:tty';
import fs from 'fs-extra';
import { printable } from '../../game/text.js';
import { errorText } from '../../view/notices.js';
import { fileError } from '../errors.js';

export type LineOptions = Partial<Record<'plain' | 'screenReader' | 'spell' | 'json', boolean>>;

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
export function wantsLines({ plain, screenReader, spell, json }: LineOptions): boolean {
  return Boolean(plain || screenReader || spell || json) || process.env.TERM === 'dumb';
}

/** Node's own stream for a file takes a short write for a whole one, so a full disk would go unnoticed. */
function wholeWrites(file: number): Writable {
  return new Writable({
    write: (chunk: Buffer, _, done) => {
      try {
        fs.writeFileSync(file, chunk);
        done();
      } catch (error) {
        done(error as Error);
      }
    },
  });
}

/** A standard stream that ends the program when a write fails: quietly if its reader has gone, as under `| head`. */
function standardStream(name: 'stdout' | 'stderr'): () => Writable {
  let stream: Writable | undefined;
  const onError = (error: NodeJS.ErrnoException): void => {
    if (error.code === 'EPIPE' || (error.code === 'EIO' && process[name].isTTY)) process.exit();
    note(`hangman: ${errorText(fileError('write', 'the output', error))}`);
    process.exit(1);
  };
  return () => {
    const { fd } = process[name];
    stream ??= (process[name] instanceof Socket ? process[name] : wholeWrites(fd)).on('error', onError);
    return stream;
  };
}

export const stdout = standardStream('stdout');
export const stderr = standardStream('stderr');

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
