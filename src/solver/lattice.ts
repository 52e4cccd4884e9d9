import { EDGE, type Gram, type Ngrams } from './ngrams.js';

/** A context with under this share of the chance is cut shorter. That bounds the work, and loses no spelling. */
const LEAST_SHARE = 0.01;

/** The contexts that a word may have reached, and the chance of each. */
class Frontier {
  readonly runs: Gram[] = [];
  readonly chances: number[] = [];
  readonly #indexes = new Map<Gram, number>();

  /** Gives the run's index in the lists. */
  add(run: Gram, chance: number): number {
    let index = this.#indexes.get(run);
    if (index === undefined) {
      index = this.runs.push(run) - 1;
      this.chances.push(0);
      this.#indexes.set(run, index);
    }
    this.chances[index] = (this.chances[index] ?? 0) + chance;
    return index;
  }

  /** A smaller frontier whose chances sum to 1, and the new index of each context. */
  pruned(total: number): { frontier: Frontier; moved: number[] } {
    // A run counts towards each shorter one, so that many unlikely runs can keep the ending that they share.
    const pooled = new Frontier();
    for (const [index, longest] of this.runs.entries())
      for (let run: Gram | null = longest; run && run.length > 1; run = run.shorter)
        pooled.add(run, this.chances[index] ?? 0);
    const isUnlikely = (run: Gram): boolean =>
      (pooled.chances[pooled.#indexes.get(run) ?? 0] ?? 0) < total * LEAST_SHARE;

    const frontier = new Frontier();
    const moved = this.runs.map((longest, index) => {
      let run = longest;
      while (run.shorter && run.length > 1 && isUnlikely(run)) run = run.shorter;
      return frontier.add(run, (this.chances[index] ?? 0) / total);
    });
    return { frontier, moved };
  }
}

/** The steps through one slot: one for each context before it, and within that, each symbol allowed. */
interface Layer {
  readonly allowed: readonly number[];
  /** By step: its chance, and the index of the context that it leads to. */
  readonly chances: Float64Array;
  readonly targets: Uint32Array;
  readonly width: number;
  /** The chance that the slot fits, given that those before it do. */
  readonly total: number;
}

function advance(ngrams: Ngrams, before: Frontier, allowed: readonly number[]): [Layer, Frontier] {
  const steps = before.runs.length * allowed.length;
  const chances = new Float64Array(steps);
  const targets = new Uint32Array(steps);
  const predicted = new Float64Array(ngrams.size);
  const contexts = new Array<Gram>(ngrams.size);
  const after = new Frontier();
  let step = 0;
  for (const [index, run] of before.runs.entries()) {
    ngrams.predict(run, predicted, contexts);
    for (const symbol of allowed) {
      const chance = predicted[symbol] ?? 0;
      chances[step] = chance;
      targets[step++] = after.add(contexts[symbol] ?? run, chance * (before.chances[index] ?? 0));
    }
  }
  const total = after.chances.reduce((sum, chance) => sum + chance, 0);
  const { frontier, moved } = after.pruned(total);
  for (step = 0; step < steps; step++) targets[step] = moved[targets[step] ?? 0] ?? 0;
  return [{ allowed, chances, targets, width: frontier.runs.length, total }, frontier];
}

/** Every spelling that fits some slots, with its chance. Spellings that end alike share their next steps. */
export class Lattice {
  /** The log of the chance that a new word fits the slots. */
  readonly logChance: number;
  readonly #layers: Layer[] = [];

  /** Each slot is the symbols that may stand in it. */
  constructor(ngrams: Ngrams, slots: readonly (readonly number[])[]) {
    let frontier = new Frontier();
    frontier.add(ngrams.start, 1);
    for (const allowed of [...slots, [EDGE]]) {
      const [layer, after] = advance(ngrams, frontier, allowed);
      this.#layers.push(layer);
      frontier = after;
    }
    this.logChance = this.#layers.reduce((sum, { total }) => sum + Math.log(total), 0);
  }

  /** The chance that a spelling which fits has the symbol: all but the chance of getting through without it. */
  oddsOf(symbol: number): number {
    let without = Float64Array.of(1);
    for (const { allowed, chances, targets, width, total } of this.#layers) {
      const next = new Float64Array(width);
      for (let index = 0, step = 0; index < without.length; index++) {
        const soFar = (without[index] ?? 0) / total;
        for (let at = 0; at < allowed.length; at++, step++) {
          const target = targets[step] ?? 0;
          if (allowed[at] !== symbol) next[target] = (next[target] ?? 0) + soFar * (chances[step] ?? 0);
        }
      }
      without = next;
    }
    return Math.max(0, 1 - without.reduce((sum, chance) => sum + chance, 0));
  }
}
