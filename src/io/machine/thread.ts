import { Worker } from 'node:worker_threads';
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

export interface ThreadSetup extends MachineFile {
  /** A count that rises while work goes on, and the scenario's line. */
  readonly pulses: Int32Array;
}

export interface MachineBench extends Workbench {
  /** The machine's files as code for a page. */
  bundle(): Promise<string>;
}

export interface Request {
  readonly name: keyof MachineBench;
  readonly args: unknown[];
}

export type Message = { printed: string | Uint8Array } | { result: unknown } | { error: string };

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

/** Asks things of a machine on a thread, one at a time. A thread that is stuck is ended, and the next request gets a new one. */
export class MachineThread {
  readonly #setup: ThreadSetup;
  #worker: Worker | undefined;

  constructor(file: MachineFile) {
    this.#setup = { ...file, pulses: new Int32Array(new SharedArrayBuffer(8)) };
  }

  call<Name extends keyof MachineBench>(
    name: Name,
    ...args: Parameters<MachineBench[Name]>
  ): ReturnType<MachineBench[Name]> {
    const { pulses } = this.#setup;
    this.#worker ??= new Worker(packageFile('dist/machine-worker.cjs'), {
      workerData: this.#setup,
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    });
    const worker = this.#worker;
    let watch: NodeJS.Timeout;
    const answer = new Promise((resolve, reject) => {
      const giveUp = (cause: string): void => {
        this.close();
        reject(new Stuck(pulses[1] ?? 0, cause));
      };
      let [latest, looks] = [pulses[0], 0];
      watch = setInterval(() => {
        [latest, looks] = [pulses[0], pulses[0] === latest ? looks + 1 : 0];
        if (looks === PATIENCE_SECONDS * LOOKS_A_SECOND)
          giveUp(`its code ran for ${PATIENCE_SECONDS} s without a pause`);
      }, 1000 / LOOKS_A_SECOND);
      worker.removeAllListeners('message').removeAllListeners('error');
      worker.on('error', (error) =>
        giveUp(
          codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? 'its code used up the memory' : messageOf(error),
        ),
      );
      worker.on('message', (message: Message) => {
        if ('printed' in message) stderr().write(message.printed);
        else if ('error' in message) reject(new Error(message.error));
        else resolve(message.result);
      });
      worker.postMessage({ name, args } satisfies Request);
    });
    return answer.finally(() => clearInterval(watch)) as ReturnType<MachineBench[Name]>;
  }

  /** Ends whatever timers the machine's file has left running. */
  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
