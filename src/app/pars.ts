import { newRound, type Round } from '../game/round.js';
import { parOf } from '../game/round-review.js';
import type { Ports } from '../machines/ports.js';

const keyOf = ({ lang, entry }: Round): string => `${lang} ${entry.word}`;

/**
 * Finds and caches each word's par. This is outside the machine, because no transition depends on par and a
 * result must not wait for it.
 */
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

  /** Clears the cache when the bank changes, since outside English par depends on the bank. */
  forget(): void {
    this.#asked.clear();
    this.#known.clear();
  }

  /** Resolves to undefined if the solver fails. `/review` then gives the reason. */
  find(round: Round): Promise<number | undefined> {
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

  /**
   * Starts finding par for the word in play, unless a keeper may change that word. Resolves to true if the
   * result on show lacked its par and now has it, so that the screen needs redrawing.
   */
  async follow({
    round,
    result,
  }: {
    round: Round | null;
    result: { round: Round } | null;
  }): Promise<boolean> {
    const isMissing = result !== null && this.known(result.round) === undefined;
    const late = isMissing ? this.find(result.round) : undefined;
    if (round && !round.keeper) this.find(round);
    return (await late) !== undefined;
  }
}
