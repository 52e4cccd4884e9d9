/** The symbol before a word's first letter, and after its last. */
export const EDGE = 0;

/** The count that each seen gram gives up to the grams that were never seen. */
const DISCOUNT = 0.9;

/** A gram of symbols that some word has. */
export class Gram {
  readonly symbol: number;
  readonly length: number;
  /** The same gram without its first symbol. Only the empty gram has none. */
  readonly shorter: Gram | null;
  /** The grams that are one symbol longer, as a linked list, which takes far less memory than arrays. */
  firstChild: Gram | null = null;
  sibling: Gram | null = null;
  count = 0;
  childCounts = 0;

  constructor(symbol: number, shorter: Gram | null) {
    this.symbol = symbol;
    this.shorter = shorter;
    this.length = shorter ? shorter.length + 1 : 0;
  }
}

/** Counts a symbol after a gram. As Kneser and Ney do, a shorter gram counts it only if this one had not seen it. */
function add(gram: Gram, symbol: number): Gram {
  let child = gram.firstChild;
  while (child && child.symbol !== symbol) child = child.sibling;
  if (!child) {
    child = new Gram(symbol, gram.shorter ? add(gram.shorter, symbol) : gram);
    child.sibling = gram.firstChild;
    gram.firstChild = child;
  }
  child.count++;
  gram.childCounts++;
  return child;
}

/** Which symbol tends to follow which, in words whose symbols are numbered from 1 and below `size`. */
export class Ngrams {
  readonly size: number;
  readonly #order: number;
  readonly #empty = new Gram(EDGE, null);
  /** The context of a word's first symbol. */
  readonly start = new Gram(EDGE, this.#empty);

  /** The text is words end to end, each followed by `EDGE`. `order` is the length of the longest gram that is counted. */
  constructor(text: readonly number[], size: number, order: number) {
    this.#order = order;
    this.size = size;
    let context = this.start;
    for (const symbol of text) {
      const gram = add(context, symbol);
      context = symbol === EDGE ? this.start : this.#contextOf(gram);
    }
  }

  /** Fills in, by symbol, its chance of coming next and the context that it then leaves. */
  predict(context: Gram, chances: Float64Array, contexts: Gram[]): void {
    chances.fill(0);
    contexts.fill(this.#empty);
    let left = 1;
    for (let gram: Gram | null = context; gram; gram = gram.shorter) {
      if (gram.childCounts === 0) continue;
      const unit = left / gram.childCounts;
      left = 0;
      for (let child = gram.firstChild; child; child = child.sibling) {
        const { symbol } = child;
        if (chances[symbol] === 0) contexts[symbol] = this.#contextOf(child);
        chances[symbol] = (chances[symbol] ?? 0) + unit * (child.count - DISCOUNT);
        left += unit * DISCOUNT;
      }
    }
    for (let symbol = 0; symbol < this.size; symbol++)
      chances[symbol] = (chances[symbol] ?? 0) + left / this.size;
  }

  #contextOf(gram: Gram): Gram {
    return gram.length === this.#order ? (gram.shorter ?? gram) : gram;
  }
}
