import { check } from '../../check/check.js';
import { withComparison } from '../../check/compare.js';
import { Stopped } from '../../check/evidence.js';
import { throwSiteText } from '../../load/source-error.js';
import type { MachineUnderTest } from '../../scenario/machine-under-test.js';
import { toolsFor } from '../../tools.js';
import { machineUnderTest } from '../../user-machine/under-test.js';
import type { LoadedFile, MachineFile } from './load.js';
import type { OnFile } from './sources.js';
import type { CheckRequest, SharedCounters, ThreadSetup, ThreadTools } from './thread.js';

/** The compiler is slow to start, and a built-in machine has no use for it. */
const loader = (): Promise<typeof import('./load.js')> => import('./load.js');

/** Loads a machine and returns its tools, which update the shared counters to show they are not stuck. */
export async function threadToolsFor(
  { file, lines }: ThreadSetup,
  counters: SharedCounters,
  onInput: (path: string) => void,
  builtIn?: MachineUnderTest,
): Promise<ThreadTools> {
  const onLine = (line = 0): void => {
    Atomics.add(counters.heartbeat, 0, 1);
    Atomics.store(counters.line, 0, line);
  };
  const onFile: OnFile = (path) => {
    onLine();
    if (path) onInput(path);
  };
  const countingRuns = (stuck?: CheckRequest['stuck']): ((isBeginning: boolean) => void) => {
    let runs = 0;
    return (isBeginning) => {
      Atomics.add(counters.heartbeat, 0, 1);
      Atomics.store(counters.run, 0, isBeginning ? ++runs : 0);
      if (isBeginning && stuck && runs >= stuck.run) throw new Stopped(stuck.message);
    };
  };

  const loadFile = async (given: MachineFile): Promise<LoadedFile> =>
    (await loader()).loadFile(given, onFile);
  const own = file && (await loadFile(file));
  const underTest = own ? machineUnderTest({ ...own, lines }) : builtIn;
  if (!underTest) throw new Error('The thread was given no machine.');
  const project = own?.project ?? { files: {} };
  const thrownAt = (error: unknown): string | undefined => throwSiteText(error, Object.keys(project.files));
  return {
    ...toolsFor(underTest, { onLine, onRun: countingRuns(), throwSiteOf: thrownAt }),
    project: async () => (await loader()).projectForPage(own as LoadedFile, onLine),
    check: async ({ claims, like, limit, stuck }) => {
      const onProgress = (snapshots: number): void => void Atomics.store(counters.snapshots, 0, snapshots);
      const setup = { limit, onRun: countingRuns(stuck), onProgress, throwSiteOf: thrownAt };
      const result = await check(underTest, claims, setup);
      return own && like ? withComparison(result, own, await loadFile(like), claims, setup) : result;
    },
  };
}
