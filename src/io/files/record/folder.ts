import { join } from 'node:path';
import fs from 'fs-extra';
import { type OnNote, ProblemError } from '../../../game/problem.js';
import { parseRecord } from '../../../game/record/format.js';
import { isStoredRound } from '../../../game/record/shape.js';
import type { StoredRound } from '../../../game/record/stored.js';
import { codeOf } from '../../../statechart/errors.js';
import { checkSize } from '../../../statechart/node/files/read-bytes.js';
import { renameOver } from '../../../statechart/node/files/rename.js';
import { makeFolder } from '../data-folder.js';
import { fileProblem } from '../file-errors.js';
import { noteDamage } from './notes.js';

/** Rounds with no move yet share one file, so that they do not pile up. */
export const UNTOUCHED = 'new.round';

/** The small files beside a record, which any number of games may be using. */
export class RecordFolder {
  readonly path: string;
  readonly #onNote: OnNote;

  constructor(record: string, onNote: OnNote) {
    this.path = `${record}.d`;
    this.#onNote = onNote;
  }

  /**
   * The rounds' files, latest first. `UNTOUCHED` comes last, so that it never hides a round that has moves.
   */
  names(): string[] {
    const timeOf = (name: string): number =>
      name === UNTOUCHED ? 0 : (this.#unlessBad('read', name, (path) => fs.lstatSync(path).mtimeMs) ?? 0);
    return (this.#unlessBad('read', '', (path) => fs.readdirSync(path)) ?? [])
      .filter((name) => name.endsWith('.round'))
      .map((name) => ({ name, time: timeOf(name) }))
      .sort((a, b) => b.time - a.time)
      .map(({ name }) => name);
  }

  roundIn(name: string): StoredRound | null {
    return this.#unlessBad('read', name, (path) => {
      const stats = fs.statSync(path);
      // Reading a pipe would wait for ever.
      if (!stats.isFile()) throw new ProblemError({ code: 'not-a-file' });
      checkSize(stats.size);
      const { rounds, damaged } = parseRecord(fs.readFileSync(path, 'utf8'), isStoredRound);
      noteDamage(path, damaged, this.#onNote);
      return rounds[0] ?? null;
    });
  }

  /** The rounds that had a move or a hint. A game that was killed may have left a finished one among them. */
  begun(): StoredRound[] {
    return this.names()
      .flatMap((name) => this.roundIn(name) ?? [])
      .filter(({ moves, hints }) => moves.length + hints.length > 0);
  }

  /** Replaces a file atomically, by renaming a draft over it. */
  replace(name: string, text: string): void {
    const draft = `draft-${process.pid}`;
    try {
      makeFolder(this.path);
      fs.writeFileSync(join(this.path, draft), text);
      renameOver(join(this.path, draft), join(this.path, name));
    } catch (error) {
      this.remove(draft);
      throw error;
    }
  }

  remove(name: string): void {
    this.#unlessBad('write', name, (path) => fs.rmSync(path));
  }

  /**
   * Runs `work` on a file, and reports a failure as a note. A missing file is not reported, since another
   * game may remove it at any moment.
   */
  #unlessBad<Value>(verb: 'read' | 'write', name: string, work: (path: string) => Value): Value | null {
    const path = join(this.path, name);
    try {
      return work(path);
    } catch (error) {
      if (!['ENOENT', 'ENOTDIR'].includes(codeOf(error))) this.#onNote(fileProblem(verb, path, error));
      return null;
    }
  }
}
