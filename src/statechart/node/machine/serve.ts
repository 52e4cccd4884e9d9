import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { messageOf } from '../../plain.js';
import { StandInUse } from '../../run/uses.js';
import type { Subject } from '../../scenario/subject.js';
import { printable } from '../../text.js';
import { benchOf } from './bench.js';
import type { Gauges, MachineBench, Parent, ThreadSetup } from './thread.js';

/** For each request, so that a loop which prints cannot fill the memory. */
const MOST_PRINTED = 1_000_000;

/**
 * Answers a `MachineThread` from inside its worker, where the command can end a machine and its claims at any time.
 * The machine is that of the setup's file, or else `builtIn`.
 */
export function serveMachine(builtIn?: Subject): void {
  const { gauges, ...setup }: ThreadSetup & { gauges: Gauges } = workerData;

  const rpc = createBirpc<Parent>(
    {},
    {
      post: (data) => parentPort?.postMessage(data),
      on: (hear) => parentPort?.on('message', hear),
      resolver:
        (name) =>
        (...args) =>
          answer(name as keyof MachineBench, args),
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
    // The run that it came from has failed with it.
    if (error instanceof StandInUse) return;
    print(`${setup.file?.path}: A timer or a promise of its own threw: ${printable(messageOf(error))}\n`);
  });

  // XState's own frames would crowd out the user's file.
  Error.stackTraceLimit = 100;

  const loading = benchOf(setup, gauges, (path) => rpc.uses.asEvent(path), builtIn);
  // The first request is told.
  loading.catch(() => {});

  async function answer(name: keyof MachineBench, args: unknown[]): Promise<unknown> {
    try {
      const workbench = await loading;
      // Only a test's own run is heard. A search and the mutants run each line many times over.
      mayPrint = name === 'test' ? MOST_PRINTED : 0;
      // A user's code may give or throw what cannot be sent, and birpc would then never answer.
      return structuredClone(await Reflect.apply(workbench[name], workbench, args));
    } catch (error) {
      throw new Error(messageOf(error));
    }
  }
}
