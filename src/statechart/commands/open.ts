import fs from 'fs-extra';
import { cannot, UsageError } from '../errors.js';
import { packageFile } from '../node/files/package-files.js';
import type { MachineFile } from '../node/machine/load.js';
import { MachineThread, type ThreadTools } from '../node/machine/thread.js';
import { Stuck } from '../run/watchdog.js';
import { type Tools, toolsFor } from '../tools.js';
import { type BuiltInMachine, required } from './built-in.js';

const exists = (path: string): boolean => fs.statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** The folder of the example machine with that name, if there is one. */
export function exampleFolder(name: string): string | undefined {
  const isShipped = fs.readdirSync(packageFile('example-machines')).includes(name);
  return isShipped && !exists(name) ? packageFile(`example-machines/${name}`) : undefined;
}

/** The folder of the scenarios and claims that ship with that example machine, or else with the built-in one. */
export function examplesFor(machine: string | undefined, builtIn?: BuiltInMachine): string {
  const folder = machine === undefined ? required(builtIn).examplesFolder : exampleFolder(machine);
  if (folder) return folder;
  throw new UsageError('--examples goes with a machine that ships with some, as in: --machine regions');
}

/** Reads `FILE`, `FILE#EXPORT` or an example's name. */
export function machineFileOf(given: string): MachineFile {
  const example = exampleFolder(given);
  if (example) return { path: `${example}/machine.ts`, exportName: undefined };
  const [, path = given, exportName] = (!exists(given) && /^(.+)#([^#/\\]+)$/.exec(given)) || [];
  try {
    if (!fs.statSync(path).isFile()) throw new Error('It is not a file.');
  } catch (error) {
    const examples = /^\w+$/.test(path)
      ? ` The examples are: ${fs.readdirSync(packageFile('example-machines')).join(', ')}.`
      : '';
    throw new UsageError(cannot('read', path, error) + examples);
  }
  if (!/\.([cm]?[jt]sx?|json)$/i.test(path))
    throw new UsageError(`${path}: A machine is a .ts, .js or .mjs module, or a .json config.`);
  return { path, exportName };
}

/** The tools for a loaded machine. Only a user's machine has a `project` to put into a page. */
export interface OpenedTools extends Tools, Partial<Pick<ThreadTools, 'project'>> {
  /** The files that the machine depends on. */
  readonly inputs: Iterable<string>;
}

function onThread(thread: MachineThread): OpenedTools {
  const ifStuck =
    <Value>(answer: (stuck: Stuck) => Value) =>
    (error: unknown): Value => {
      if (error instanceof Stuck) return answer(error);
      throw error;
    };
  return {
    inputs: thread.inputs,
    chart: () => thread.call('chart'),
    scxml: () => thread.call('scxml'),
    project: () => thread.call('project'),
    mutants: () => thread.call('mutants'),
    mutantsMetIn: (text) => thread.call('mutantsMetIn', text),
    paths: (target, limit) => thread.call('paths', target, limit),
    passesWith: (mutant, text) => thread.call('passesWith', mutant, text).catch(ifStuck(() => false)),
    test: (text, updatesBlocks) =>
      thread.call('test', text, updatesBlocks).catch(
        ifStuck(({ progress: { line }, message }) => ({
          status: 'failed' as const,
          problem: { line: line || 1, message },
          warnings: [],
          transitions: [],
          text,
        })),
      ),
  };
}

/** Calls `work` with the tools for the machine that `--machine` names, or else for the built-in one. */
export async function withTools<Result>(
  options: { machine?: string; try?: readonly string[] },
  builtIn: BuiltInMachine | undefined,
  work: (tools: OpenedTools) => Promise<Result>,
): Promise<Result> {
  if (options.machine === undefined) return work({ ...toolsFor(await required(builtIn).load()), inputs: [] });
  const thread = new MachineThread({ file: machineFileOf(options.machine), lines: options.try });
  try {
    await thread.load();
    return await work(onThread(thread));
  } finally {
    thread.close();
  }
}
