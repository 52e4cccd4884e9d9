import { emitKeypressEvents, type Interface, type Key } from 'node:readline';
import type { Readable } from 'node:stream';
import { graphemes, hasControls, printable } from '../../game/text.js';
import { unlessAborted } from '../../statechart/run/drive.js';

export const KEY = {
  enter: '\r',
  escape: '\x1b',
  interrupt: '\x03',
  endOfInput: '\x04',
  redraw: '\x0c',
  suspend: '\x1a',
} as const;

/** A key as Node parses it. Pasted text is one key for each line, and one for each line end. */
export interface Keypress extends Key {
  readonly sequence: string;
  readonly isPasted?: boolean;
}

export const isText = ({ sequence }: Keypress): boolean => !hasControls(sequence);

const ENTER: Keypress = { sequence: KEY.enter, name: 'return' };
const KEYPAD_ENTER = '\x1bOM';

/** How long an escape byte waits for the rest of its key. Node's own half second makes Escape feel slow. */
const ESCAPE_WAIT = { escapeCodeTimeout: 40 };

/**
 * The one reader of the terminal, for the whole run. Prompts come and go,
 * and would drop what is typed between them, so keys wait here instead.
 */
export class Keyboard {
  /**
   * Goes up each time a read has to wait. Keys read in the same burst arrived together, or were typed ahead.
   */
  burst = 0;
  readonly #onInterrupt: () => void;
  #keys: Keypress[] = [];
  #next = 0;
  #paste: string | null = null;
  #previous = '';
  #wake: (() => void) | undefined;

  /** `onInterrupt` hears Ctrl-C at once, even when keys are waiting ahead of it. */
  constructor(input: Readable, onInterrupt: () => void) {
    this.#onInterrupt = onInterrupt;
    emitKeypressEvents(input, ESCAPE_WAIT as unknown as Interface);
    input.on('keypress', (_: unknown, key: Keypress) => this.#receive(key)).resume();
    for (const event of ['end', 'error']) input.on(event, () => this.press({ sequence: KEY.endOfInput }));
  }

  press(key: Keypress): void {
    this.#keys.push(key);
    this.#wake?.();
  }

  /** Puts keys back, to be read first. */
  unread(keys: readonly Keypress[]): void {
    this.#keys = [...keys, ...this.#keys.slice(this.#next)];
    this.#next = 0;
  }

  /** The next key, or null once the signal is aborted. */
  async read(signal: AbortSignal): Promise<Keypress | null> {
    if (this.#next === this.#keys.length) {
      this.unread([]);
      this.burst++;
      await unlessAborted(new Promise<void>((resolve) => (this.#wake = resolve)), signal);
    }
    return signal.aborted ? null : (this.#keys[this.#next++] ?? null);
  }

  /** Like `read`, but a pasted line comes one character at a time. */
  async readSingle(signal: AbortSignal): Promise<Keypress | null> {
    const key = await this.read(signal);
    if (!key?.isPasted || !isText(key)) return key;
    this.unread(graphemes(key.sequence).map((sequence) => ({ sequence })));
    return this.read(signal);
  }

  /** Whether the key that was read last came from a paste. */
  get wasPasted(): boolean {
    return this.#keys[this.#next - 1]?.isPasted ?? false;
  }

  /** Takes what is left of the paste that is being read. */
  readPasted(): string {
    let text = '';
    while (this.#keys[this.#next]?.isPasted) text += this.#keys[this.#next++]?.sequence;
    return text.replaceAll(KEY.enter, '\n');
  }

  #receive(key: Keypress): void {
    const { sequence, name } = key;
    const previous = this.#previous;
    const waiting = this.#keys.length > this.#next ? this.#keys.at(-1) : undefined;
    this.#previous = sequence;
    if (sequence === KEY.interrupt) this.#onInterrupt();
    if (sequence === '\n' && previous === '\r') return;

    if (name === 'paste-start') this.#paste = '';
    else if (name === 'paste-end') this.#endPaste();
    else if (this.#paste !== null) this.#paste += sequence;
    else if (sequence === '\n' || sequence === KEYPAD_ENTER) this.press(ENTER);
    // Node reads Escape pressed twice in a hurry as one key.
    else if (name === 'escape') for (const one of sequence) this.press({ sequence: one });
    // A Ctrl-D typed before raw mode began arrives as NUL.
    else if (sequence === '\0' && this.burst === 0) this.press({ sequence: KEY.endOfInput });
    else if (waiting && isText(waiting) && /^\p{M}/u.test(sequence))
      this.#keys[this.#keys.length - 1] = { sequence: (waiting.sequence + sequence).normalize('NFC') };
    else this.press(key);
  }

  /** Queues a paste as plain text, so that control characters in it have no effect. */
  #endPaste(): void {
    for (const part of this.#paste?.match(/[\r\n]|[^\r\n]+/g) ?? [])
      this.press({ ...(/[\r\n]/.test(part) ? ENTER : { sequence: printable(part) }), isPasted: true });
    this.#paste = null;
  }
}
