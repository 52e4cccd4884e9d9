import { parOf } from '../game/review.js';
import { newRound, type Round } from '../game/round.js';
import type { Ports } from '../machines/ports.js';

const keyOf = ({ lang, entry }: Round): string => `${lang} ${entry.word}`;

/** Each word's par. No transition depends on it and a result must not wait for it, so it is found beside the machine. */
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

  /** Outside English, par depends on the bank. */
  forget(): void {
    this.#asked.clear();
    this.#known.clear();
  }

  /** Undefined where the solver cannot say. A review then gives the reason. */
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

  /** Begins on the word in play, unless a keeper may change it. Resolves to whether the result's par has only now come. */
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
