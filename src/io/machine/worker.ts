import { parentPort, workerData } from 'node:worker_threads';
import { printable } from '../../game/text.js';
import { PAGE_HOST } from '../../statechart/foreign/modules.js';
import { foreignSubject } from '../../statechart/foreign/subject.js';
import { messageOf } from '../../statechart/plain.js';
import { workbenchOf } from '../../statechart/workbench.js';
import { bundleOf } from './bundle.js';
import { loadMachine, NODE_HOST, placeOf } from './load.js';
import { readSources } from './sources.js';
import type { Message, Request, ThreadSetup } from './thread.js';

// A user's machine runs here, where the command can end it at any time.

const { path, exportName, lines, pulses } = workerData as ThreadSetup;
const post = (message: Message): void => parentPort?.postMessage(message);

/** For each request, so that a loop which prints cannot fill the memory. */
const MOST_PRINTED = 1_000_000;
let mayPrint = MOST_PRINTED;

function print(chunk: string | Uint8Array, ...rest: unknown[]): boolean {
  if (mayPrint > 0) post({ printed: chunk });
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
  pulses.set([(pulses[0] ?? 0) + 1, line]);
}

const loading = readSources(path).then(async (sources) => {
  pulse();
  const machine = await loadMachine(sources, NODE_HOST, exportName);
  const source = Object.values(sources)
    .map(({ text }) => text)
    .join('\n');
  const thrownAt = (error: unknown): string | undefined => {
    const { path, line } = placeOf(error, Object.keys(sources));
    return path && `thrown at ${path}:${line}`;
  };
  const bundle = async (): Promise<string> => {
    // Tried as the page will load it, so that it fails here rather than there.
    await loadMachine(sources, PAGE_HOST, exportName);
    return bundleOf(sources, exportName);
  };
  return { ...workbenchOf(foreignSubject(machine, { source, lines }), { pulse, placeOf: thrownAt }), bundle };
});
// The first request is told.
loading.catch(() => {});

parentPort?.on('message', async ({ name, args }: Request) => {
  try {
    const workbench = await loading;
    // Only a test's own run is heard. A search and the mutants run each line many times over.
    mayPrint = name === 'test' ? MOST_PRINTED : 0;
    post({ result: await Reflect.apply(workbench[name], workbench, args) });
  } catch (error) {
    post({ error: messageOf(error) });
  }
});
