import { fork } from 'node:child_process';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import fs from 'fs-extra';
import { cannot } from '../../errors.js';
import { packageFile } from '../files/package-files.js';
import { HAS_GROUPS, killGroup, removeScratch } from './clean-up.js';
import { OUT_OF_MEMORY, type Status } from './status.js';

/** The first message to a machine's process. All later ones are for its worker. */
export interface ProcessSetup {
  readonly workerFile: string;
  readonly workerData: object;
}

export type ProcessMessage =
  | { readonly rpc: unknown }
  | { readonly status: Status }
  /** Why the machine cannot go on. */
  | { readonly fault: string };

export interface MachineProcess {
  send(rpc: object): void;
  /** Ends the process and removes its folder. Nothing more is heard from it. */
  end(): void;
}

/** What V8 writes before it aborts for an allocation that is too large. */
const FAILED_ALLOCATION = /out of memory|Fatal JavaScript invalid/;

function makeScratch(): string {
  try {
    return fs.mkdtempSync(resolve(tmpdir(), 'statechart-'));
  } catch (error) {
    throw new Error(`${cannot('write', tmpdir(), error)} Set TMPDIR to a folder for temporary files.`);
  }
}

/** Starts a process for one machine, in a scratch folder and with none of the command's streams. */
export function startProcess(setup: ProcessSetup, hear: (message: ProcessMessage) => void): MachineProcess {
  const scratch = makeScratch();
  const child = fork(packageFile('dist/machine-supervisor.cjs'), [scratch], {
    env: { ...process.env, PWD: scratch, TMPDIR: scratch, TMP: scratch, TEMP: scratch },
    execArgv: [],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    serialization: 'advanced',
    // A group of its own can be ended as one, and leaves Ctrl-C to the command.
    detached: HAS_GROUPS,
  });
  let hasEnded = false;
  let hasFailedAllocation = false;
  const tell = (message: ProcessMessage): void => {
    if (!hasEnded) hear(message);
  };
  // A send fails only when the process has ended, which `close` reports.
  const send = (message: object): void => void child.send?.(message, () => {});
  const end = (): void => {
    hasEnded = true;
    process.off('exit', end);
    if (child.pid) killGroup(child.pid);
    child.stderr?.destroy();
    removeScratch(scratch);
  };
  process.on('exit', end);
  child.stderr?.on('data', (chunk) => {
    hasFailedAllocation ||= FAILED_ALLOCATION.test(String(chunk));
  });
  child.on('message', tell);
  child.on('error', ({ message }) => tell({ fault: `its process did not start (${message})` }));
  child.on('close', (code, signal) =>
    tell({
      fault: hasFailedAllocation ? OUT_OF_MEMORY : `its process ended with ${signal ?? `exit code ${code}`}`,
    }),
  );
  send(setup);
  return { send, end };
}
