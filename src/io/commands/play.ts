import { existsSync, statSync } from 'node:fs';
import { inputOf, lookOf, type PlayOptions, UsageError } from '../../app/options.js';
import { createPorts, type PortSetup } from '../../app/ports/real.js';
import { type Driver, startGame, type Turn } from '../../app/session.js';
import type { Problem } from '../../game/problem.js';
import { failureOf, type Input } from '../../machines/context.js';
import type { Ports } from '../../machines/ports.js';
import { drive } from '../../statechart/drive.js';
import { say } from '../../view/notices.js';
import type { BankFile } from '../files/bank-location.js';
import { fileStore } from '../files/bank-store.js';
import { note, stderr, stdout } from '../terminal/output.js';
import { type BankOptions, bankFileOf } from './bank-options.js';
import { exitOnSignals } from './process.js';

interface PlayCommandOptions extends PlayOptions, BankOptions {
  record?: string;
  force?: boolean;
  watch?: boolean;
  port?: number;
}

interface Front {
  readonly driver: Driver;
  note(text: string): void;
  close(): Promise<void> | void;
}

/** Work on a larger bank would hold up keys and signals, Ctrl-C among them, for long enough to be felt. */
const SMALL_BANK_BYTES = 1024 * 1024;

async function openPorts(file: BankFile, setup: PortSetup, onNote: (note: Problem) => void): Promise<Ports> {
  const stats = existsSync(file.path) ? statSync(file.path) : null;
  const mayBeLarge = stats !== null && (stats.isFIFO() || stats.size > SMALL_BANK_BYTES);
  if (mayBeLarge) return (await import('../files/port-thread.js')).threadPorts({ file, setup }, onNote);
  return createPorts(fileStore(file, onNote), setup);
}

async function openLineMode(options: PlayOptions, standingNote?: string): Promise<Front> {
  const { LineMode } = await import('../terminal/line-mode.js');
  if (standingNote) note(standingNote);
  const driver = new LineMode({
    input: process.stdin,
    output: stdout(),
    look: lookOf(options),
    json: options.json ?? false,
    traceOutput: options.trace ? stderr() : undefined,
  });
  return { driver, note, close: () => driver.close() };
}

/** `parting` gives the line that stays on the shell's screen. */
async function openScreen(
  options: PlayOptions,
  list: Ports['list'],
  parting: () => string | null,
  standingNote?: string,
): Promise<Front> {
  const { openTerminal } = await import('../terminal/job-control.js');
  const driver = openTerminal({ look: lookOf(options), trace: options.trace ?? false, standingNote, list });
  const close = (): void => {
    if (!driver.screen.close()) return;
    for (const text of driver.notes) note(text);
    const line = parting();
    if (line) stdout().write(`${line}\n`);
    process.stdin.destroy();
  };
  process.on('exit', close);
  return { driver, note: (text) => driver.note(text), close };
}

/** `hangman` and `hangman play`: plugs a driver and the real ports into the machine. */
export async function play(start: Input['start'], options: PlayCommandOptions): Promise<void> {
  const { record, force = false, lang, length } = options;
  if (options.port !== undefined && !options.watch) throw new UsageError('--port goes with --watch.');
  exitOnSignals();

  const look = lookOf(options);
  const input = inputOf({ ...options, seed: options.seed ?? String(Math.random()) }, start);
  const bank = bankFileOf(options);
  const recording = record
    ? (await import('./recording.js')).startRecording(record, force, bank, input)
    : null;
  const watch = options.watch
    ? await (await import('./watch-server.js')).startWatch(options.port ?? 0, look)
    : null;
  const setup = { lang, length, isBankGiven: options.bank !== undefined };
  const ports = await openPorts(bank, setup, (problem) => front.note(say(problem, look.text)));

  let latest: Turn | undefined;
  const score = (): string | null =>
    latest && !failureOf(latest.snapshot.context)
      ? look.text.screen.score(latest.snapshot.context.score)
      : null;
  const standingNote = watch ? look.text.screen.watchAt(watch.address) : undefined;
  const wantsLines = options.plain || options.screenReader || options.json || process.env.TERM === 'dumb';
  const front = await (wantsLines || !process.stdin.isTTY || !process.stdout.isTTY
    ? openLineMode(options, standingNote)
    : openScreen(options, ports.list, score, standingNote));
  // After the driver's own listener, so that its note lands on the screen that stays.
  if (recording) process.on('exit', recording.save);
  try {
    const session = await startGame(input, ports, {
      intercept: (real) => recording?.recorder.listenTo(real) ?? real,
    });
    session.subscribe({
      next: (turn) => {
        latest = turn;
        recording?.recorder.add(turn);
        watch?.publish(turn);
      },
    });
    const failure = failureOf((await drive(session, front.driver)).snapshot.context);
    if (failure) throw new Error(say(failure, look.text));
  } finally {
    watch?.close();
    await front.close();
  }
}
