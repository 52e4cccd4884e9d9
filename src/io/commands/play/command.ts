import { startGame, type Turn } from '../../../app/session.js';
import type { Problem } from '../../../game/problem.js';
import { failureOf } from '../../../machines/context.js';
import type { Start } from '../../../machines/plan.js';
import { type Ports, portsFrom } from '../../../machines/ports.js';
import { exitOnSignals } from '../../../statechart/node/signals.js';
import { drive } from '../../../statechart/run/drive.js';
import { RunningClock } from '../../../statechart/run/running-clock.js';
import type { DisplayOptions } from '../../../view/display-options.js';
import { type Catalogue, en } from '../../../view/locales/en/index.js';
import { catalogueOf } from '../../../view/locales/languages.js';
import { say } from '../../../view/problems.js';
import { openPlayerFiles } from './player-files.js';
import { Profile } from './profile.js';
import { type PlayCommandOptions, readPlaySetup } from './setup.js';
import { openLineMode } from './ui.js';

/** Runs any command that plays, by plugging a driver and the real ports into the machine. */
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
  const watch = options.watch ? await (await import('./watch.js')).startWatch(port) : null;

  const words = (): Catalogue => catalogueOf(profile.now.ui) ?? en;
  const noted = new Set<string>();
  noteOnce = (problem) => {
    const line = say(problem, words());
    if (!noted.has(line)) userInterface.note(line);
    noted.add(line);
  };
  const files = await openPlayerFiles(setup, profile, noteOnce);
  const ports: Ports = portsFrom((name, request) => userInterface.during(files.ports[name](request)));

  let latest: Turn | undefined;
  const clock = new RunningClock();
  // Par arrives whenever the solver finishes. A script's output must repeat, so it gets par only from
  // /review.
  const showsPar = process.stdin.isTTY && !json;
  const display: DisplayOptions = {
    ...setup.display,
    parOf: showsPar ? (round) => files.pars.known(round) : undefined,
  };
  const redraw = (): void => {
    userInterface.redraw?.();
    if (latest) watch?.publish(latest, display);
  };
  const openUi = setup.hasScreen ? (await import('./screen-ui.js')).openScreen : openLineMode;
  const userInterface = openUi({
    json,
    display,
    trace,
    clock,
    list: files.ports.list,
    pinnedNote: watch ? words().screen.watchAt(watch.address) : undefined,
    latest: () => latest,
  });
  for (const problem of [...early, options.overridden ?? []].flat()) noteOnce(problem);
  // This listener runs after the driver's has restored the screen, so that its note stays visible.
  if (recording) process.on('exit', () => recording.save(files.banks));
  try {
    const session = await startGame(input, recording?.recorder.listenTo(ports) ?? ports, {
      clock,
      traces: trace || watch !== null,
    });
    session.subscribe({
      next: (turn) => {
        latest = turn;
        files.keep(turn);
        const ended = turn.snapshot.context.result?.round;
        if (showsPar && ended && files.pars.known(ended) === undefined)
          files.pars.find(ended).then((par) => par !== undefined && redraw());
        recording?.recorder.add(turn);
        watch?.publish(turn, display);
      },
    });
    const failure = failureOf((await drive(session, userInterface.driver)).snapshot.context);
    if (failure) throw new Error(say(failure, words()));
  } finally {
    watch?.close();
    await userInterface.close();
    await files.close();
  }
}
