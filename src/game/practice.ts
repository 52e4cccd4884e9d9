import { type Deck, type Draw, draw, keyFor } from './deck.js';
import type { Entry } from './entry.js';
import type { Problem, Reason } from './problem.js';
import { isSolved, misses, type Round } from './round.js';
import { tidy } from './text.js';

/** A word that was lost in this sitting, how often, and with which wrong guesses. */
export interface Slip {
  readonly entry: Entry;
  readonly times: number;
  readonly wrong: readonly string[];
}

/** One pass through a list, until every word of it has been won. */
export interface Practice {
  /** Whether it takes only the words that are due. */
  readonly isReview: boolean;
  /** Null until the first deal. */
  readonly total: number | null;
  readonly done: number;
  readonly rounds: number;
  /** The keys of the words dealt, each once, in order. */
  readonly seen: readonly string[];
  /** The lost words, and the round at which each comes back. */
  readonly waiting: readonly { readonly entry: Entry; readonly round: number }[];
  readonly slips: readonly Slip[];
}

/** Fewer, and the answer is still on the tongue. */
const WORDS_BETWEEN = 3;

export function newPractice(isReview: boolean): Practice {
  return { isReview, total: null, done: 0, rounds: 0, seen: [], waiting: [], slips: [] };
}

/** As many as fit a screen. */
export const SLIPS_A_PAGE = 14;

export const isComplete = ({ done, total }: Practice): boolean => total !== null && done >= total;

/** How much of a list a sitting takes. */
export interface Sitting {
  /** At most so many words. */
  readonly count?: number | null | undefined;
  /** With no count, whether a list that is too long for one go is cut down. */
  readonly isBrief?: boolean | undefined;
  /** Words that have been won before, which come last. */
  readonly known?: readonly string[] | undefined;
}

const BRIEF = { from: 41, count: 20 };

/** The next word: a lost one whose turn has come, or else a new one. Null when there is neither. */
export function drawForPractice(
  practice: Practice,
  deck: Deck,
  list: readonly Entry[],
  { count, isBrief, known }: Sitting = {},
): (Draw & { total: number }) | null {
  const { waiting, rounds } = practice;
  const [lost] = waiting;
  const seen = new Set(practice.seen);
  const unseen = list.filter((entry) => !seen.has(keyFor(entry)));
  const all = seen.size + unseen.length;
  const total = Math.min(all, count ?? (isBrief && all >= BRIEF.from ? BRIEF.count : all));
  const fresh = seen.size < total ? unseen : [];
  // At most every other round is an old word, so that a few hard ones do not keep the rest away.
  const mayRepeat = rounds < seen.size * 2;
  if (lost && ((lost.round <= rounds && mayRepeat) || fresh.length === 0))
    return { entry: lost.entry, deck, total };
  const [first] = deck.first.flatMap((word) => fresh.find((entry) => entry.word === tidy(word)) ?? []);
  if (first) return { entry: first, deck, total };
  const learnt = new Set(known);
  const pool = [fresh.filter(({ word }) => !learnt.has(word)), fresh].find(({ length }) => length > 0);
  return pool ? { ...draw(deck, pool), total } : null;
}

export function afterDeal(practice: Practice, entry: Entry, total: number | null): Practice {
  const { seen, waiting } = practice;
  const key = keyFor(entry);
  return {
    ...practice,
    total,
    seen: seen.includes(key) ? seen : [...seen, key],
    waiting: waiting.filter((lost) => keyFor(lost.entry) !== key),
  };
}

export function afterRound(practice: Practice, round: Round, isWon: boolean): Practice {
  const { entry } = round;
  const { done, waiting, slips } = practice;
  const rounds = practice.rounds + 1;
  if (isWon) return { ...practice, rounds, done: done + 1 };
  const before = slips.find((slip) => keyFor(slip.entry) === keyFor(entry));
  const slip = {
    entry,
    times: (before?.times ?? 0) + 1,
    wrong: [...new Set([...(before?.wrong ?? []), ...misses(round)])],
  };
  return {
    ...practice,
    rounds,
    waiting: [...waiting, { entry, round: rounds + WORDS_BETWEEN }],
    slips: before ? slips.map((one) => (one === before ? slip : one)) : [...slips, slip],
  };
}

/** A sitting as these finished rounds left it. A word that was won in two windows counts once. */
export function practiceAfter(isReview: boolean, rounds: readonly Round[]): Practice {
  const won = new Set<string>();
  return rounds.reduce((practice, round) => {
    if (won.has(keyFor(round.entry))) return practice;
    if (isSolved(round)) won.add(keyFor(round.entry));
    return afterRound(afterDeal(practice, round.entry, null), round, isSolved(round));
  }, newPractice(isReview));
}

/** The word's number in the sitting, from 1. */
export const numberOf = ({ seen }: Practice, entry: Entry): number => seen.indexOf(keyFor(entry)) + 1;

/** Whether that is why a review has no word, which is no failure. */
export const isNothingDue = (reason: Reason): reason is Problem =>
  typeof reason === 'object' && ['nothing-due', 'nothing-played'].includes(reason.code);
