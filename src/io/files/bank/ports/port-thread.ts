import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { PortSetup } from '../../../../app/ports/real.js';
import type { BankPorts } from '../../../../app/ports/record.js';
import { type Problem, ProblemError } from '../../../../game/problem.js';
import { type Ports, portsFrom } from '../../../../machines/ports.js';
import { packageFile } from '../../../../statechart/node/files/package-files.js';
import type { BankFile } from '../location.js';

export interface PortWorkerData {
  readonly file: BankFile;
  readonly setup: PortSetup;
}

/** What the worker may call on this thread. */
export interface NoteListener {
  onNote(note: Problem): void;
}

/** The real ports, run by `port-worker.ts` on a thread of their own, so that keys and signals are heard meanwhile. */
export function threadPorts(
  workerData: PortWorkerData,
  onNote: NoteListener['onNote'],
  signal: AbortSignal,
): BankPorts {
  const worker = new Worker(packageFile('dist/port-worker.cjs'), { workerData });
  const rpc = createBirpc<Ports, NoteListener>(
    { onNote },
    { post: (data) => worker.postMessage(data), on: (hear) => worker.on('message', hear), timeout: -1 },
  );
  const ports: Ports = rpc;
  let crash: Error | undefined;
  worker.on('error', (error) => {
    crash = error;
    rpc.$close();
  });

  signal.addEventListener('abort', () => {
    rpc.$close();
    worker.terminate();
  });

  // Only a thread with work to do keeps the program running.
  let openCalls = 0;
  worker.unref();
  return portsFrom(async (name, input) => {
    openCalls++;
    worker.ref();
    try {
      return await ports[name](input);
    } catch (error) {
      throw crash ?? (error instanceof Error ? error : new ProblemError(error as Problem));
    } finally {
      if (--openCalls === 0) worker.unref();
    }
  });
}
