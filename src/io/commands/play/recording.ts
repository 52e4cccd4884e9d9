import { Recorder, setupLines } from '../../../app/scenario/recorder.js';
import type { Input } from '../../../machines/context.js';
import { cannot } from '../../../statechart/errors.js';
import { type OutputRules, outputCheck, writeOutputs } from '../../../statechart/node/files/output-files.js';
import { freeName } from '../../../statechart/node/files/paths.js';
import { note, warn } from '../../../statechart/node/output.js';
import { errorText } from '../../../view/notices.js';
import { type BankFile, filesOf } from '../../files/bank/location.js';
import { settingsAndRecords } from '../../files/data-folder.js';

export interface Recording {
  readonly recorder: Recorder;
  /** Writes the scenario. `banks` are all the banks that the game has used, which must not be overwritten. */
  save(banks: readonly BankFile[]): void;
}

/** Fails now if the file could not be written later, so that no one plays a game in vain. */
export function startRecording(path: string, force: boolean, bank: BankFile, input: Input): Recording {
  const rulesFor = (banks: readonly BankFile[]): OutputRules => ({
    inputs: [...banks.flatMap(filesOf), ...settingsAndRecords()],
    force,
  });
  try {
    outputCheck(rulesFor([bank]))(path);
  } catch (error) {
    throw new Error(cannot('record to', path, error));
  }

  /** During the game, something else may have taken the name, or the file may have become the bank. */
  const targetUnder = (rules: OutputRules): string => {
    try {
      outputCheck(rules)(path);
      return path;
    } catch {
      return freeName(path);
    }
  };
  const recorder = new Recorder(setupLines(input));
  const save: Recording['save'] = (banks) => {
    const { text } = recorder;
    if (text === null) return;
    try {
      const rules = rulesFor(banks);
      const target = targetUnder(rules);
      writeOutputs(new Map([[target, text]]), rules);
      note(`Recorded to ${target}`);
    } catch (error) {
      warn(errorText(error));
      process.exitCode = 1;
    }
  };
  return { recorder, save };
}
