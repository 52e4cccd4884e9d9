import type { Board, Group } from './board.js';

/** The search is bounded by work done, in candidates looked at, and not by the clock, so that answers repeat. */
const WORK_LIMIT = 4_000_000;

/** It tries each position's commonest letter, then its 2 commonest, and so on, while work is left. */
const WIDEST = 6;

/** What visiting a position costs, beyond its candidates. */
const VISIT_COST = 8;

/** Hashes a group and its lives into 53 bits. Two positions of one search almost never collide. */
function keyOf(group: Group, lives: number): number {
  let high = lives;
  let low = lives;
  for (const candidate of group) {
    high = Math.imul(high ^ (high >>> 15), 0x2c1b3c6d) + candidate + 1;
    low = Math.imul(low ^ (low >>> 13), 0x297a2d39) ^ (candidate + 1);
  }
  return (high >>> 0) * 2 ** 21 + (Math.imul(low, 0x85ebca6b) >>> 11);
}

/** Memoised branch and bound for the fewest words lost. */
class LetterSearch {
  work = 0;
  readonly #board: Board;
  #width = 1;
  /** Each position's loss. A value from zero up is exact, and a negative value is minus a lower bound. */
  readonly #known = new Map<number, number>();

  constructor(board: Board) {
    this.#board = board;
  }

  widen(width: number): void {
    this.#width = width;
    this.#known.clear();
  }

  /** The words lost by guessing the letter and then playing on well. Any answer from `limit` up means "no better". */
  lossAfter(group: Group, letter: number, lives: number, limit: number): number {
    this.work += group.length + VISIT_COST;
    const groups = this.#board.split(group, letter);
    let loss = 0;
    for (let at = 0; at < groups.length && loss < limit; at++)
      loss += this.#loss(groups[at] ?? [], at === 0 ? lives - 1 : lives, limit - loss);
    return loss;
  }

  #loss(group: Group, lives: number, limit: number): number {
    // Each miss rules out a word, so with as many lives as words none is lost.
    if (lives === 0 || group.length <= lives) return lives === 0 ? group.length : 0;
    if (this.work > WORK_LIMIT && this.#width > 1) return limit;
    const key = keyOf(group, lives);
    const known = this.#known.get(key);
    if (known !== undefined && (known >= 0 || -known >= limit)) return Math.abs(known);

    this.work += group.length + VISIT_COST;
    const letters = this.#board.bestLetters(group, this.#width);
    const floor = -(known ?? 0);
    let best = letters.length === 0 ? 0 : limit;
    for (const letter of letters)
      if (best > floor) best = Math.min(best, this.lossAfter(group, letter, lives, best));
    this.#known.set(key, best < limit ? best : -limit);
    return best;
  }
}

/** The letter that loses the fewest of the board's words with these lives. Among equals, the commonest. */
export function bestLetter(board: Board, lives: number): number | undefined {
  const { all } = board;
  const search = new LetterSearch(board);
  let [best] = board.bestLetters(all, 1);
  if (best === undefined) return undefined;
  let least = all.length + 1;
  for (let width = 1; width <= WIDEST && least > 0 && search.work <= WORK_LIMIT; width++) {
    const letters = board.bestLetters(all, width);
    if (width > 1 && letters.length < 2) break;
    search.widen(width);
    // A search cut short only overstates a loss, so whatever beats the best so far really does.
    for (const letter of new Set([best, ...letters])) {
      const loss = least > 0 ? search.lossAfter(all, letter, lives, least) : least;
      if (loss < least) {
        best = letter;
        least = loss;
      }
    }
  }
  return best;
}

/** The most misses that the baseline guesser, who picks the commonest letter, can make on a word of the group. */
export function worstMisses(board: Board, group: Group): number {
  const [letter] = group.length > 1 ? board.bestLetters(group, 1) : [];
  if (letter === undefined) return 0;
  return board.split(group, letter).reduce((worst, part, at) => {
    const cost = Number(at === 0);
    // A part can force at most one miss for each of its words but the last.
    return part.length > 0 && cost + part.length - 1 > worst
      ? Math.max(worst, cost + worstMisses(board, part))
      : worst;
  }, 0);
}
