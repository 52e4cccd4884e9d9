import { UsageError } from '../errors.js';
import type { WrittenPage } from '../page-contents.js';
import type { MachineUnderTest } from '../scenario/machine-under-test.js';
import type { OptionSpecs } from './command-line.js';

/** Describes a program's own machine to the tools, which use it when no other machine is named. */
export interface BuiltInMachine {
  /** The machine's name in reports. */
  readonly title: string;
  load(): Promise<MachineUnderTest>;
  /** A script that calls `serveMachine` with the same machine, so that a check can run on a thread. */
  readonly workerFile: string;
  /** The folder of the scenarios and claims that `--examples` stands for. */
  readonly examplesFolder: string;
  /** The examples to add to each command's help. */
  readonly helpExamples: Record<'test' | 'path' | 'check' | 'chart', Record<string, string>>;
  /** What to suggest in place of `chart --watch`, which needs a machine file. */
  readonly watchAdvice: string;
  /** More options for `chart`. The two functions below are given their values. */
  readonly pageOptions: OptionSpecs;
  page(options: object): Promise<WrittenPage>;
  /** The files that no chart may be written over. */
  filesInUse(options: object): string[];
}

/** Returns the built-in machine for a command that named none, or throws if the program has none. */
export function required(builtIn: BuiltInMachine | undefined): BuiltInMachine {
  if (builtIn) return builtIn;
  throw new UsageError('Name a machine, as in: --machine door.ts');
}
