/** The symbol before a word's first letter, and after its last. */
export const EDGE = 0;

/** The longest run counted: a symbol, and those before it. */
const ORDER = 6;

/** What each run seen gives up to those not seen. */
const DISCOUNT = 0.9;

/** A run of symbols that some word has. */
export class Run {
  readonly symbol: number;
  readonly length: number;
  /** The same run without its first symbol. Only the empty run has none. */
  readonly shorter: Run | null;
  /** The runs that are one symbol longer, as a linked list, which takes far less memory than arrays. */
  firstChild: Run | null = null;
  sibling: Run | null = null;
  count = 0;
  childCounts = 0;

  constructor(symbol: number, shorter: Run | null) {
    this.symbol = symbol;
    this.shorter = shorter;
    this.length = shorter ? shorter.length + 1 : 0;
  }
}

/** Counts a symbol after a run. As Kneser and Ney do, a shorter run counts it only if this one had not seen it. */
function add(run: Run, symbol: number): Run {
  let child = run.firstChild;
  while (child && child.symbol !== symbol) child = child.sibling;
  if (!child) {
    child = new Run(symbol, run.shorter ? add(run.shorter, symbol) : run);
    child.sibling = run.firstChild;
    run.firstChild = child;
  }
  child.count++;
  run.childCounts++;
  return child;
}

const contextOf = (run: Run): Run => (run.length === ORDER ? (run.shorter ?? run) : run);

/** Which symbol tends to follow which, in words whose symbols are numbered from 1 and below `size`. */
export class Ngrams {
  readonly size: number;
  readonly #empty = new Run(EDGE, null);
  /** The context of a word's first symbol. */
  readonly start = new Run(EDGE, this.#empty);

  /** The text is words end to end, each followed by `EDGE`. */
  constructor(text: readonly number[], size: number) {
    this.size = size;
    let context = this.start;
    for (const symbol of text) {
      const run = add(context, symbol);
      context = symbol === EDGE ? this.start : contextOf(run);
    }
  }

  /** Fills in, by symbol, its chance of coming next and the context that it then leaves. */
  predict(context: Run, chances: Float64Array, contexts: Run[]): void {
    chances.fill(0);
    contexts.fill(this.#empty);
    let left = 1;
    for (let run: Run | null = context; run; run = run.shorter) {
      if (run.childCounts === 0) continue;
      const unit = left / run.childCounts;
      left = 0;
      for (let child = run.firstChild; child; child = child.sibling) {
        const { symbol } = child;
        if (chances[symbol] === 0) contexts[symbol] = contextOf(child);
        chances[symbol] = (chances[symbol] ?? 0) + unit * (child.count - DISCOUNT);
        left += unit * DISCOUNT;
      }
    }
    for (let symbol = 0; symbol < this.size; symbol++)
      chances[symbol] = (chances[symbol] ?? 0) + left / this.size;
  }
}
