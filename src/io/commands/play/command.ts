import { startGame, type Turn } from '../../../app/session.js';
import type { Problem } from '../../../game/problem.js';
import { failureOf } from '../../../machines/context.js';
import type { Start } from '../../../machines/plan.js';
import { type Ports, portsFrom } from '../../../machines/ports.js';
import { exitOnSignals } from '../../../statechart/node/signals.js';
import { drive } from '../../../statechart/run/drive.js';
import { RunningClock } from '../../../statechart/run/running-clock.js';
import { type Catalogue, en } from '../../../view/locales/en/index.js';
import { catalogueOf } from '../../../view/locales/languages.js';
import { say } from '../../../view/problems.js';
import { openDesk } from './desk.js';
import { openLineMode } from './fronts.js';
import { Profile } from './profile.js';
import { type PlayCommandOptions, readPlaySetup } from './setup.js';

/** Every command that plays: plugs a driver and the real ports into the machine. */
export async function play(start: Start, options: PlayCommandOptions): Promise<void> {
  exitOnSignals();
  const early: Problem[] = [];
  let noteOnce = (problem: Problem): void => void early.push(problem);
  const profile = await Profile.open(options, (problem) => noteOnce(problem));
  const setup = await readPlaySetup(start, options, profile);
  const { input, locateBank } = setup;
  const { record: scenario, force = false, port = 0, json = false, trace = false } = options;
  const recording = scenario
    ? (await import('./recording.js')).startRecording(scenario, force, locateBank(), input)
    : null;
  const watch = options.watch ? await (await import('./watch.js')).startWatch(port, setup.look) : null;

  const words = (): Catalogue => catalogueOf(profile.now.ui) ?? en;
  const noted = new Set<string>();
  noteOnce = (problem) => {
    const line = say(problem, words());
    if (!noted.has(line)) front.note(line);
    noted.add(line);
  };
  const desk = await openDesk(setup, profile, noteOnce);
  const ports: Ports = portsFrom((name, request) => front.during(desk.ports[name](request)));

  let latest: Turn | undefined;
  const clock = new RunningClock();
  // Par comes when it is ready, so a script, whose output must repeat, has it only from /review.
  const showsPar = process.stdin.isTTY && !json;
  const openFront = setup.hasScreen ? (await import('./screen-front.js')).openScreen : openLineMode;
  const front = openFront({
    json,
    look: { ...setup.look, parOf: showsPar ? (round) => desk.pars.known(round) : undefined },
    trace,
    clock,
    list: desk.ports.list,
    standingNote: watch ? words().screen.watchAt(watch.address) : undefined,
    latest: () => latest,
  });
  for (const problem of [...early, options.overridden ?? []].flat()) noteOnce(problem);
  // After the driver's own listener, so that its note lands on the screen that stays.
  if (recording) process.on('exit', () => recording.save(desk.banks));
  try {
    const session = await startGame(input, recording?.recorder.listenTo(ports) ?? ports, {
      clock,
      traces: trace || watch !== null,
    });
    session.subscribe({
      next: (turn) => {
        latest = turn;
        desk.keep(turn);
        if (showsPar) desk.pars.follow(turn.snapshot.context).then((isLate) => isLate && front.redraw?.());
        recording?.recorder.add(turn);
        watch?.publish(turn);
      },
    });
    const failure = failureOf((await drive(session, front.driver)).snapshot.context);
    if (failure) throw new Error(say(failure, words()));
  } finally {
    watch?.close();
    await front.close();
    await desk.close();
  }
}
