import { type Driver, drive } from '../../app/loop.js';
import { lookOf, type PlayOptions, settingsOf, UsageError } from '../../app/options.js';
import { type BankStore, search } from '../../app/ports/bank.js';
import { createPorts } from '../../app/ports/real.js';
import { Session } from '../../app/session.js';
import type { Input } from '../../machines/context.js';
import type { BankOptions } from '../files/bank-location.js';
import { fileStore } from '../files/bank-store.js';
import { note, stderr, stdout } from '../terminal/output.js';

interface PlayCommandOptions extends PlayOptions, BankOptions {
  record?: string;
  force?: boolean;
  watch?: boolean;
  port?: number;
}

interface RunDriver extends Driver {
  note?(text: string): void;
  close(): Promise<void>;
}

const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };

async function openDriver(
  options: PlayCommandOptions,
  store: BankStore,
  standingNote?: string,
): Promise<RunDriver> {
  const look = lookOf(options);
  const wantsLines = options.plain || options.screenReader || options.json || process.env.TERM === 'dumb';
  if (wantsLines || !process.stdin.isTTY || !process.stdout.isTTY) {
    const { LineMode } = await import('../terminal/line-mode.js');
    if (standingNote) note(standingNote);
    return new LineMode({
      input: process.stdin,
      output: stdout(),
      look,
      json: options.json ?? false,
      traceOutput: options.trace ? stderr() : undefined,
    });
  }
  const { Terminal } = await import('../terminal/terminal.js');
  return new Terminal({
    look,
    trace: options.trace ?? false,
    standingNote,
    searcher: async () => {
      // The screen already says why a bank cannot be read.
      const bank = await store.read().catch(() => null);
      return (text, most) => search(bank?.entries ?? [], text, most);
    },
  });
}

/** `hangman` and `hangman play`: plugs a driver and the real ports into the machine. */
export async function play(start: Input['start'], options: PlayCommandOptions): Promise<void> {
  if (options.port !== undefined && !options.watch) throw new UsageError('--port goes with --watch.');
  // Every way out then passes through the `exit` event, where the terminal is given back.
  for (const [signal, number] of Object.entries(SIGNAL_NUMBERS))
    process.on(signal, () => process.exit(128 + number));

  const input = { settings: settingsOf(options), start };
  const store = fileStore(options, (text) => (driver.note ? driver.note(text) : note(text)));
  const ports = createPorts(store, {
    ...options,
    seed: options.seed ?? String(Math.random()),
    isBankGiven: options.bank !== undefined,
  });
  const recording =
    options.record === undefined
      ? null
      : (await import('../files/recording.js')).startRecording(options.record, options.force ?? false, input);
  const watch = options.watch
    ? await (await import('./watch-server.js')).startWatch(options.port ?? 0, lookOf(options))
    : undefined;
  const driver = await openDriver(options, store, watch && `Watch at ${watch.address}`);
  // After the driver's own listener, so that its note lands on the screen that stays.
  if (recording) process.on('exit', recording.save);
  try {
    const session = await Session.start(input, recording?.recorder.listenTo(ports) ?? ports);
    const last = await drive(session, driver, (turn) => {
      recording?.recorder.add(turn);
      watch?.publish(turn);
    });
    const failure = last.snapshot.output?.failure;
    if (failure) throw new Error(failure);
  } finally {
    watch?.close();
    await driver.close();
  }
}
