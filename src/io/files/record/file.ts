import { dirname } from 'node:path';
import fs from 'fs-extra';
import type { RecordStore } from '../../../app/ports/record.js';
import { type Problem, ProblemError, reasonOf } from '../../../game/problem.js';
import { parseRecord, recordHeader, recordLine } from '../../../game/record/format.js';
import { type Schedule, scheduleOf } from '../../../game/record/schedule.js';
import {
  type FinishedRound,
  isFinishedRound,
  isStoredRound,
  type StoredRound,
} from '../../../game/record/stored.js';
import { comesAfter, NO_ROUNDS, type Tally, tallyOf } from '../../../game/record/tally.js';
import { fileError } from '../file-errors.js';
import { checkSize } from '../read-bytes.js';
import { RecordFolder, unlessGone } from './folder.js';

/** The tally of the record as it was when it had this stamp. */
interface Sums {
  readonly stamp: string;
  readonly tally: Tally;
  readonly damaged: readonly number[];
}

const stampOf = ({ size, mtimeMs }: fs.Stats): string => (size === 0 ? '' : `sums 1 ${size} ${mtimeMs}`);

const MOST_LINES = 32;

const SUMS = 'sums.json';
const SCHEDULE = 'due.json';

/** Rounds with no move yet share one file, so that they do not pile up. */
const UNTOUCHED = 'new.round';

export function damageNote(path: string, damaged: readonly number[]): Problem {
  const reason: Problem = { code: 'damaged-lines', facts: { count: damaged.length, first: damaged[0] ?? 0 } };
  return { code: 'about-file', facts: { name: path, reason } };
}

/**
 * A player's record on disk. A finished round is one line, appended in one write, so games need no lock.
 * The folder beside it holds a file for each round in play, and the sums and due days, which spare start-up from reading it all.
 */
export class RecordFile implements RecordStore {
  readonly #path: string;
  readonly #folder: RecordFolder;
  readonly #header: string;
  readonly #onNote: (note: Problem) => void;
  #sums: Sums | undefined;
  /** The round that this game last began, the record's stamp then, and whether it is still in `UNTOUCHED`. */
  #begun: { id: string; stamp: string; isUntouched: boolean } | undefined;
  /** The file of the round in play, and how many lines this game has written to it. */
  #kept: { name: string; lines: number } | undefined;
  #hasFailed = false;

  constructor(path: string, player: string | null, onNote: (note: Problem) => void) {
    this.#path = path;
    this.#folder = new RecordFolder(`${path}.d`);
    this.#header = recordHeader(player);
    this.#onNote = onNote;
  }

  tally(): Tally | null {
    return this.#attempt('read', ({ tally }) => tally);
  }

  waiting(): StoredRound | null {
    return this.#attempt('read', ({ tally }) => {
      const names = this.#folder.names('.round');
      // A round that was only glanced at must not hide one that was being played.
      for (const name of names.toSorted((a, b) => Number(a === UNTOUCHED) - Number(b === UNTOUCHED))) {
        const round = this.#roundIn(name);
        // A game that was killed as the round ended has left its file behind.
        if (round?.id === tally.lastId) this.#folder.remove(name);
        else if (round) return round;
      }
      return null;
    });
  }

  daily(id: string): StoredRound | null {
    return this.#attempt('read', () => this.#finished(id) ?? this.#roundIn(`${id}.round`));
  }

  schedule(): Schedule | null {
    return this.#attempt('read', ({ stamp }) => {
      const stored = this.#storedSchedule(stamp);
      if (stored) return stored;
      const { rounds } = parseRecord(fs.readFileSync(this.#path, 'utf8'), isFinishedRound);
      return this.#keepSchedule(stamp, scheduleOf(rounds));
    });
  }

  keep(round: StoredRound, isUntouched: boolean): void {
    const [name, kept] = [isUntouched ? UNTOUCHED : `${round.id}.round`, this.#kept];
    this.#kept = undefined;
    // Replacing a file waits for the disk, which would hold up a key, so most moves only add a line.
    if (kept?.name === name && !isUntouched && kept.lines < MOST_LINES) {
      this.#orNote('write', () => {
        this.#folder.append(name, recordLine(round));
        this.#kept = { name, lines: kept.lines + 1 };
      });
      return;
    }
    this.#attempt('write', ({ stamp }) => {
      this.#folder.replace(name, this.#header + recordLine(round));
      this.#kept = { name, lines: 1 };
      if (isUntouched) this.#begun = { id: round.id, stamp, isUntouched };
      else this.#dropUntouched(round);
    });
  }

  finish(round: FinishedRound): void {
    this.#attempt('write', ({ stamp, tally, damaged }) => {
      // Another game may have resumed this round, and finished it first.
      const isSurelyNew = this.#begun?.id === round.id && this.#begun.stamp === stamp;
      if (isSurelyNew || !this.#finished(round.id)) {
        const next = this.#append(recordLine(round), stamp);
        const schedule = this.#storedSchedule(stamp);
        if (next !== null && schedule) this.#keepSchedule(next, scheduleOf([round], schedule));
        if (next !== null && comesAfter(tally, round))
          this.#keepSums({ stamp: next, tally: tallyOf([round], tally), damaged });
      }
      this.#folder.remove(`${round.id}.round`);
      this.#dropUntouched(round);
    });
  }

  /** Reading the sums comes first, because it refuses a record of a newer release. */
  #attempt<Value>(verb: 'read' | 'write', work: (sums: Sums) => Value): Value | null {
    return this.#orNote(verb, () => work(this.#readSums()));
  }

  /** Trouble is one note, and the game goes on. Later work is still tried, since a full disk may get room. */
  #orNote<Value>(verb: 'read' | 'write', work: () => Value): Value | null {
    try {
      return work();
    } catch (error) {
      const reason = reasonOf(fileError(verb, this.#path, error));
      if (!this.#hasFailed) this.#onNote({ code: 'record-not-kept', facts: { reason } });
      this.#hasFailed = true;
      return null;
    }
  }

  #readSums(): Sums {
    const stats = fs.statSync(this.#path, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) throw new ProblemError({ code: 'not-a-file' });
    if (!stats?.size) return { stamp: '', tally: NO_ROUNDS, damaged: [] };
    const stamp = stampOf(stats);
    if (this.#sums?.stamp !== stamp)
      this.#sums = this.#folder.cached<Sums>(SUMS, stamp) ?? this.#countAll(stats);
    if (this.#sums.damaged.length > 0) this.#onNote(damageNote(this.#path, this.#sums.damaged));
    return this.#sums;
  }

  #countAll(stats: fs.Stats): Sums {
    checkSize(stats.size);
    const { rounds, damaged } = parseRecord(fs.readFileSync(this.#path, 'utf8'), isFinishedRound);
    return this.#keepSums({ stamp: stampOf(stats), tally: tallyOf(rounds), damaged });
  }

  #keepSums(sums: Sums): Sums {
    this.#sums = sums;
    this.#folder.cache(SUMS, sums);
    return sums;
  }

  #storedSchedule(stamp: string): Schedule | null {
    const stored =
      stamp === '' ? { cards: [] } : this.#folder.cached<{ stamp: string; cards: [] }>(SCHEDULE, stamp);
    return stored && new Map(stored.cards);
  }

  #keepSchedule(stamp: string, schedule: Schedule): Schedule {
    this.#folder.cache(SCHEDULE, { stamp, cards: [...schedule] });
    return schedule;
  }

  /** Parses only the lines that hold the id. */
  #finished(id: string): FinishedRound | null {
    const bytes = unlessGone(() => fs.readFileSync(this.#path)) ?? Buffer.alloc(0);
    for (let at = bytes.indexOf(`"${id}"`); at >= 0; at = bytes.indexOf(`"${id}"`, at + 1)) {
      const line = bytes.toString(
        'utf8',
        bytes.lastIndexOf('\n', at) + 1,
        bytes.indexOf('\n', at) + 1 || undefined,
      );
      const [round] = parseRecord(line, isFinishedRound).rounds;
      if (round?.id === id) return round;
    }
    return null;
  }

  #roundIn(name: string): StoredRound | null {
    const { rounds, damaged } = parseRecord(this.#folder.read(name), isStoredRound);
    if (damaged.length > 0) this.#onNote(damageNote(this.#folder.pathOf(name), damaged));
    return rounds[0] ?? null;
  }

  #dropUntouched({ id }: StoredRound): void {
    if (!this.#begun?.isUntouched) return;
    if (this.#roundIn(UNTOUCHED)?.id === id) this.#folder.remove(UNTOUCHED);
    this.#begun.isUntouched = false;
  }

  /** Gives the record's new stamp, or null if another game has written to it since it had `stamp`. */
  #append(line: string, stamp: string): string | null {
    fs.ensureDirSync(dirname(this.#path));
    const file = fs.openSync(this.#path, 'a+');
    try {
      const [before, last] = [fs.fstatSync(file), Buffer.alloc(1)];
      if (before.size > 0) fs.readSync(file, last, 0, 1, before.size - 1);
      // A line that a full disk cut short must not swallow the next.
      const text = (before.size === 0 ? this.#header : String(last) === '\n' ? '' : '\n') + line;
      fs.appendFileSync(file, text);
      const after = fs.fstatSync(file);
      return stampOf(before) === stamp && after.size === before.size + Buffer.byteLength(text)
        ? stampOf(after)
        : null;
    } finally {
      fs.closeSync(file);
    }
  }
}
