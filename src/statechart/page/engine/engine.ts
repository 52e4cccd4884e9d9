import { createBirpc } from 'birpc';
import { check } from '../../check/check.js';
import { ClaimError, readClaims } from '../../check/claims.js';
import { Stopped } from '../../check/evidence.js';
import { throwSiteText } from '../../load/source-error.js';
import { chartOf } from '../../model/chart.js';
import type { MachineSource } from '../../page-contents.js';
import { Malformed } from '../../scenario/syntax.js';
import { testScenario } from '../../scenario/test.js';
import { PathFinder } from '../../search/paths.js';
import type { CheckTracing, EngineApi, WorkerListener } from './api.js';
import type { ProgramLoader } from './program.js';
import { isInput, splitIntoSteps } from './replay.js';
import { faultOf, ReplayRunner } from './runner.js';

const PROGRESS_MS = 100;
/** Captured now, before a search puts its trap on `performance.now`. */
const realTime = performance.now.bind(performance);

/** Reports a search's progress now and then. Every run would swamp the page, so that needs tracing. */
function searchHooks(
  listener: WorkerListener,
  { reportsFrom = Number.POSITIVE_INFINITY, stuck }: CheckTracing = {},
): { onRun(isBeginning: boolean): void; onProgress(snapshots: number): void } {
  const progress = { run: 0, snapshots: 0 };
  let due = 0;
  return {
    onRun: (isBeginning) => {
      if (isBeginning && ++progress.run === stuck?.run) throw new Stopped(stuck.message);
      if (progress.run < reportsFrom && realTime() < due) return;
      due = realTime() + PROGRESS_MS;
      listener.progress(progress);
    },
    onProgress: (snapshots) => {
      progress.snapshots = snapshots;
    },
  };
}

function engineOf(load: ProgramLoader, paths: readonly string[], listener: WorkerListener): EngineApi {
  const runner = new ReplayRunner(load, paths, listener);
  const finders = new Map<string, PathFinder>();
  const thrownAt = (error: unknown): string | undefined => throwSiteText(error, paths);
  return {
    loadedChart: () =>
      load().then(
        ({ underTest, notes, broken = [] }) => ({
          chart: chartOf(underTest.machine),
          notes,
          broken: broken.map((error) => faultOf(error, paths)),
        }),
        (error: unknown) => ({ fault: faultOf(error, paths) }),
      ),
    play: (steps, known) => runner.play(steps, known),
    scenarioOf: (steps) => runner.scenarioOf(steps),
    read: async (text) => {
      const { underTest, meaningOf } = await load();
      try {
        const linesByStep = splitIntoSteps(underTest, text);
        return {
          linesByStep,
          needs: [...new Set(linesByStep.flat().flatMap((line) => meaningOf(line) ?? []))],
        };
      } catch (error) {
        if (!(error instanceof Malformed)) throw error;
        return { fault: { message: error.message, line: error.line } };
      }
    },
    test: async (text) => {
      const { onRun } = searchHooks(listener);
      return (await testScenario((await load()).underTest, text, { onLine: () => onRun(false) })).problem;
    },
    pathTo: async (id, startLines) => {
      const tries = startLines.filter(isInput);
      const finder =
        finders.get(String(tries)) ??
        new PathFinder((await load()).underTest, { ...searchHooks(listener), tries });
      finders.set(String(tries), finder);
      return finder.find(id);
    },
    check: async (file, tracing) => {
      try {
        const setup = { ...searchHooks(listener, tracing), throwSiteOf: thrownAt };
        return await check((await load()).underTest, readClaims([file]), setup);
      } catch (error) {
        if (!(error instanceof ClaimError)) return { fault: faultOf(error, paths) };
        return { fault: { message: error.reason, path: file.name, line: error.line } };
      }
    },
  };
}

/** Runs in a Worker, and answers the page. The first message says what to run. */
export function serve(loaderOf: (machineSource: MachineSource) => ProgramLoader): void {
  const begin = ({ data: machineSource }: MessageEvent<MachineSource>): void => {
    const listener: WorkerListener = {
      progress: (progress) => rpc.progress.asEvent({ ...progress }),
      running: (code) => rpc.running.asEvent(code),
      threwLater: (fault) => rpc.threwLater.asEvent(fault),
    };
    const paths = Object.keys(machineSource.files);
    const report = (event: Event, error: unknown): void => {
      event.preventDefault();
      const { message, ...place } = faultOf(error, paths);
      listener.threwLater({ ...place, message: `An action went on after its input, and threw: ${message}` });
    };
    addEventListener('unhandledrejection', (event) => report(event, event.reason));
    addEventListener('error', (event) => report(event, event.error));
    const rpc = createBirpc<WorkerListener, EngineApi>(engineOf(loaderOf(machineSource), paths, listener), {
      post: (data) => postMessage(data),
      on: (hear) => addEventListener('message', ({ data }) => hear(data)),
    });
    listener.progress({});
  };
  addEventListener('message', begin, { once: true });
}
