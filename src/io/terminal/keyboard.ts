import type { Readable } from 'node:stream';

export const KEY = {
  enter: '\r',
  escape: '\x1b',
  interrupt: '\x03',
  endOfInput: '\x04',
  redraw: '\x0c',
  suspend: '\x1a',
} as const;

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: keys are made of them
const ONE_KEY = /\x1b\[[0-?]*[ -/]*[@-~]|\x1bO[A-DFHP-S]|\r\n|[^\p{M}]\p{M}*|./gsu;
const UNFINISHED = /\x1b(\[[0-?]*|O)?$/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: keys are made of them

/** How long an escape byte waits for the rest of an arrow key. */
const ESCAPE_WAIT_MS = 40;

/**
 * The one reader of the terminal, for the whole run. Prompts come and go,
 * and would drop what is typed between them, so keys wait here instead.
 */
export class Keyboard {
  readonly #keys: string[] = [];
  #next = 0;
  #unfinished = '';
  #previous: string | null = null;
  #timer: NodeJS.Timeout | undefined;
  #wake: (() => void) | undefined;

  constructor(input: Readable) {
    input.setEncoding('utf8');
    input.on('data', (text: string) => this.#receive(text));
    for (const event of ['end', 'error']) input.on(event, () => this.press(KEY.endOfInput));
  }

  press(key: string): void {
    this.#keys.push(key);
    this.#wake?.();
  }

  /** Puts keys back, to be read first. */
  unread(keys: readonly string[]): void {
    this.#keys.splice(0, this.#next, ...keys);
    this.#next = 0;
  }

  async read(): Promise<string> {
    while (this.#next === this.#keys.length) {
      this.unread([]);
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    return this.#keys[this.#next++] ?? '';
  }

  #receive(chunk: string): void {
    clearTimeout(this.#timer);
    // A Ctrl-D typed before raw mode began arrives as NUL.
    const text = this.#unfinished + (this.#previous === null ? chunk.replace('\0', KEY.endOfInput) : chunk);
    this.#unfinished = UNFINISHED.exec(text)?.[0] ?? '';
    this.#split(text.slice(0, text.length - this.#unfinished.length));
    if (this.#unfinished === '') return;
    this.#timer = setTimeout(() => {
      this.#split(this.#unfinished);
      this.#unfinished = '';
    }, ESCAPE_WAIT_MS);
  }

  #split(text: string): void {
    for (const key of text.match(ONE_KEY) ?? []) {
      const endsCrLf = key === '\n' && this.#previous === '\r';
      this.#previous = key;
      if (!endsCrLf) this.press(key.endsWith('\n') ? KEY.enter : key.normalize('NFC'));
    }
  }
}
