import type { Readable, Writable } from 'node:stream';
import type { Driver } from '../../app/loop.js';
import type { Turn } from '../../app/session.js';
import { stepOf } from '../../app/step.js';
import { traceOf } from '../../statechart/trace.js';
import type { Prompt } from '../../view/prompts.js';
import { renderText } from '../../view/render.js';
import { type Look, screenOf } from '../../view/screen.js';
import { textOf } from '../../view/spans.js';
import { traceLine } from '../../view/trace-lines.js';
import { LineReader } from './line-reader.js';
import { LineWriter, toJson } from './output.js';
import { editUnseen, isTerminal } from './unseen-input.js';

interface LineModeSetup {
  readonly input: Readable;
  readonly output: Writable;
  readonly look: Look;
  readonly json: boolean;
  /** With `--trace`, where it goes unless it is a JSON field. */
  readonly traceOutput?: Writable;
}

/** One input a line, and output that is only appended. */
export class LineMode implements Driver {
  readonly #setup: LineModeSetup;
  readonly #reader: LineReader;
  readonly #writer: LineWriter;
  readonly #traceWriter: LineWriter | undefined;

  constructor(setup: LineModeSetup) {
    this.#setup = setup;
    this.#reader = new LineReader(setup.input);
    this.#writer = new LineWriter(setup.output);
    this.#traceWriter = setup.traceOutput && new LineWriter(setup.traceOutput);
  }

  show(turn: Turn, isRead: boolean): void {
    const { json, look } = this.#setup;
    if (json) {
      if (isRead) this.#writer.write(toJson(stepOf(turn, this.#traceWriter !== undefined)));
      return;
    }
    if (this.#traceWriter)
      for (const entry of traceOf(turn.microsteps)) this.#traceWriter.write(textOf(traceLine(entry)));
    if (hasNews(turn))
      this.#writer.write((turn.input ? '\n' : '') + renderText(screenOf(turn.snapshot, look)));
  }

  async ask(prompt: Prompt): Promise<string | null> {
    const { input } = this.#setup;
    if (prompt.kind === 'text' && prompt.entry === 'secret' && isTerminal(input)) {
      // Echo is off before the question shows.
      input.setRawMode(true);
      await this.#flush();
      return this.#reader.read(editUnseen).finally(() => input.setRawMode(false));
    }
    // A trace is flushed at every step, to stay in order with the screens on a shared terminal.
    if (!this.#reader.hasLine || this.#writer.isFull || this.#traceWriter) await this.#flush();
    return this.#reader.read();
  }

  async close(): Promise<void> {
    await this.#flush();
    this.#setup.input.destroy();
  }

  async #flush(): Promise<void> {
    await this.#traceWriter?.flush();
    await this.#writer.flush();
  }
}

/** A guess that changed nothing is not worth a screen. Any other question is asked again. */
function hasNews({ input, before, snapshot }: Turn): boolean {
  if (before === null) return !snapshot.output?.failure;
  return input?.event?.type !== 'GUESS' || snapshot.context !== before.context;
}
