import { UsageError } from '../errors.js';
import type { WrittenPage } from '../page-contents.js';
import type { MachineUnderTest } from '../scenario/machine-under-test.js';
import type { OptionSpecs } from './command-line.js';

/** How a program describes its own machine to the tools, which then work on it when no other is named. */
export interface BuiltInMachine {
  /** What reports call it. */
  readonly title: string;
  load(): Promise<MachineUnderTest>;
  /** A script that calls `serveMachine` with the same machine, so that a check can run on a thread. */
  readonly workerFile: string;
  /** The folder of the scenarios and claims that `--examples` stands for. */
  readonly examplesFolder: string;
  /** For each command's help. */
  readonly helpExamples: Record<'test' | 'path' | 'check' | 'chart', Record<string, string>>;
  /** What to do in place of `chart --watch`, which follows a file. */
  readonly watchAdvice: string;
  /** More options for `chart`. The two functions below are given their values. */
  readonly pageOptions: OptionSpecs;
  page(options: object): Promise<WrittenPage>;
  /** The files that no chart may be written over. */
  filesInUse(options: object): string[];
}

/** For a command that was given no machine. */
export function required(builtIn: BuiltInMachine | undefined): BuiltInMachine {
  if (builtIn) return builtIn;
  throw new UsageError('Name a machine, as in: --machine door.ts');
}
