import { dirname, format, parse } from 'node:path';
import fs from 'fs-extra';
import { Recorder, setupLines } from '../../../app/scenario/record.js';
import { ProblemError } from '../../../game/problem.js';
import type { Input } from '../../../machines/context.js';
import { errorText } from '../../../view/notices.js';
import { type BankFile, checkIsNotBank } from '../../files/bank/location.js';
import { fileError } from '../../files/file-errors.js';
import { writeSafely } from '../../files/safe-write.js';
import { note } from '../../terminal/output.js';

const isTaken = (path: string): boolean => fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** For when something else took the name during the game. */
function freeName(path: string): string {
  const { dir, name, ext } = parse(path);
  let free = path;
  for (let number = 2; isTaken(free); number++) free = format({ dir, name: `${name}-${number}`, ext });
  return free;
}

/** Fails now if the file could not be written later, so that no one plays a game in vain. */
export function startRecording(
  path: string,
  force: boolean,
  bank: BankFile,
  input: Input,
): { recorder: Recorder; save(): void } {
  try {
    checkIsNotBank(path, bank);
    if (isTaken(path) && !force) throw new ProblemError({ code: 'file-exists' });
    if (fs.existsSync(path) && !fs.statSync(path).isFile()) throw new ProblemError({ code: 'not-a-file' });
    fs.accessSync(dirname(path), fs.constants.W_OK);
  } catch (error) {
    throw fileError('record', path, error);
  }
  const recorder = new Recorder(setupLines(input));
  const save = (): void => {
    const { text } = recorder;
    if (text === null) return;
    try {
      const target = force ? path : freeName(path);
      writeSafely(target, text);
      note(`Recorded to ${target}`);
    } catch (error) {
      note(`hangman: ${errorText(fileError('record', path, error))}`);
      process.exitCode = 1;
    }
  };
  return { recorder, save };
}
