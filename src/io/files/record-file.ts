import {
  appendFileSync,
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import type { RecordStore } from '../../app/ports/record.js';
import { type Problem, ProblemError, reasonOf } from '../../game/problem.js';
import { parseRecord, recordHeader, recordLine } from '../../game/record/format.js';
import {
  type FinishedRound,
  isFinishedRound,
  isStoredRound,
  type StoredRound,
} from '../../game/record/stored.js';
import { NO_ROUNDS, type Tally, tallyOf } from '../../game/record/tally.js';
import { fileError } from './file-errors.js';
import { checkSize } from './read-bytes.js';

/** The tally of the record as it was when it had this stamp. */
interface Sums {
  readonly stamp: string;
  readonly tally: Tally;
  readonly damaged: readonly number[];
}

const stampOf = ({ size, mtimeMs }: Stats): string => `sums 1 ${size} ${mtimeMs}`;

/** Rounds with no move yet share one file, so that they do not pile up. */
const UNTOUCHED = 'new';

export function damageNote(path: string, damaged: readonly number[]): Problem {
  const reason: Problem = { code: 'damaged-lines', facts: { count: damaged.length, first: damaged[0] ?? 0 } };
  return { code: 'about-file', facts: { name: path, reason } };
}

/**
 * A player's record on disk. A finished round is one line, appended in one write, so games need no lock.
 * The folder beside it holds a file for each round in play, and the sums, which spare start-up from reading it all.
 */
export class RecordFile implements RecordStore {
  readonly #path: string;
  readonly #folder: string;
  readonly #player: string | null;
  readonly #onNote: (note: Problem) => void;
  #sums: Sums | undefined;
  /** The round that this game dealt, and the record's stamp then. */
  #dealt: { id: string; stamp: string } | undefined;
  #hasFailed = false;

  constructor(path: string, player: string | null, onNote: (note: Problem) => void) {
    this.#path = path;
    this.#folder = `${path}.d`;
    this.#player = player;
    this.#onNote = onNote;
  }

  tally(): Tally | null {
    return this.#attempt('read', () => this.#readSums().tally);
  }

  waiting(): StoredRound | null {
    return this.#attempt('read', () => {
      const names = existsSync(this.#folder)
        ? readdirSync(this.#folder).filter((name) => name.endsWith('.round'))
        : [];
      const timeOf = (name: string): number =>
        statSync(join(this.#folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
      for (const [name] of names.map((one) => [one, timeOf(one)] as const).sort(([, a], [, b]) => b - a)) {
        const round = this.#roundIn(name);
        if (round) return round;
      }
      return null;
    });
  }

  daily(day: string): StoredRound | null {
    return this.#attempt('read', () => {
      const lines = existsSync(this.#path) ? readFileSync(this.#path, 'utf8').split('\n') : [];
      const [finished] = parseRecord(
        lines.filter((line) => line.includes(`"daily-${day}"`)).join('\n'),
        isFinishedRound,
      ).rounds;
      return finished ?? this.#roundIn(`daily-${day}.round`);
    });
  }

  keep(round: StoredRound, isUntouched: boolean): void {
    this.#attempt('write', () => {
      const { stamp } = this.#readSums();
      if (isUntouched) this.#dealt = { id: round.id, stamp };
      this.#replace(
        `${isUntouched ? UNTOUCHED : round.id}.round`,
        recordHeader(this.#player) + recordLine(round),
      );
      if (!isUntouched) this.#dropUntouched(round);
    });
  }

  finish(round: FinishedRound): void {
    this.#attempt('write', () => {
      const { stamp, tally, damaged } = this.#readSums();
      const [before, bytes, after] = this.#append(recordLine(round));
      // If another game has had a part, it may have finished this very round, and all must be counted afresh.
      const isOurs = this.#dealt?.id === round.id && this.#dealt.stamp === stamp;
      if (isOurs && (before.size === 0 || stampOf(before) === stamp) && after.size === before.size + bytes)
        this.#keepSums({ stamp: stampOf(after), tally: tallyOf([round], tally), damaged });
      rmSync(join(this.#folder, `${round.id}.round`), { force: true });
      this.#dropUntouched(round);
    });
  }

  /** Trouble is one note, and the game goes on. Each later write is still tried, since a full disk may get room. */
  #attempt<Value>(verb: 'read' | 'write', work: () => Value): Value | null {
    try {
      return work();
    } catch (error) {
      const reason = reasonOf(fileError(verb, this.#path, error));
      if (!this.#hasFailed) this.#onNote({ code: 'record-not-kept', facts: { reason } });
      this.#hasFailed = true;
      return null;
    }
  }

  /** Throws for a record of a newer release, which is why every write begins with it. */
  #readSums(): Sums {
    const stats = statSync(this.#path, { throwIfNoEntry: false });
    if (!stats) return { stamp: '', tally: NO_ROUNDS, damaged: [] };
    if (!stats.isFile()) throw new ProblemError({ code: 'not-a-file' });
    const stamp = stampOf(stats);
    if (this.#sums?.stamp === stamp) return this.#sums;
    const stored = this.#storedSums();
    const sums = stored?.stamp === stamp ? stored : this.#countAll(stats);
    if (sums.damaged.length > 0) this.#onNote(damageNote(this.#path, sums.damaged));
    this.#sums = sums;
    return sums;
  }

  #countAll(stats: Stats): Sums {
    checkSize(stats.size);
    const { rounds, damaged } = parseRecord(readFileSync(this.#path, 'utf8'), isFinishedRound);
    return this.#keepSums({ stamp: stampOf(stats), tally: tallyOf(rounds), damaged });
  }

  // The sums can be made again, so failing to read or write them is nothing to tell.
  #storedSums(): Sums | null {
    try {
      return JSON.parse(readFileSync(join(this.#folder, 'sums.json'), 'utf8'));
    } catch {
      return null;
    }
  }

  #keepSums(sums: Sums): Sums {
    this.#sums = sums;
    try {
      this.#replace('sums.json', JSON.stringify(sums));
    } catch {}
    return sums;
  }

  #roundIn(name: string): StoredRound | null {
    const path = join(this.#folder, name);
    const {
      rounds: [round = null],
      damaged,
    } = parseRecord(existsSync(path) ? readFileSync(path, 'utf8') : '', isStoredRound);
    if (damaged.length > 0) this.#onNote(damageNote(path, damaged));
    // A game that was killed as the round ended left its file behind.
    if (round?.id !== this.#readSums().tally.lastId) return round;
    rmSync(path, { force: true });
    return null;
  }

  #dropUntouched({ id }: StoredRound): void {
    const name = `${UNTOUCHED}.round`;
    if (this.#roundIn(name)?.id === id) rmSync(join(this.#folder, name), { force: true });
  }

  /** Leaves the old file or the new one. It is not flushed, since that would hold up a key. */
  #replace(name: string, text: string): void {
    const draft = join(this.#folder, `draft-${process.pid}`);
    mkdirSync(this.#folder, { recursive: true });
    try {
      writeFileSync(draft, text);
      renameSync(draft, join(this.#folder, name));
    } finally {
      rmSync(draft, { force: true });
    }
  }

  #append(line: string): [before: Stats, bytes: number, after: Stats] {
    mkdirSync(this.#folder, { recursive: true });
    const file = openSync(this.#path, 'a+');
    try {
      const [before, last] = [fstatSync(file), Buffer.alloc(1)];
      if (before.size > 0) readSync(file, last, 0, 1, before.size - 1);
      // A line that a full disk cut short must not swallow the next.
      const text =
        (before.size === 0 ? recordHeader(this.#player) : String(last) === '\n' ? '' : '\n') + line;
      appendFileSync(file, text);
      return [before, Buffer.byteLength(text), fstatSync(file)];
    } finally {
      closeSync(file);
    }
  }
}
