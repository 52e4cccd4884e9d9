import { pageData } from '../page-data.js';
import type { Stanza } from './replay.js';

/** A run, and the step of it that was on show. */
export interface KeptRun {
  readonly stanzas: readonly Stanza[];
  readonly index: number;
  /** The text of the file that it came from, until a stanza is added. */
  readonly opened?: string;
}

export interface Kept {
  readonly run: KeptRun;
  /** The runs that others have replaced, the latest last. */
  readonly earlier: readonly KeptRun[];
  readonly taken: readonly string[];
}

/** Keeps a page's runs for as long as its tab is open. Where the browser will not, it asks before they are lost. */
export class Memory {
  readonly #key: string;
  #hasFailed = false;

  constructor(programName: string) {
    this.#key = `${pageData().key} ${programName}`;
    addEventListener('beforeunload', (event) => this.#hasFailed && event.preventDefault());
  }

  recall(): Kept | null {
    try {
      return JSON.parse(sessionStorage.getItem(this.#key) ?? 'null');
    } catch {
      return null;
    }
  }

  keep(kept: Kept): void {
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(kept));
      this.#hasFailed = false;
    } catch {
      this.#hasFailed = kept.run.stanzas.length > 1;
    }
  }
}
