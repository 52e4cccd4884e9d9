import { createBirpc } from 'birpc';
import type { Claims } from '../../check/claims.js';
import type { CheckResult } from '../../check/result.js';
import { UsageError } from '../../errors.js';
import type { Project } from '../../load/project.js';
import { messageOf } from '../../plain.js';
import { type Connection, Stuck, Watchdog } from '../../run/watchdog.js';
import type { Tools } from '../../tools.js';
import { packageFile } from '../files/package-files.js';
import { stderr } from '../output.js';
import type { MachineFile } from './load.js';
import { startProcess } from './process.js';
import { ended, type Status, TIMEOUT_SECONDS, timedOut } from './status.js';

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

export interface WorkerData extends ThreadSetup {
  readonly counters: SharedCounters;
  /** The command's working folder, from which the user gave the paths. */
  readonly userFolder: string;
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

/** What the worker may call in the command. */
export interface Parent {
  print(chunk: string | Uint8Array): void;
  /** Names a file that the machine depends on, by its absolute path. */
  uses(path: string): void;
}

/** Runs a machine's tools on a thread in a process of its own, one request at a time. */
export class MachineThread {
  /** The files that the machine depends on, as far as it has loaded. */
  readonly inputs: Set<string>;
  readonly #setup: ThreadSetup;
  /** It is undefined until the process has started, which may take a while. */
  #status: Status | undefined;
  readonly #watchdog = new Watchdog<ThreadTools>({
    connect: () => this.#connect(),
    heartbeat: () => this.#status?.heartbeat,
    timeoutSeconds: TIMEOUT_SECONDS,
    stuck: () => timedOut(this.#status),
  });
  readonly call: Watchdog<ThreadTools>['call'] = (name, ...args) => this.#watchdog.call(name, ...args);

  constructor(setup: ThreadSetup, inputs = new Set<string>()) {
    this.inputs = inputs;
    this.#setup = setup;
  }

  /** How many snapshots a check has seen so far. */
  get snapshots(): number {
    return this.#status?.snapshots ?? 0;
  }

  /** Throws a `UsageError` that names the file, if the machine does not load. */
  async load(): Promise<void> {
    await this.call('chart').catch((error: unknown) => {
      throw new UsageError(
        `${error instanceof Stuck ? `${this.#setup.file?.path}: ` : ''}${messageOf(error)}`,
      );
    });
  }

  /** Ends the process, and with it any timers that the machine's file has left running. */
  close(): void {
    this.#watchdog.end();
  }

  #connect(): Connection<ThreadTools> {
    this.#status = undefined;
    let hearRpc: ((data: unknown) => void) | undefined;
    const workerFile = this.#setup.workerFile ?? packageFile('dist/machine-worker.cjs');
    const { send, end } = startProcess({ workerFile, workerData: this.#setup }, (message) => {
      if ('rpc' in message) hearRpc?.(message.rpc);
      else if ('status' in message) this.#status = message.status;
      else this.#watchdog.end(ended(message.fault, this.#status));
    });
    const rpc = createBirpc<ThreadTools, Parent>(
      { print: (chunk) => stderr().write(chunk), uses: (path) => void this.inputs.add(path) },
      {
        post: send,
        on: (hear) => {
          hearRpc = hear;
        },
        // A search may take any time, as long as its heartbeat goes on.
        timeout: -1,
      },
    );
    return { rpc, terminate: end };
  }
}
