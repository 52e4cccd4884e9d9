import { createBirpc } from 'birpc';
import type { MachineSource } from '../../page-contents.js';
import type { Progress } from '../../run/watchdog.js';
import { type Connection, Stuck, Watchdog } from '../../run/watchdog.js';
import type { EngineApi, WorkerListener } from '../engine/api.js';
import { startWorker } from '../page-data.js';

const TIMEOUT_SECONDS = 3;

/** The answer is no longer wanted. */
export class Cancelled extends Error {}

/** Runs a machine in a Worker, and sends requests to it. */
export class MachineWorker {
  readonly #machineSource: MachineSource;
  readonly #listener: Partial<WorkerListener>;
  #isClosed = false;
  /** Counts the Worker's reports. It is undefined until the Worker starts, which may take a while. */
  #reports: number | undefined;
  #progress: Progress = {};
  #running: string | undefined;
  readonly #watchdog = new Watchdog<EngineApi>({
    connect: () => this.#connect(),
    heartbeat: () => this.#reports,
    timeoutSeconds: TIMEOUT_SECONDS,
    stuck: () =>
      new Stuck(
        `${this.#running ?? "the machine's code"} ran for ${TIMEOUT_SECONDS} s without a pause, and was stopped.`,
        this.#progress,
      ),
  });

  constructor(machineSource: MachineSource, listener: Partial<WorkerListener> = {}) {
    this.#machineSource = machineSource;
    this.#listener = listener;
  }

  /** Rejects with `Stuck` or `Cancelled`. */
  readonly call: Watchdog<EngineApi>['call'] = (name, ...args) => {
    if (this.#isClosed) return Promise.reject(new Cancelled());
    this.#progress = {};
    return this.#watchdog.call(name, ...args);
  };

  close(): void {
    this.#isClosed = true;
    this.#watchdog.end(new Cancelled());
  }

  #connect(): Connection<EngineApi> {
    this.#reports = this.#running = undefined;
    const worker = startWorker(this.#machineSource.worker ?? 'machine-worker');
    worker.postMessage(this.#machineSource);
    worker.addEventListener('error', () => {
      if (this.#reports === undefined)
        this.#watchdog.end(new Error('The machine runs in a Worker, and the browser would not start one.'));
    });
    const listener: WorkerListener = {
      progress: (progress) => {
        this.#progress = progress;
        this.#reports = (this.#reports ?? 0) + 1;
        this.#listener.progress?.(progress);
      },
      running: (code) => {
        this.#running = code;
      },
      threwLater: (fault) => this.#listener.threwLater?.(fault),
    };
    const rpc = createBirpc<EngineApi, WorkerListener>(listener, {
      post: (data) => worker.postMessage(data),
      on: (hear) => worker.addEventListener('message', ({ data }) => hear(data)),
      // A search may take any time, as long as it makes progress.
      timeout: -1,
    });
    return { rpc, terminate: () => worker.terminate() };
  }
}
