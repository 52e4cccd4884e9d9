import { keepRounds, withRecord } from '../../../app/ports/record.js';
import { startGame, type Turn } from '../../../app/session.js';
import type { Problem } from '../../../game/problem.js';
import { momentOf } from '../../../game/record/days.js';
import { failureOf, type Input } from '../../../machines/context.js';
import { type Ports, portsFrom } from '../../../machines/ports.js';
import { drive } from '../../../statechart/run/drive.js';
import { say } from '../../../view/problems.js';
import { bankPorts } from '../../files/bank/ports/bank-ports.js';
import { recordPath } from '../../files/record/location.js';
import { RunningClock } from '../../terminal/running-clock.js';
import { exitOnSignals } from '../process.js';
import { openLineMode } from './fronts.js';
import { type PlayCommandOptions, readPlaySetup } from './setup.js';

const now = (): string => momentOf(new Date());

/** Every command that plays: plugs a driver and the real ports into the machine. */
export async function play(start: Input['start'], options: PlayCommandOptions): Promise<void> {
  exitOnSignals();
  const setup = await readPlaySetup(start, options);
  const { input, look, locateBank } = setup;
  const { record: scenario, force = false, port = 0, player = null, json = false, trace = false } = options;
  const recording = scenario
    ? (await import('./recording.js')).startRecording(scenario, force, locateBank(), input)
    : null;
  const watch = options.watch ? await (await import('../chart/watch-game.js')).startWatch(port, look) : null;

  const noted = new Set<string>();
  const noteOnce = (problem: Problem): void => {
    const line = say(problem, look.text);
    if (!noted.has(line)) front.note(line);
    noted.add(line);
  };
  const record = setup.keepsRecord
    ? new (await import('../../files/record/file.js')).RecordFile(recordPath(player), player, noteOnce)
    : null;
  const real = withRecord(bankPorts(locateBank, setup.ports, noteOnce), record, now);
  const ports: Ports = portsFrom((name, request) => front.during(real[name](request)));

  let latest: Turn | undefined;
  const clock = new RunningClock();
  const openFront = setup.hasScreen ? (await import('./screen-front.js')).openScreen : openLineMode;
  const front = openFront({
    json,
    look,
    trace,
    clock,
    list: real.list,
    standingNote: watch ? look.text.screen.watchAt(watch.address) : undefined,
    latest: () => latest,
  });
  if (options.overridden) noteOnce(options.overridden);
  // After the driver's own listener, so that its note lands on the screen that stays.
  if (recording) process.on('exit', recording.save);
  try {
    const session = await startGame(input, recording?.recorder.listenTo(ports) ?? ports, {
      clock,
      traces: trace || watch !== null,
    });
    session.subscribe({
      next: (turn) => {
        latest = turn;
        if (record) keepRounds(turn, record, now);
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
