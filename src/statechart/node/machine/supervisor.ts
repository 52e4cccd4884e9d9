import { Worker } from 'node:worker_threads';
import { killGroup, removeScratch } from './clean-up.js';
import type { ProcessMessage, ProcessSetup } from './process.js';
import { OUT_OF_MEMORY } from './status.js';
import type { SharedCounters, WorkerData } from './thread.js';

// The main thread of a machine's process. The machine runs on a worker, so that this thread is always free to
// report on it, and to notice that the command has gone.

const HEAP_MEBIBYTES = 1024;
/** A search makes much short-lived garbage, and more room for it means fewer collections. */
const YOUNG_MEBIBYTES = 96;
/** Buffers lie outside the heap, so the whole process has a cap too. */
const PROCESS_MEBIBYTES = 1536;
const REPORT_EVERY_MS = 50;

const [scratch = ''] = process.argv.slice(2);

const sharedNumber = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));
const mebibytesInUse = (): number => process.memoryUsage.rss() / 2 ** 20;

function send(message: ProcessMessage): void {
  // A send fails only when the command has gone, which `disconnect` deals with.
  process.send?.(message, () => {});
}

function reportOn(worker: Worker, counters: SharedCounters): void {
  const read = (counter: keyof SharedCounters): number => Atomics.load(counters[counter], 0);
  const measure = (): { heartbeat: number; mebibytes: number; idle: number; active: number } => ({
    heartbeat: read('heartbeat'),
    mebibytes: mebibytesInUse(),
    ...worker.performance.eventLoopUtilization(),
  });
  let atHeartbeat = measure();
  const report = (): void => {
    const now = measure();
    if (now.heartbeat !== atHeartbeat.heartbeat) atHeartbeat = now;
    const status = {
      heartbeat: now.heartbeat,
      line: read('line'),
      run: read('run'),
      snapshots: read('snapshots'),
      grownMebibytes: now.mebibytes - atHeartbeat.mebibytes,
      isWaiting: now.idle - atHeartbeat.idle > now.active - atHeartbeat.active,
    };
    send({ status });
    if (now.mebibytes <= PROCESS_MEBIBYTES) return;
    send({ fault: OUT_OF_MEMORY });
    // The command may be suspended, so the cap cannot wait for it.
    void worker.terminate();
  };
  report();
  setInterval(report, REPORT_EVERY_MS);
}

function start({ workerFile, workerData }: ProcessSetup): void {
  const counters: SharedCounters = {
    heartbeat: sharedNumber(),
    line: sharedNumber(),
    run: sharedNumber(),
    snapshots: sharedNumber(),
  };
  const userFolder = process.cwd();
  process.chdir(scratch);
  const worker = new Worker(workerFile, {
    workerData: { ...workerData, counters, userFolder } satisfies WorkerData,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEBIBYTES, maxYoungGenerationSizeMb: YOUNG_MEBIBYTES },
  });
  worker.on('message', (rpc) => send({ rpc }));
  worker.on('error', (error: NodeJS.ErrnoException) =>
    send({ fault: error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? OUT_OF_MEMORY : error.message }),
  );
  worker.on('exit', () => send({ fault: 'its thread ended' }));
  process.on('message', (rpc) => worker.postMessage(rpc));
  reportOn(worker, counters);
}

process.once('message', start);
// A command that was killed could not clean up.
process.on('disconnect', () => {
  removeScratch(scratch);
  killGroup(process.pid);
});
