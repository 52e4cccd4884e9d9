import { inputOf, lookOf, type PlayOptions, UsageError } from '../../app/options.js';
import { keepRounds, type RecordStore, withRecord } from '../../app/ports/record.js';
import { startGame, type Turn } from '../../app/session.js';
import type { Problem } from '../../game/problem.js';
import { dayOf, momentOf } from '../../game/record/days.js';
import { failureOf, type Input } from '../../machines/context.js';
import { type Ports, portsFrom } from '../../machines/ports.js';
import { drive } from '../../statechart/run/drive.js';
import { catalogueFor } from '../../view/locales/languages.js';
import { say } from '../../view/notices.js';
import { bankPorts } from '../files/bank/ports/bank-ports.js';
import { RecordFile } from '../files/record/file.js';
import { recordPath } from '../files/record/location.js';
import { RunningClock } from '../terminal/running-clock.js';
import { type BankOptions, bankFileOf, settled } from './bank-options.js';
import { openFront } from './fronts.js';
import { exitOnSignals } from './process.js';
import { uiOf } from './ui-language.js';

interface PlayCommandOptions extends PlayOptions, BankOptions {
  player?: string;
  noSave?: boolean;
  record?: string;
  force?: boolean;
  watch?: boolean;
  port?: number;
}

const now = (): string => momentOf(new Date());

/** A run through a pipe writes nothing to disk unless it is asked to. */
function openRecord(
  { player, noSave }: PlayCommandOptions,
  onNote: (note: Problem) => void,
): RecordStore | null {
  const isKept = !noSave && (player !== undefined || process.stdin.isTTY);
  return isKept ? new RecordFile(recordPath(player ?? null), player ?? null, onNote) : null;
}

/** Every command that plays: plugs a driver and the real ports into the machine. */
export async function play(start: Input['start'], given: PlayCommandOptions): Promise<void> {
  exitOnSignals();
  const ui = uiOf(given);
  const text = await catalogueFor(ui);
  const usual = { ...given, ui, oneAlphabet: given.oneAlphabet ?? process.stdin.isTTY };
  const options = start === 'daily' ? usual : await settled(usual, undefined, text);
  const { force = false, lang, length, date } = options;
  if (options.port !== undefined && !options.watch) throw new UsageError('--port goes with --watch.');
  if (date && date > dayOf(now()))
    throw new UsageError(`--date ${date} is still to come. Today is ${dayOf(now())}.`);

  const look = lookOf(options, text);
  const input = inputOf({ ...options, seed: options.seed ?? String(Math.random()) }, start, text);
  const recording = options.record
    ? (await import('./recording.js')).startRecording(options.record, force, bankFileOf(options), input)
    : null;
  const watch = options.watch
    ? await (await import('./chart/watch-server.js')).startWatch(options.port ?? 0, look)
    : null;

  const noted = new Set<string>();
  const noteOnce = (problem: Problem): void => {
    const line = say(problem, text);
    if (!noted.has(line)) front.note(line);
    noted.add(line);
  };
  const record = openRecord(options, noteOnce);
  const bank = bankPorts(
    () => bankFileOf(options),
    // The dictionary is English, so with screens in another language the keeper deals from the bank.
    {
      lang,
      length,
      isBankGiven:
        options.bank !== undefined ||
        options.builtin !== undefined ||
        (ui !== undefined && process.stdin.isTTY),
    },
    noteOnce,
  );
  const real = withRecord(bank, record, now);
  const ports: Ports = portsFrom((name, request) => front.during(real[name](request)));

  let latest: Turn | undefined;
  const clock = new RunningClock();
  const standingNote = watch ? text.screen.watchAt(watch.address) : undefined;
  const front = await openFront(options, {
    look,
    list: bank.list,
    clock,
    standingNote,
    latest: () => latest,
  });
  if (options.overridden) noteOnce(options.overridden);
  // After the driver's own listener, so that its note lands on the screen that stays.
  if (recording) process.on('exit', recording.save);
  try {
    const session = await startGame(input, recording?.recorder.listenTo(ports) ?? ports, {
      clock,
      traces: Boolean(options.trace || watch),
      isOnlyUser: true,
    });
    session.subscribe({
      next: (turn) => {
        latest = turn;
        recording?.recorder.add(turn);
        watch?.publish(turn);
      },
    });
    const { driver } = front;
    // Only the first screen goes out at once. Every other waits for this, so no move is seen before it is kept.
    const show = (turn: Turn): void => {
      driver.show(turn);
      if (record) keepRounds(turn, record, now);
    };
    const last = await drive(session, { show, ask: (turn, signal) => driver.ask(turn, signal) });
    const failure = failureOf(last.snapshot.context);
    if (failure) throw new Error(say(failure, text));
  } finally {
    watch?.close();
    await front.close();
  }
}
