import { pageData } from '../../../statechart/page/page-data.js';

export type SittingKind = 'practice' | 'review';

export interface Place {
  readonly pupil?: string;
  readonly kind?: SittingKind;
  /** The id of the round on show. It is absent while the menu is on show. */
  readonly round?: string | undefined;
}

const keyOf = (path: readonly string[]): string => JSON.stringify(['hangman', ...path]);

/**
 * Texts in the browser's storage, each under a path of its own, so that no tab overwrites another's. What the
 * browser refuses to store is kept in memory until the page is closed.
 */
export class PupilStorage {
  /** The writes that the browser refused. Null is a removal. */
  readonly #held = new Map<string, string | null>();
  readonly #onTrouble: () => void;

  constructor(onTrouble: () => void) {
    this.#onTrouble = onTrouble;
  }

  /** The texts below a path, keyed by the last part of their own paths. */
  under(...path: string[]): Map<string, string> {
    const start = keyOf(path).replace(/]$/, ',');
    const stored = this.#attempt(() => Object.entries<string>(localStorage)) ?? [];
    const all = [...new Map([...stored, ...this.#held])].filter(([key]) => key.startsWith(start));
    return new Map(all.flatMap(([key, text]) => (text === null ? [] : [[JSON.parse(key).at(-1), text]])));
  }

  put(path: readonly string[], text: string | null): void {
    const key = keyOf(path);
    this.#held.set(key, text);
    this.#attempt(() => {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      this.#held.delete(key);
    });
  }

  /** Safari deletes a site's storage after a week with no visit, unless it agrees to this. */
  askToPersist(): void {
    navigator.storage?.persist?.().catch(() => {});
  }

  /** The pupil, sitting and round that this tab shows. It is kept per tab, only to survive a reload. */
  get place(): Place {
    return JSON.parse(this.#attempt(() => sessionStorage.getItem(keyOf([pageData().key]))) ?? '{}');
  }

  set place(place: Place) {
    this.#attempt(() => sessionStorage.setItem(keyOf([pageData().key]), JSON.stringify(place)));
  }

  #attempt<Value>(work: () => Value): Value | undefined {
    try {
      return work();
    } catch {
      this.#onTrouble();
      return undefined;
    }
  }
}
