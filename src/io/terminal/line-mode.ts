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
import type { DisplayOptions } from '../../view/display-options.js';
import { textOf } from '../../view/spans.js';
import { timeWarningText } from '../../view/spoken.js';
import { traceLine } from '../../view/trace-lines.js';
import { LineReader } from './line-reader.js';
import { LineWriter } from './line-writer.js';
import { editUnseen } from './unseen-input.js';

interface LineModeSetup {
  readonly input: Readable;
  readonly output: Writable;
  readonly display: DisplayOptions;
  readonly json: boolean;
  readonly clock?: RunningClock | undefined;
  /** Set with `--trace`: where the trace goes. With `--json` the trace is a field of each step instead. */
  readonly traceOutput?: Writable;
}

/** The driver that reads one input a line, and only ever appends to its output. */
export class LineMode implements Driver {
  readonly #setup: LineModeSetup;
  readonly #reader: LineReader;
  readonly #writer: LineWriter;
  readonly #traceWriter: LineWriter | undefined;
  /** The pending read. If its question is aborted, the line that it reads answers the next question. */
  #reading: Promise<string | null> | undefined;
  #hasRunOut = false;
  #latest: Turn | undefined;

  constructor(setup: LineModeSetup) {
    this.#setup = setup;
    this.#reader = new LineReader(setup.input);
    this.#writer = new LineWriter(setup.output);
    this.#traceWriter = setup.traceOutput && new LineWriter(setup.traceOutput);
    if (setup.clock && setup.display.screenReader && !setup.json) setup.clock.onSecond = () => this.#warn();
  }

  show(turn: Turn): void {
    const { json, display } = this.#setup;
    this.#latest = turn;
    if (json) {
      // The end of input is not a line, so no object is printed for it.
      if (!this.#hasRunOut)
        this.#writer.write(toJson(stepOf(turn, this.#traceWriter !== undefined, display.text)));
      return;
    }
    if (this.#traceWriter)
      for (const entry of traceOf(turn)) this.#traceWriter.write(textOf(traceLine(entry)));
    if (hasNews(turn, display))
      this.#writer.write((turn.before && !display.screenReader ? '\n' : '') + lineScreen(turn, display));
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
    // A pending read rejects when its stream is destroyed.
    this.#reading?.catch(() => {});
    this.#setup.input.destroy();
  }

  #warn(): void {
    const { clock, display } = this.#setup;
    const warning =
      this.#latest && timeWarningText(this.#latest.snapshot.context, clock?.secondsLeft ?? null, display);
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
function hasNews({ event, before, snapshot }: Turn, { screenReader }: DisplayOptions): boolean {
  if (before === null) return !failureOf(snapshot.context);
  return screenReader || event?.type !== 'GUESS' || snapshot.context !== before.context;
}
