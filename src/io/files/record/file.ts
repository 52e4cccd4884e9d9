import { dirname } from 'node:path';
import fs from 'fs-extra';
import type { RecordStore } from '../../../app/ports/record.js';
import { type Problem, ProblemError, reasonOf } from '../../../game/problem.js';
import { parseRecord, recordHeader, recordLine } from '../../../game/record/format.js';
import { isFinishedRound, isStoredRound } from '../../../game/record/shape.js';
import type { FinishedRound, StoredRound } from '../../../game/record/stored.js';
import { fileError } from '../file-errors.js';
import { checkSize } from '../read-bytes.js';
import { RecordFolder } from './folder.js';

/** The record as it was when the file had this size and time. */
interface Contents {
  readonly size: number;
  readonly mtimeMs: number;
  readonly rounds: readonly FinishedRound[];
}

const EMPTY: Contents = { size: 0, mtimeMs: 0, rounds: [] };

/** Rounds with no move yet share one file, so that they do not pile up. */
const UNTOUCHED = 'new.round';

export function damageNote(path: string, damaged: readonly number[]): Problem {
  const reason: Problem = { code: 'damaged-lines', facts: { count: damaged.length, first: damaged[0] ?? 0 } };
  return { code: 'about-file', facts: { name: path, reason } };
}

/**
 * A player's record on disk. A finished round is one line, appended in one write, so games need no lock.
 * The folder beside it holds a file for each round in play.
 */
export class RecordFile implements RecordStore {
  readonly #path: string;
  readonly #folder: RecordFolder;
  readonly #header: string;
  readonly #onNote: (note: Problem) => void;
  #contents = EMPTY;
  /** Whether this game wrote `UNTOUCHED`, and has not yet dropped it. */
  #hasUntouched = false;
  #hasFailed = false;

  constructor(path: string, player: string | null, onNote: (note: Problem) => void) {
    this.#path = path;
    this.#folder = new RecordFolder(`${path}.d`);
    this.#header = recordHeader(player);
    this.#onNote = onNote;
  }

  rounds(): readonly FinishedRound[] | null {
    return this.#attempt('read', (rounds) => rounds);
  }

  waiting(): StoredRound | null {
    return this.#attempt('read', (rounds) => {
      const names = this.#folder.names();
      // A round that was only glanced at must not hide one that was being played.
      for (const name of names.toSorted((a, b) => Number(a === UNTOUCHED) - Number(b === UNTOUCHED))) {
        const round = this.#roundIn(name);
        // A game that was killed as the round ended has left its file behind.
        if (rounds.some(({ id }) => id === round?.id)) this.#folder.remove(name);
        else if (round) return round;
      }
      return null;
    });
  }

  daily(id: string): StoredRound | null {
    return this.#attempt(
      'read',
      (rounds) => rounds.find((round) => round.id === id) ?? this.#roundIn(`${id}.round`),
    );
  }

  keep(round: StoredRound, isUntouched: boolean): void {
    const name = isUntouched ? UNTOUCHED : `${round.id}.round`;
    this.#attempt('write', () => {
      this.#folder.replace(name, this.#header + recordLine(round));
      if (isUntouched) this.#hasUntouched = true;
      else this.#dropUntouched(round);
    });
  }

  finish(round: FinishedRound): void {
    this.#attempt('write', (rounds) => {
      // Another game may have resumed this round, and finished it first.
      if (!rounds.some(({ id }) => id === round.id)) this.#append(round);
      this.#folder.remove(`${round.id}.round`);
      this.#dropUntouched(round);
    });
  }

  /**
   * Reading the record comes first, because it refuses that of a newer release.
   * Trouble is one note, and the game goes on. Later work is still tried, since a full disk may get room.
   */
  #attempt<Value>(verb: 'read' | 'write', work: (rounds: readonly FinishedRound[]) => Value): Value | null {
    try {
      return work(this.#read().rounds);
    } catch (error) {
      const reason = reasonOf(fileError(verb, this.#path, error));
      if (!this.#hasFailed) this.#onNote({ code: 'record-not-kept', facts: { reason } });
      this.#hasFailed = true;
      return null;
    }
  }

  /** Reads the file only if it has changed since the last time. */
  #read(): Contents {
    const stats = fs.statSync(this.#path, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) throw new ProblemError({ code: 'not-a-file' });
    const { size, mtimeMs } = stats ?? EMPTY;
    if (size === this.#contents.size && mtimeMs === this.#contents.mtimeMs) return this.#contents;
    checkSize(size);
    const { rounds, damaged } = parseRecord(
      size > 0 ? fs.readFileSync(this.#path, 'utf8') : '',
      isFinishedRound,
    );
    if (damaged.length > 0) this.#onNote(damageNote(this.#path, damaged));
    this.#contents = { size, mtimeMs, rounds };
    return this.#contents;
  }

  #roundIn(name: string): StoredRound | null {
    const { rounds, damaged } = parseRecord(this.#folder.read(name), isStoredRound);
    if (damaged.length > 0) this.#onNote(damageNote(this.#folder.pathOf(name), damaged));
    return rounds[0] ?? null;
  }

  #dropUntouched({ id }: StoredRound): void {
    if (!this.#hasUntouched) return;
    if (this.#roundIn(UNTOUCHED)?.id === id) this.#folder.remove(UNTOUCHED);
    this.#hasUntouched = false;
  }

  #append(round: FinishedRound): void {
    fs.ensureDirSync(dirname(this.#path));
    const file = fs.openSync(this.#path, 'a+');
    try {
      const text = this.#leadIn(file) + recordLine(round);
      fs.appendFileSync(file, text);
      const { size, mtimeMs } = fs.fstatSync(file);
      // If another game has written too, the next read finds the file changed.
      if (size === this.#contents.size + Buffer.byteLength(text))
        this.#contents = { size, mtimeMs, rounds: [...this.#contents.rounds, round] };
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
