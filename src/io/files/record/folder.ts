import { join } from 'node:path';
import fs from 'fs-extra';
import { codeOf } from '../file-errors.js';
import { renameOver } from '../rename.js';

/** Another game may remove a file at any moment. */
function unlessGone<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return null;
    throw error;
  }
}

/** The small files beside a record, which any number of games may be using. */
export class RecordFolder {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  pathOf(name: string): string {
    return join(this.#folder, name);
  }

  /** The files of rounds, the latest first. */
  names(): string[] {
    return (unlessGone(() => fs.readdirSync(this.#folder)) ?? [])
      .filter((name) => name.endsWith('.round'))
      .map((name) => ({
        name,
        time: fs.statSync(this.pathOf(name), { throwIfNoEntry: false })?.mtimeMs ?? 0,
      }))
      .sort((a, b) => b.time - a.time)
      .map(({ name }) => name);
  }

  read(name: string): string {
    return unlessGone(() => fs.readFileSync(this.pathOf(name), 'utf8')) ?? '';
  }

  /** Leaves the old file or the new one. */
  replace(name: string, text: string): void {
    const draft = `draft-${process.pid}`;
    try {
      fs.outputFileSync(this.pathOf(draft), text);
      renameOver(this.pathOf(draft), this.pathOf(name));
    } catch (error) {
      this.remove(draft);
      throw error;
    }
  }

  remove(name: string): void {
    fs.removeSync(this.pathOf(name));
  }
}
