import { dirname } from 'node:path';
import fs from 'fs-extra';
import type { RecordStore } from '../../../app/ports/record.js';
import { type OnNote, ProblemError } from '../../../game/problem.js';
import { parseRecord, recordHeader, recordLine } from '../../../game/record/format.js';
import { stillLeft } from '../../../game/record/pupils.js';
import { isFinishedRound } from '../../../game/record/shape.js';
import type { FinishedRound, StoredRound } from '../../../game/record/stored.js';
import { messageOf } from '../../../game/text.js';
import { codeOf } from '../../../statechart/errors.js';
import { makeFolder } from '../data-folder.js';
import { fileProblem } from '../file-errors.js';
import { RecordFolder, UNTOUCHED } from './folder.js';
import { noteFlaws } from './notes.js';

/** The record as it was when the file had this size and time. */
interface Contents {
  readonly size: number;
  readonly mtimeMs: number;
  readonly rounds: readonly FinishedRound[];
}

const EMPTY: Contents = { size: 0, mtimeMs: 0, rounds: [] };

/** A larger record could not be read, by this release or an earlier one. */
const MAX_MEBIBYTES = 64;

/** Room for the lines that other games may be appending at the same moment. */
const SPARE_BYTES = 16 * 1024;

function checkRoom(bytes: number): void {
  if (bytes > MAX_MEBIBYTES * 2 ** 20)
    throw new ProblemError({ code: 'record-full', facts: { mebibytes: MAX_MEBIBYTES } });
}

/**
 * A player's record on disk. A finished round is one line, appended in one write, so games need no lock.
 * The folder beside it holds a file for each round in play.
 */
export class RecordFile implements RecordStore {
  readonly #path: string;
  readonly #folder: RecordFolder;
  readonly #header: string;
  readonly #onNote: OnNote;
  /** The failures that have already been reported. */
  readonly #troubles = new Set<string>();
  #contents = EMPTY;
  /** Whether this game wrote `UNTOUCHED`, and has not yet dropped it. */
  #hasUntouched = false;

  constructor(path: string, player: string | null, onNote: OnNote) {
    this.#path = path;
    this.#folder = new RecordFolder(path, onNote);
    this.#header = recordHeader(player);
    this.#onNote = onNote;
  }

  rounds(): readonly FinishedRound[] | null {
    return this.#attempt('read', (rounds) => rounds);
  }

  waiting(): StoredRound | null {
    return this.#attempt('read', (rounds) => {
      for (const name of this.#folder.names()) {
        const round = this.#folder.roundIn(name);
        // A round that is also among the finished ones was left behind by a game that was killed as it ended.
        if (rounds.some(({ id }) => id === round?.id)) this.#folder.remove(name);
        else if (round) return round;
      }
      return null;
    });
  }

  /** How many rounds were left after a move or a hint, and never finished. */
  unfinished(): number {
    return this.#attempt('read', (rounds) => stillLeft(this.#folder.begun(), rounds).length) ?? 0;
  }

  daily(id: string): StoredRound | null {
    return this.#attempt(
      'read',
      (rounds) => rounds.find((round) => round.id === id) ?? this.#folder.roundIn(`${id}.round`),
    );
  }

  keep(round: StoredRound, isUntouched: boolean): void {
    const name = isUntouched ? UNTOUCHED : `${round.id}.round`;
    const write = (): void => {
      this.#folder.replace(name, this.#header + recordLine(round));
      if (isUntouched) this.#hasUntouched = true;
      else this.#dropUntouched(round);
    };
    this.#attempt('write', write, this.#folder.path);
  }

  finish(round: FinishedRound): void {
    this.#attempt('write', (rounds) => {
      // Another game may have resumed this round, and finished it first.
      if (!rounds.some(({ id }) => id === round.id)) this.#append(round, [...rounds, round]);
      this.#folder.remove(`${round.id}.round`);
      this.#dropUntouched(round);
    });
  }

  /** Adds a par that was found after its round was written, unless another game finished that round first. */
  amend(round: FinishedRound): void {
    this.#attempt('write', (rounds) => {
      const at = rounds.findIndex(({ id }) => id === round.id);
      const known = rounds[at];
      if (known?.ended === round.ended && known.par === undefined && round.par !== undefined)
        this.#append(round, rounds.with(at, round));
    });
  }

  /**
   * Runs `work` after reading the record, since reading refuses a newer release's record. Each kind of
   * failure is reported once, and the game goes on. Later work is still tried, since a full disk may get
   * room.
   */
  #attempt<Value>(
    verb: 'read' | 'write',
    work: (rounds: readonly FinishedRound[]) => Value,
    target = this.#path,
  ): Value | null {
    let blamed = this.#path;
    try {
      const { rounds } = this.#read();
      blamed = target;
      return work(rounds);
    } catch (error) {
      const reason = fileProblem(verb, blamed, error);
      const cause = codeOf(error) || messageOf(error);
      if (!this.#troubles.has(cause)) this.#onNote({ code: 'record-not-kept', facts: { reason } });
      this.#troubles.add(cause);
      return null;
    }
  }

  /** Reads the file only if it has changed since the last time. */
  #read(): Contents {
    const stats = fs.statSync(this.#path, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) throw new ProblemError({ code: 'not-a-file' });
    const { size, mtimeMs } = stats ?? EMPTY;
    if (size === this.#contents.size && mtimeMs === this.#contents.mtimeMs) return this.#contents;
    checkRoom(size);
    const text = size > 0 ? fs.readFileSync(this.#path, 'utf8') : '';
    const record = parseRecord(text, isFinishedRound);
    // Another game may be half-way through the last line, so it counts as damaged only once it has an end.
    const unended = text.split('\n').length;
    noteFlaws(
      this.#path,
      { ...record, damaged: record.damaged.filter((line) => line !== unended) },
      this.#onNote,
    );
    this.#contents = { size, mtimeMs, rounds: record.rounds };
    return this.#contents;
  }

  #dropUntouched({ id }: StoredRound): void {
    if (!this.#hasUntouched) return;
    if (this.#folder.roundIn(UNTOUCHED)?.id === id) this.#folder.remove(UNTOUCHED);
    this.#hasUntouched = false;
  }

  /** Appends a round. `rounds` is the whole record including that round, for the cache. */
  #append(round: FinishedRound, rounds: readonly FinishedRound[]): void {
    makeFolder(dirname(this.#path));
    const file = fs.openSync(this.#path, 'a+');
    try {
      const text = this.#leadIn(file) + recordLine(round);
      checkRoom(fs.fstatSync(file).size + Buffer.byteLength(text) + SPARE_BYTES);
      fs.appendFileSync(file, text);
      const { size, mtimeMs } = fs.fstatSync(file);
      // If another game has written too, or a cut line has just been ended, the file is read again.
      if (size === this.#contents.size + Buffer.byteLength(text) && !text.startsWith('\n'))
        this.#contents = { size, mtimeMs, rounds };
    } finally {
      fs.closeSync(file);
    }
  }

  /** A new record needs its header, and a line that a full disk cut short must not swallow the next. */
  #leadIn(file: number): string {
    const { size } = fs.fstatSync(file);
    if (size === 0) return this.#header;
    const last = Buffer.alloc(1);
    fs.readSync(file, last, 0, 1, size - 1);
    return String(last) === '\n' ? '' : '\n';
  }
}
