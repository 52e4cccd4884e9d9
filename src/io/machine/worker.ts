import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { printable } from '../../game/text.js';
import { PAGE_HOST } from '../../statechart/foreign/modules.js';
import { foreignSubject } from '../../statechart/foreign/subject.js';
import { messageOf } from '../../statechart/plain.js';
import { workbenchOf } from '../../statechart/workbench.js';
import { bundleOf } from './bundle.js';
import { loadMachine, NODE_HOST, throwSiteOf } from './load.js';
import { readSources } from './sources.js';
import type { MachineBench, MachineWorkerData, Printer } from './thread.js';

// A user's machine runs here, where the command can end it at any time.

const { path, exportName, lines, pulseCount, scenarioLine }: MachineWorkerData = workerData;

const rpc = createBirpc<Printer>(
  {},
  {
    post: (data) => parentPort?.postMessage(data),
    on: (hear) => parentPort?.on('message', hear),
    resolver:
      (name) =>
      (...args) =>
        answer(name as keyof MachineBench, args),
  },
);

/** For each request, so that a loop which prints cannot fill the memory. */
const MOST_PRINTED = 1_000_000;
let mayPrint = MOST_PRINTED;

function print(chunk: string | Uint8Array, ...rest: unknown[]): boolean {
  if (mayPrint > 0) rpc.print.asEvent(chunk);
  mayPrint -= chunk.length + 50;
  for (const done of rest) if (typeof done === 'function') done();
  return true;
}
process.stdout.write = print;
process.stderr.write = print;
process.exit = () => {
  throw new Error('It called process.exit().');
};
process.on('uncaughtException', (error) =>
  print(`${path}: A timer or a promise of its own threw: ${printable(messageOf(error))}\n`),
);

// XState's own frames would crowd out the user's file.
Error.stackTraceLimit = 100;

function pulse(line = 0): void {
  Atomics.add(pulseCount, 0, 1);
  Atomics.store(scenarioLine, 0, line);
}

const loading = readSources(path).then(async (sources) => {
  pulse();
  const machine = await loadMachine(sources, NODE_HOST, exportName);
  const source = Object.values(sources)
    .map(({ text }) => text)
    .join('\n');
  const thrownAt = (error: unknown): string | undefined => {
    const { path, line } = throwSiteOf(error, Object.keys(sources));
    return path && `thrown at ${path}:${line}`;
  };
  const bundle = async (): Promise<string> => {
    // Tried as the page will load it, so that it fails here rather than there.
    await loadMachine(sources, PAGE_HOST, exportName);
    return bundleOf(sources, exportName);
  };
  return {
    ...workbenchOf(foreignSubject(machine, { source, lines }), { pulse, throwSiteOf: thrownAt }),
    bundle,
  };
});
// The first request is told.
loading.catch(() => {});

async function answer(name: keyof MachineBench, args: unknown[]): Promise<unknown> {
  try {
    const workbench = await loading;
    // Only a test's own run is heard. A search and the mutants run each line many times over.
    mayPrint = name === 'test' ? MOST_PRINTED : 0;
    // A user's code may give or throw what cannot be sent, and birpc would then never answer.
    return structuredClone(await Reflect.apply(workbench[name], workbench, args));
  } catch (error) {
    throw new Error(messageOf(error));
  }
}
