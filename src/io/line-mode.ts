import type { Readable, Writable } from 'node:stream';
import type { Driver } from '../runner/loop.js';
import type { Turn } from '../runner/session.js';
import { stepOf } from '../runner/step.js';
import { renderText } from '../view/render.js';
import { type Look, screenOf } from '../view/screen.js';
import { LineReader } from './line-reader.js';
import { LineWriter, toJson } from './output.js';

export interface LineModeSetup {
  readonly input: Readable;
  readonly output: Writable;
  readonly look: Look;
  readonly json: boolean;
}

/** One input a line, and output that is only appended. */
export class LineMode implements Driver {
  readonly #setup: LineModeSetup;
  readonly #reader: LineReader;
  readonly #writer: LineWriter;

  constructor(setup: LineModeSetup) {
    this.#setup = setup;
    this.#reader = new LineReader(setup.input);
    this.#writer = new LineWriter(setup.output);
  }

  show(turn: Turn, isRead: boolean): void {
    if (this.#setup.json) {
      if (isRead) this.#writer.write(toJson(stepOf(turn)));
    } else if (hasNews(turn)) {
      this.#writer.write((turn.input ? '\n' : '') + renderText(screenOf(turn.snapshot, this.#setup.look)));
    }
  }

  async ask(): Promise<string | null> {
    if (!this.#reader.hasLine || this.#writer.isFull) await this.#writer.flush();
    return this.#reader.read();
  }

  async close(): Promise<void> {
    await this.#writer.flush();
    this.#setup.input.destroy();
  }
}

/** A guess that changed nothing is not worth a screen. Any other question is asked again. */
function hasNews({ input, before, snapshot }: Turn): boolean {
  if (before === null) return !snapshot.output?.failure;
  return input?.event?.type !== 'GUESS' || snapshot.context !== before.context;
}
