import { Worker } from 'node:worker_threads';
import type { PortSetup } from '../../../../app/ports/real.js';
import { type Problem, ProblemError, type Reason } from '../../../../game/problem.js';
import { type PortName, type PortOutput, type Ports, portsFrom } from '../../../../machines/ports.js';
import { packageFile } from '../../package-files.js';
import type { BankFile } from '../location.js';

export interface ThreadSetup {
  readonly file: BankFile;
  readonly setup: PortSetup;
}

export type Reply = { id: number; output: unknown } | { id: number; reason: Reason } | { note: Problem };

/** The real ports, run by `port-worker.ts` on a thread of their own, so that keys and signals are heard meanwhile. */
export function threadPorts(workerData: ThreadSetup, onNote: (note: Problem) => void): Ports {
  const worker = new Worker(packageFile('dist/port-worker.cjs'), { workerData });
  const calls = new Map<number, { resolve(output: unknown): void; reject(error: Error): void }>();
  let [lastId, crash]: [number, Error?] = [0];

  worker.on('message', (reply: Reply) => {
    if ('note' in reply) return onNote(reply.note);
    const call = calls.get(reply.id);
    if ('output' in reply) call?.resolve(reply.output);
    else
      call?.reject(
        typeof reply.reason === 'string' ? new Error(reply.reason) : new ProblemError(reply.reason),
      );
    calls.delete(reply.id);
    if (calls.size === 0) worker.unref();
  });
  worker.on('error', (error) => {
    crash = error;
    for (const call of calls.values()) call.reject(error);
  });
  worker.unref();

  return portsFrom(
    <Name extends PortName>(name: Name, input: unknown) =>
      new Promise<PortOutput<Name>>((resolve, reject) => {
        if (crash) throw crash;
        calls.set(++lastId, { resolve, reject });
        worker.ref();
        worker.postMessage({ id: lastId, name, input });
      }),
  );
}
