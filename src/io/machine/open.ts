import fs from 'fs-extra';
import { UsageError } from '../../app/options.js';
import { hangmanSubject } from '../../app/scenario/subject.js';
import { messageOf } from '../../game/text.js';
import { type Workbench, workbenchOf } from '../../statechart/workbench.js';
import { errorText } from '../../view/notices.js';
import { fileError } from '../files/file-errors.js';
import { packageFile } from '../files/package-files.js';
import { type MachineBench, type MachineFile, MachineThread, Stuck } from './thread.js';

const exists = (path: string): boolean => fs.statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** The folder of the example machine with that name, if there is one. */
export function exampleFolder(name: string): string | undefined {
  const isShipped = fs.readdirSync(packageFile('example-machines')).includes(name);
  return isShipped && !exists(name) ? packageFile(`example-machines/${name}`) : undefined;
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
    throw new UsageError(errorText(fileError('read', path, error)) + examples);
  }
  if (!/\.([cm]?[jt]sx?|json)$/i.test(path))
    throw new UsageError(`${path}: A machine is a .ts, .js or .mjs module, or a .json config.`);
  return { path, exportName };
}

/** Only a user's machine has files to put into a page. */
export type Bench = Workbench & Partial<MachineBench>;

function onThread(thread: MachineThread): MachineBench {
  const ifStuck =
    <Value>(answer: (stuck: Stuck) => Value) =>
    (error: unknown): Value => {
      if (error instanceof Stuck) return answer(error);
      throw error;
    };
  return {
    chart: () => thread.call('chart'),
    scxml: () => thread.call('scxml'),
    bundle: () => thread.call('bundle'),
    mutants: () => thread.call('mutants'),
    paths: (target, limit) => thread.call('paths', target, limit),
    passesWith: (mutant, text) => thread.call('passesWith', mutant, text).catch(ifStuck(() => false)),
    test: (text, updatesBlocks) =>
      thread.call('test', text, updatesBlocks).catch(
        ifStuck(({ line, message }) => ({
          status: 'failed' as const,
          problem: { line: line || 1, message },
          warnings: [],
          transitions: [],
          text,
        })),
      ),
  };
}

/** Does work with the machine that `--machine` names, or else with Hangman. */
export async function withWorkbench<Result>(
  options: { machine?: string; try?: readonly string[] },
  work: (workbench: Bench) => Promise<Result>,
): Promise<Result> {
  if (options.machine === undefined) return work(workbenchOf(hangmanSubject()));
  const file = machineFileOf(options.machine);
  const thread = new MachineThread({ ...file, lines: options.try });
  try {
    await thread.call('chart').catch((error: unknown) => {
      throw new UsageError(`${error instanceof Stuck ? `${file.path}: ` : ''}${messageOf(error)}`);
    });
    return await work(onThread(thread));
  } finally {
    thread.close();
  }
}
