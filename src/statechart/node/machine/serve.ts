import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { messageOf } from '../../plain.js';
import type { MachineUnderTest } from '../../scenario/machine-under-test.js';
import { printable } from '../../text.js';
import { removeWebStorage } from '../web-storage.js';
import type { Parent, ThreadTools, WorkerData } from './thread.js';
import { threadToolsFor } from './thread-tools.js';
import { resolve, setUserFolder } from './user-paths.js';

/** The most output for each request, so that a loop which prints cannot fill the memory. */
const MOST_PRINTED = 1_000_000;

/**
 * Answers a `MachineThread` from inside its worker, where the command can end a machine and its claims at any time.
 * The machine is that of the setup's file, or else `builtIn`.
 */
export function serveMachine(builtIn?: MachineUnderTest): void {
  const { counters, userFolder, ...setup }: WorkerData = workerData;
  setUserFolder(userFolder);
  removeWebStorage();

  const rpc = createBirpc<Parent>(
    {},
    {
      post: (data) => parentPort?.postMessage(data),
      on: (hear) => parentPort?.on('message', hear),
      resolver:
        (name) =>
        (...args) =>
          answer(name as keyof ThreadTools, args),
    },
  );

  let mayPrint = MOST_PRINTED;

  function print(chunk: string | Uint8Array, ...rest: unknown[]): boolean {
    if (mayPrint > 0) rpc.print.asEvent(chunk);
    mayPrint -= chunk.length + 50;
    for (const done of rest) if (typeof done === 'function') done();
    return true;
  }
  process.stdout.write = print;
  process.stderr.write = print;
  process.exit = () => {
    throw new Error('It called process.exit().');
  };
  process.on('uncaughtException', (error) => {
    print(`${setup.file?.path}: A timer or a promise of its own threw: ${printable(messageOf(error))}\n`);
  });

  // XState's own frames would crowd out the user's file.
  Error.stackTraceLimit = 100;

  const loading = threadToolsFor(setup, counters, (path) => rpc.uses.asEvent(resolve(path)), builtIn);
  // A failure to load is reported to the first request instead.
  loading.catch(() => {});

  async function answer(name: keyof ThreadTools, args: unknown[]): Promise<unknown> {
    try {
      const tools = await loading;
      // Only a test may print. A search and the mutants run each line many times over.
      mayPrint = name === 'test' ? MOST_PRINTED : 0;
      // A user's code may give or throw what cannot be sent, and birpc would then never answer.
      return structuredClone(await Reflect.apply(tools[name], tools, args));
    } catch (error) {
      throw new Error(messageOf(error));
    }
  }
}
