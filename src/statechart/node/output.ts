import { Socket } from 'node:net';
import { Writable } from 'node:stream';
import { isatty } from 'node:tty';
import fs from 'fs-extra';
import { cannot } from '../errors.js';
import { printable } from '../text.js';

export function printLines(lines: readonly string[]): void {
  if (lines.length > 0) stdout().write(`${lines.map(printable).join('\n')}\n`);
}

/** Writes a note or an error to standard error. */
export function note(text: string): void {
  stderr().write(`${printable(text)}\n`);
}

let name = '';

/** The name of the running command, for the messages that begin with it or suggest it. */
export const commandName = (): string => name;

export function nameCommand(given: string): void {
  name = given;
}

/** Writes a warning or an error to standard error, after the command's name. */
export function warn(text: string): void {
  note(`${commandName()}: ${text}`);
}

/** JSON that is safe on a terminal too: `JSON.stringify` leaves DEL and the C1 controls as they are. */
export function toJson(value: unknown, indent?: number): string {
  const escaped = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, indent).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, escaped);
}

/** Whether someone is there to answer a question. A redirected command is never held up. */
export const canAsk = (): boolean => [0, 1, 2].every((file) => isatty(file));

export const isDumbTerminal = (): boolean => process.env.TERM === 'dumb';

/** Rewrites one line of a terminal, and does nothing elsewhere. An empty text clears it. */
export function showProgress(text: string): void {
  // A line that wrapped could not be cleared.
  if (process.stderr.isTTY && !isDumbTerminal())
    stderr().write(`\r\x1b[K${printable(text).slice(0, process.stderr.columns - 1)}`);
}

/** Node's own stream for a file treats a partial write as complete, so a full disk would go unnoticed. */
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
function standardStream(which: 'stdout' | 'stderr'): () => Writable {
  let stream: Writable | undefined;
  const onError = (error: NodeJS.ErrnoException): void => {
    if (error.code === 'EPIPE' || (error.code === 'EIO' && process[which].isTTY)) process.exit();
    warn(cannot('write', 'the output', error));
    process.exit(1);
  };
  return () => {
    const { fd } = process[which];
    stream ??= (process[which] instanceof Socket ? process[which] : wholeWrites(fd)).on('error', onError);
    return stream;
  };
}

export const stdout = standardStream('stdout');
export const stderr = standardStream('stderr');
