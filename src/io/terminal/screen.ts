import type { ReadStream, WriteStream } from 'node:tty';
import type { Size } from '../../view/fitted.js';

// The alternate screen, and bracketed paste, with which the terminal marks what is pasted.
const ENTER_SCREEN = '\x1b[?1049h\x1b[2J\x1b[?2004h';
const LEAVE_SCREEN = '\x1b[?2004l\x1b[?1049l\x1b[?25h';

/** Takes the terminal over, and gives it back as it was. */
export class TerminalScreen {
  readonly #input: ReadStream;
  readonly #output: WriteStream;
  #isOpen = false;
  #unsent = '';

  constructor(input: ReadStream, output: WriteStream) {
    this.#input = input;
    this.#output = output;
  }

  get size(): Size {
    return { width: this.#output.columns || 80, height: this.#output.rows || 24 };
  }

  open(): void {
    // Raw mode is turned off first: after Ctrl-Z the shell has reset the mode, but Node believes it is still
    // raw.
    if (this.#isOpen) this.#input.setRawMode(false);
    else this.#output.write(ENTER_SCREEN);
    this.#input.setRawMode(true);
    this.#isOpen = true;
  }

  /** Restores the terminal, and returns whether the screen was open. */
  close(): boolean {
    if (!this.#isOpen) return false;
    this.write(LEAVE_SCREEN);
    this.flush();
    this.#isOpen = false;
    this.#input.setRawMode(false);
    return true;
  }

  /** Buffers text until `flush`, so that a screen and its prompt appear together. */
  write(text: string): void {
    if (this.#isOpen) this.#unsent += text;
  }

  flush(): void {
    if (this.#unsent) this.#output.write(this.#unsent);
    this.#unsent = '';
  }

  /** Erasing row by row, rather than all at once, and with the cursor hidden, avoids flicker. */
  draw(rows: readonly string[]): void {
    this.write(`\x1b[?25l\x1b[H${rows.map((row) => `\x1b[2K${row}\r\n`).join('')}\x1b[J\x1b[?25h`);
  }

  /** Writes over the row that the cursor is on, at once. */
  drawRow(row: string): void {
    this.write(`\r\x1b[2K${row}\r`);
    this.flush();
  }
}
