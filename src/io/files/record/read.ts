import fs from 'fs-extra';
import { type OnNote, ProblemError } from '../../../game/problem.js';
import { parseRecord, type RecordPart, type RecordText } from '../../../game/record/format.js';
import { type Pupil, stillLeft } from '../../../game/record/pupils.js';
import { isFinishedRound } from '../../../game/record/shape.js';
import type { FinishedRound, StoredRound } from '../../../game/record/stored.js';
import { textAt } from '../../../statechart/node/files/encoding.js';
import { fileError } from '../file-errors.js';
import { RecordFolder } from './folder.js';
import { noteFlaws } from './notes.js';

async function readRecord(path: string, onNote: OnNote): Promise<RecordText<FinishedRound>> {
  try {
    const text = await textAt(path);
    const record = parseRecord(text, isFinishedRound);
    if (!record.hasFormatLine && record.rounds.length === 0 && text.trim() !== '')
      throw new ProblemError({ code: 'not-a-record' });
    noteFlaws(path, record, onNote);
    return record;
  } catch (error) {
    throw fileError('read', path, error);
  }
}

function pupilOf(path: string, part: RecordPart<FinishedRound>, begun: StoredRound[]): Pupil {
  return { ...part, files: [path], left: stillLeft(begun, part.rounds) };
}

/** Reads a player's own record, which need not exist yet. As in the game, all its rounds count as theirs. */
export async function readOwn(path: string, player: string | null, onNote: OnNote): Promise<Pupil> {
  const record = fs.existsSync(path) ? await readRecord(path, onNote) : { player, rounds: [] };
  const own = { player: record.player ?? player, rounds: record.rounds };
  return pupilOf(path, own, new RecordFolder(path, onNote).begun());
}

/**
 * Reads every pupil in a file that was handed in. Unfinished rounds in the folder beside it go to the first.
 */
export async function readPupils(path: string, onNote: OnNote): Promise<Pupil[]> {
  const { parts } = await readRecord(path, onNote);
  const begun = new RecordFolder(path, onNote).begun();
  return parts.map((part, at) => pupilOf(path, part, at === 0 ? begun : []));
}
