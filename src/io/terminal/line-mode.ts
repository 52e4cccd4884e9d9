import type { Readable, Writable } from 'node:stream';
import { ReadStream } from 'node:tty';
import { lineScreen } from '../../app/line-screen.js';
import type { Driver, Turn } from '../../app/session.js';
import { stepOf } from '../../app/step.js';
import { failureOf } from '../../machines/context.js';
import { promptOf } from '../../machines/hangman.js';
import { QUIT } from '../../machines/input.js';
import { toJson } from '../../statechart/node/output.js';
import { unlessAborted } from '../../statechart/run/drive.js';
import type { RunningClock } from '../../statechart/run/running-clock.js';
import { traceOf } from '../../statechart/run/trace.js';
import type { Look } from '../../view/look.js';
import { textOf } from '../../view/spans.js';
import { hurryText } from '../../view/spoken.js';
import { traceLine } from '../../view/trace-lines.js';
import { LineReader } from './line-reader.js';
import { LineWriter } from './line-writer.js';
import { editUnseen } from './unseen-input.js';

interface LineModeSetup {
  readonly input: Readable;
  readonly output: Writable;
  readonly look: Look;
  readonly json: boolean;
  readonly clock?: RunningClock | undefined;
  /** With `--trace`, where it goes unless it is a JSON field. */
  readonly traceOutput?: Writable;
}

/** One input a line, and output that is only appended. */
export class LineMode implements Driver {
  readonly #setup: LineModeSetup;
  readonly #reader: LineReader;
  readonly #writer: LineWriter;
  readonly #traceWriter: LineWriter | undefined;
  /** A read that outlives its question, so that its line goes to the next. */
  #reading: Promise<string | null> | undefined;
  #hasRunOut = false;
  #latest: Turn | undefined;

  constructor(setup: LineModeSetup) {
    this.#setup = setup;
    this.#reader = new LineReader(setup.input);
    this.#writer = new LineWriter(setup.output);
    this.#traceWriter = setup.traceOutput && new LineWriter(setup.traceOutput);
    if (setup.clock && setup.look.screenReader && !setup.json) setup.clock.onSecond = () => this.#warn();
  }

  show(turn: Turn): void {
    const { json, look } = this.#setup;
    this.#latest = turn;
    if (json) {
      // The end of input is no line, so it gets no object.
      if (!this.#hasRunOut)
        this.#writer.write(toJson(stepOf(turn, this.#traceWriter !== undefined, look.text)));
      return;
    }
    if (this.#traceWriter)
      for (const entry of traceOf(turn)) this.#traceWriter.write(textOf(traceLine(entry)));
    if (hasNews(turn, look))
      this.#writer.write((turn.before && !look.screenReader ? '\n' : '') + lineScreen(turn, look));
  }

  async ask({ snapshot }: Turn, signal: AbortSignal): Promise<string | null> {
    const { input } = this.#setup;
    const isTerminal = input instanceof ReadStream;
    const prompt = isTerminal ? promptOf(snapshot) : null;
    const isSecret = isTerminal && prompt?.kind === 'text' && prompt.entry === 'secret';
    // Raw mode turns echo off, before the question shows.
    if (isSecret) input.setRawMode(true);
    const mustWait = this.#reading !== undefined || !this.#reader.hasLine;
    // A trace is flushed at every step, to stay in order with the screens on a shared terminal.
    if (mustWait || isSecret || this.#writer.isFull || this.#traceWriter) await this.#flush();
    this.#reading ??= this.#reader.read(isSecret ? editUnseen : undefined);
    const line = await (mustWait ? unlessAborted(this.#reading, signal) : this.#reading);
    if (isSecret) input.setRawMode(false);
    if (line === null && signal.aborted) return null;
    this.#reading = undefined;
    this.#hasRunOut = line === null;
    return line ?? QUIT;
  }

  async close(): Promise<void> {
    await this.#flush();
    // A read that is still waiting fails when its stream goes.
    this.#reading?.catch(() => {});
    this.#setup.input.destroy();
  }

  #warn(): void {
    const { clock, look } = this.#setup;
    const warning =
      this.#latest && hurryText(this.#latest.snapshot.context, clock?.secondsLeft ?? null, look);
    if (!warning) return;
    this.#writer.write(warning);
    this.#flush();
  }

  async #flush(): Promise<void> {
    await this.#traceWriter?.flush();
    await this.#writer.flush();
  }
}

/** A guess that changed nothing is not worth a whole screen. Any other question is asked again. */
function hasNews({ event, before, snapshot }: Turn, { screenReader }: Look): boolean {
  if (before === null) return !failureOf(snapshot.context);
  return screenReader || event?.type !== 'GUESS' || snapshot.context !== before.context;
}
