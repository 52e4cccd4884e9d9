import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { Claims } from '../../check/claims.js';
import type { CheckResult } from '../../check/result.js';
import { codeOf, UsageError } from '../../errors.js';
import type { Project } from '../../load/project.js';
import { messageOf } from '../../plain.js';
import { type Connection, Stuck, Watchdog } from '../../run/watchdog.js';
import type { Tools } from '../../tools.js';
import { packageFile } from '../files/package-files.js';
import { stderr } from '../output.js';
import type { MachineFile } from './load.js';

/** Numbers in shared memory, since a thread that is stuck or searching sends no message. */
export interface SharedCounters {
  /** Increases as long as the work goes on. */
  readonly heartbeat: Int32Array;
  /** The line of the scenario under way, or 0. */
  readonly line: Int32Array;
  /** The number of the search's current run of the machine's code, or 0 between runs. */
  readonly run: Int32Array;
  readonly snapshots: Int32Array;
}

export interface ThreadSetup {
  readonly file?: MachineFile;
  /** In place of a file, the script of a worker that has its machine built in. */
  readonly workerFile?: string;
  /** Scenario lines for a search to try. */
  readonly lines?: readonly string[];
}

export interface CheckRequest {
  readonly claims: Claims;
  readonly like?: MachineFile;
  readonly limit?: number;
  /** Where the same search got stuck before. This search stops there instead of running that code again. */
  readonly stuck?: { readonly run: number; readonly message: string };
}

export interface ThreadTools extends Tools {
  /** The machine's files for a page, and the notes that apply only in a page. */
  project(): Promise<{ project: Project; notes: readonly string[] }>;
  check(request: CheckRequest): Promise<CheckResult>;
}

/** What the worker may call on this thread. */
export interface Parent {
  print(chunk: string | Uint8Array): void;
  /** Names a file that the machine depends on. */
  uses(path: string): void;
}

const TIMEOUT_SECONDS = 5;

const sharedNumber = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

/** Runs a machine's tools on a worker thread, one request at a time. */
export class MachineThread {
  /** The files that the machine depends on, as far as it has loaded. */
  readonly inputs: Set<string>;
  readonly #setup: ThreadSetup;
  readonly #counters: SharedCounters = {
    heartbeat: sharedNumber(),
    line: sharedNumber(),
    run: sharedNumber(),
    snapshots: sharedNumber(),
  };
  readonly #watchdog = new Watchdog<ThreadTools>({
    connect: () => this.#connect(),
    heartbeat: () => this.#read('heartbeat'),
    timeoutSeconds: TIMEOUT_SECONDS,
    stuck: () => this.#stuck(`its code ran for ${TIMEOUT_SECONDS} s without a pause`, this.#read('run')),
  });
  readonly call: Watchdog<ThreadTools>['call'] = (name, ...args) => this.#watchdog.call(name, ...args);

  constructor(setup: ThreadSetup, inputs = new Set<string>()) {
    this.inputs = inputs;
    this.#setup = setup;
  }

  /** How many snapshots a check has seen so far. */
  get snapshots(): number {
    return this.#read('snapshots');
  }

  /** Throws a `UsageError` that names the file, if the machine does not load. */
  async load(): Promise<void> {
    await this.call('chart').catch((error: unknown) => {
      throw new UsageError(
        `${error instanceof Stuck ? `${this.#setup.file?.path}: ` : ''}${messageOf(error)}`,
      );
    });
  }

  /** Ends the thread, and with it any timers that the machine's file has left running. */
  close(): void {
    this.#watchdog.end();
  }

  #read(counter: keyof SharedCounters): number {
    return Atomics.load(this.#counters[counter], 0);
  }

  #stuck(cause: string, run: number): Stuck {
    return new Stuck(`The machine was stopped: ${cause}.`, { line: this.#read('line'), run });
  }

  #connect(): Connection<ThreadTools> {
    const worker = new Worker(this.#setup.workerFile ?? packageFile('dist/machine-worker.cjs'), {
      workerData: { ...this.#setup, counters: this.#counters },
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    });
    worker.on('error', (error) => {
      const cause =
        codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? 'its code used up the memory' : messageOf(error);
      // No run is named, since the run that finds the memory full need not be the one that filled it.
      this.#watchdog.end(this.#stuck(cause, 0));
    });
    const rpc = createBirpc<ThreadTools, Parent>(
      { print: (chunk) => stderr().write(chunk), uses: (path) => void this.inputs.add(path) },
      // A search may take any time, as long as its heartbeat goes on.
      { post: (data) => worker.postMessage(data), on: (hear) => worker.on('message', hear), timeout: -1 },
    );
    return { rpc, terminate: () => worker.terminate() };
  }
}
