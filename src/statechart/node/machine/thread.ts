import { Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import { UsageError } from '../../../app/options.js';
import { messageOf } from '../../../game/text.js';
import type { Claims } from '../../check/claims.js';
import type { CheckResult } from '../../check/result.js';
import type { Project } from '../../load/project.js';
import type { Workbench } from '../../tools.js';
import { codeOf } from '../../errors.js';
import { packageFile } from '../files/package-files.js';
import { stderr } from '../output.js';
import type { MachineFile } from './load.js';

/** Numbers in shared memory, since a thread that is stuck or searching sends no message. */
export interface Gauges {
  /** Rises while work goes on. */
  readonly pulse: Int32Array;
  /** The line of the scenario under way, or 0. */
  readonly line: Int32Array;
  /** Counts a search's runs of the machine's code, and is 0 between them. */
  readonly run: Int32Array;
  readonly snapshots: Int32Array;
}

export interface ThreadSetup {
  /** Without one, the machine is Hangman's. */
  readonly file?: MachineFile;
  /** Scenario lines for a search to try. */
  readonly lines?: readonly string[];
}

export interface CheckRequest {
  readonly claims: Claims;
  readonly like?: MachineFile;
  readonly limit?: number;
  /** Where the same search got stuck before. It stops there instead of running that code again. */
  readonly stuck?: Pick<Stuck, 'run' | 'message'>;
}

export interface MachineBench extends Workbench {
  /** The machine's files, for a page, and the notes that hold only there. */
  project(): Promise<{ project: Project; notes: readonly string[] }>;
  check(request: CheckRequest): Promise<CheckResult>;
}

/** What the worker may call on this thread. */
export interface Parent {
  print(chunk: string | Uint8Array): void;
  /** Names a file that the machine depends on. */
  uses(path: string): void;
}

/** The user's code had to be stopped, at that line of a scenario or in that run of a search, or else at 0. */
export class Stuck extends Error {
  readonly line: number;
  readonly run: number;

  constructor(cause: string, line: number, run: number) {
    super(`The machine was stopped: ${cause}. Look for a loop that never ends.`);
    this.line = line;
    this.run = run;
  }
}

const PATIENCE_SECONDS = 5;
const LOOKS_A_SECOND = 4;

const sharedNumber = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

interface Connection {
  readonly worker: Worker;
  readonly rpc: BirpcReturn<MachineBench, Parent>;
}

/** Asks things of a machine on a thread, one at a time. A thread that is stuck is ended, and the next request gets a new one. */
export class MachineThread {
  /** The files that the machine depends on, as far as it has loaded. */
  readonly inputs: Set<string>;
  readonly #setup: ThreadSetup;
  readonly #gauges: Gauges = {
    pulse: sharedNumber(),
    line: sharedNumber(),
    run: sharedNumber(),
    snapshots: sharedNumber(),
  };
  #connection: Connection | undefined;

  constructor(setup: ThreadSetup, inputs = new Set<string>()) {
    this.inputs = inputs;
    this.#setup = setup;
  }

  /** How many a check has seen so far. */
  get snapshots(): number {
    return Atomics.load(this.#gauges.snapshots, 0);
  }

  /** Throws a `UsageError` that names the file, if the machine does not load. */
  async load(): Promise<void> {
    await this.call('chart').catch((error: unknown) => {
      throw new UsageError(
        `${error instanceof Stuck ? `${this.#setup.file?.path}: ` : ''}${messageOf(error)}`,
      );
    });
  }

  async call<Name extends keyof MachineBench>(
    name: Name,
    ...args: Parameters<MachineBench[Name]>
  ): Promise<Awaited<ReturnType<MachineBench[Name]>>> {
    this.#connection ??= this.#connect();
    const watch = this.#watchPulse();
    try {
      return await this.#connection.rpc.$call(name, ...args);
    } finally {
      clearInterval(watch);
    }
  }

  /** Ends whatever timers the machine's file has left running. */
  close(): void {
    this.#connection?.worker.terminate();
    this.#connection = undefined;
  }

  #connect(): Connection {
    const worker = new Worker(packageFile('dist/machine-worker.cjs'), {
      workerData: { ...this.#setup, gauges: this.#gauges },
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    });
    // The run that meets the end of the memory need not be the one that used it up.
    worker.on('error', (error) =>
      this.#giveUp(
        codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? 'its code used up the memory' : messageOf(error),
        0,
      ),
    );
    const rpc = createBirpc<MachineBench, Parent>(
      { print: (chunk) => stderr().write(chunk), uses: (path) => void this.inputs.add(path) },
      // A search may take any time, as long as it has a pulse.
      { post: (data) => worker.postMessage(data), on: (hear) => worker.on('message', hear), timeout: -1 },
    );
    return { worker, rpc };
  }

  #watchPulse(): NodeJS.Timeout {
    const { pulse, run } = this.#gauges;
    let latest = pulse[0];
    let quietLooks = 0;
    return setInterval(() => {
      quietLooks = pulse[0] === latest ? quietLooks + 1 : 0;
      latest = pulse[0];
      if (quietLooks === PATIENCE_SECONDS * LOOKS_A_SECOND)
        this.#giveUp(`its code ran for ${PATIENCE_SECONDS} s without a pause`, Atomics.load(run, 0));
    }, 1000 / LOOKS_A_SECOND);
  }

  #giveUp(cause: string, run: number): void {
    this.#connection?.rpc.$close(new Stuck(cause, Atomics.load(this.#gauges.line, 0), run));
    this.close();
  }
}
