import { newRound, type Round } from '../game/round.js';
import { parOf } from '../game/round-review.js';
import type { Ports } from '../machines/ports.js';

const keyOf = ({ entry, lang }: Round): string => `${lang} ${entry.word}`;

/** Finds and keeps each word's par. This is outside the machine, because no transition depends on par. */
export class Pars {
  readonly #review: Ports['review'];
  readonly #asked = new Map<string, Promise<number | undefined>>();
  readonly #known = new Map<string, number>();

  constructor(review: Ports['review']) {
    this.#review = review;
  }

  known(round: Round): number | undefined {
    return this.#known.get(keyOf(round));
  }

  /** Clears the cache when the bank changes, since the solver knows the bank. */
  forget(): void {
    this.#asked.clear();
    this.#known.clear();
  }

  /** Resolves to undefined for a practice, which has no par, and if the solver fails. `/review` then gives the reason. */
  async find(round: Round): Promise<number | undefined> {
    if (round.isPractice) return undefined;
    const key = keyOf(round);
    const par =
      this.#asked.get(key) ??
      this.#review(newRound(round.entry, round.lang, null)).then(
        (review) => this.#known.set(key, parOf(review)).get(key),
        () => undefined,
      );
    this.#asked.set(key, par);
    return par;
  }
}
