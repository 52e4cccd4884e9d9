import { type Deck, type Draw, draw, entryKey } from './deck.js';
import { type Entry, keyOf } from './entry.js';
import type { Problem, Reason } from './problem.js';
import { isSolved, misses, type Round, strokesOf } from './round.js';
import { tidy } from './text.js';

/** A word that was lost in this practice or wrongly answered, how often it was lost, and the wrong guesses. */
export interface LostWord {
  readonly entry: Entry;
  readonly times: number;
  readonly wrong: readonly string[];
}

/** One pass through a list, until every word of it has been won. */
export interface Practice {
  /** Whether the practice has only the words that are due, as with `practice --review`. */
  readonly isReview: boolean;
  /** How many words the practice has. Null until the first deal. */
  readonly total: number | null;
  readonly done: number;
  /** How many words were won in their first round, with no miss and no hint. */
  readonly rightFirstTime: number;
  readonly rounds: number;
  /** The keys of the words dealt, each once, in order. */
  readonly seen: readonly string[];
  /** The lost words, and the round at which each comes back. */
  readonly waiting: readonly { readonly entry: Entry; readonly round: number }[];
  readonly slips: readonly LostWord[];
}

/**
 * How many rounds pass before a lost word comes back. With fewer, the player would still remember the answer.
 */
const WORDS_BETWEEN = 3;

export function newPractice(isReview: boolean): Practice {
  return { isReview, total: null, done: 0, rightFirstTime: 0, rounds: 0, seen: [], waiting: [], slips: [] };
}

/** How many lost words fit on one screen of the summary. */
export const LOST_WORDS_PER_PAGE = 14;

export const isComplete = ({ done, total }: Practice): boolean => total !== null && done >= total;

/** How much of a list a practice takes. */
export interface PracticeLimits {
  /** The most words to take. */
  readonly count?: number | null | undefined;
  /** Whether a long list is cut down when no `count` is given. */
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
  { count, isBrief, known }: PracticeLimits = {},
): (Draw & { total: number }) | null {
  const { waiting, rounds } = practice;
  const [lost] = waiting;
  const seen = new Set(practice.seen);
  const unseen = list.filter((entry) => !seen.has(entryKey(entry)));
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
  const key = entryKey(entry);
  return {
    ...practice,
    total,
    seen: seen.includes(key) ? seen : [...seen, key],
    waiting: waiting.filter((lost) => entryKey(lost.entry) !== key),
  };
}

export function afterRound(practice: Practice, round: Round, isWon: boolean): Practice {
  const { entry, moves } = round;
  const { done, rightFirstTime, waiting, slips } = practice;
  const rounds = practice.rounds + 1;
  const before = slips.find((slip) => entryKey(slip.entry) === entryKey(entry));
  // Of a word that was won, the wrong letters are only the way there.
  const wrong = misses(isWon ? { ...round, moves: moves.filter(({ kind }) => kind === 'word') } : round);
  const slip = {
    entry,
    times: (before?.times ?? 0) + Number(!isWon),
    wrong: [...new Set([...(before?.wrong ?? []), ...wrong])],
  };
  const isSlip = !isWon || wrong.length > 0;
  return {
    ...practice,
    rounds,
    done: done + Number(isWon),
    rightFirstTime: rightFirstTime + Number(isWon && !before && strokesOf(round) === 0),
    waiting: isWon ? waiting : [...waiting, { entry, round: rounds + WORDS_BETWEEN }],
    slips: before ? slips.with(slips.indexOf(before), slip) : isSlip ? [...slips, slip] : slips,
  };
}

/** The other words of a list that have this entry's clue. */
export function synonymsOf({ word, clue }: Entry, list: readonly Entry[]): string[] {
  const key = clue && keyOf(clue);
  return list.flatMap((other) =>
    other.clue && other.word !== word && keyOf(other.clue) === key ? other.word : [],
  );
}

/** Rebuilds a practice from its finished rounds. A word that was won in two tabs counts once. */
export function practiceAfter(isReview: boolean, rounds: readonly Round[]): Practice {
  const won = new Set<string>();
  return rounds.reduce((practice, round) => {
    if (won.has(entryKey(round.entry))) return practice;
    if (isSolved(round)) won.add(entryKey(round.entry));
    return afterRound(afterDeal(practice, round.entry, null), round, isSolved(round));
  }, newPractice(isReview));
}

/** The word's number in the practice, from 1. */
export const numberOf = ({ seen }: Practice, entry: Entry): number => seen.indexOf(entryKey(entry)) + 1;

/** Whether a deal failed only because no word is due, which is not an error. */
export const isNothingDue = (reason: Reason): reason is Problem =>
  typeof reason === 'object' && ['nothing-due', 'nothing-played'].includes(reason.code);
