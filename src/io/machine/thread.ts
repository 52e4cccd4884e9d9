import { Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import { messageOf } from '../../game/text.js';
import type { Workbench } from '../../statechart/workbench.js';
import { codeOf } from '../files/file-errors.js';
import { packageFile } from '../files/package-files.js';
import { stderr } from '../terminal/output.js';

export interface MachineFile {
  readonly path: string;
  readonly exportName: string | undefined;
  /** Scenario lines for a search to try. */
  readonly lines?: readonly string[];
}

export interface MachineWorkerData extends MachineFile {
  /** Rises while work goes on. Like the line, it is in shared memory, since a stuck thread sends no message. */
  readonly pulseCount: Int32Array;
  readonly scenarioLine: Int32Array;
}

export interface MachineBench extends Workbench {
  /** The machine's files as code for a page. */
  bundle(): Promise<string>;
}

/** What the worker may call on this thread. */
export interface Printer {
  print(chunk: string | Uint8Array): void;
}

/** The user's code had to be stopped, at that line of a scenario or at 0. */
export class Stuck extends Error {
  readonly line: number;

  constructor(line: number, cause: string) {
    super(`The machine was stopped: ${cause}. Look for a loop that never ends.`);
    this.line = line;
  }
}

const PATIENCE_SECONDS = 5;
const LOOKS_A_SECOND = 4;

const sharedNumber = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

interface Connection {
  readonly worker: Worker;
  readonly rpc: BirpcReturn<MachineBench, Printer>;
}

/** Asks things of a machine on a thread, one at a time. A thread that is stuck is ended, and the next request gets a new one. */
export class MachineThread {
  readonly #workerData: MachineWorkerData;
  #connection: Connection | undefined;

  constructor(file: MachineFile) {
    this.#workerData = { ...file, pulseCount: sharedNumber(), scenarioLine: sharedNumber() };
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
      workerData: this.#workerData,
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    });
    worker.on('error', (error) =>
      this.#giveUp(
        codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? 'its code used up the memory' : messageOf(error),
      ),
    );
    const rpc = createBirpc<MachineBench, Printer>(
      { print: (chunk) => stderr().write(chunk) },
      // A search may take any time, as long as it has a pulse.
      { post: (data) => worker.postMessage(data), on: (hear) => worker.on('message', hear), timeout: -1 },
    );
    return { worker, rpc };
  }

  #watchPulse(): NodeJS.Timeout {
    const { pulseCount } = this.#workerData;
    let latest = pulseCount[0];
    let quietLooks = 0;
    return setInterval(() => {
      quietLooks = pulseCount[0] === latest ? quietLooks + 1 : 0;
      latest = pulseCount[0];
      if (quietLooks === PATIENCE_SECONDS * LOOKS_A_SECOND)
        this.#giveUp(`its code ran for ${PATIENCE_SECONDS} s without a pause`);
    }, 1000 / LOOKS_A_SECOND);
  }

  #giveUp(cause: string): void {
    this.#connection?.rpc.$close(new Stuck(this.#workerData.scenarioLine[0] ?? 0, cause));
    this.close();
  }
}
