import type { Advice, Move, Round } from './round.js';

/** The solver's judgement of one guess, from what was known before the guess was made. */
export interface GuessVerdict {
  /** The guess's chance of a hit. Null when that cannot be told. */
  readonly odds: number | null;
  readonly best: Advice;
  /** The words that still fitted, if they were few. */
  readonly words: readonly string[];
}

/** The look back at a finished round, which `/review` shows. It is unrelated to `practice --review`. */
export interface RoundReview {
  /** The solver's own round on that word. */
  readonly solver: readonly Pick<Move, 'text' | 'hits'>[];
  /** One verdict for each guess of the round. A timeout is not a guess. */
  readonly verdicts: readonly GuessVerdict[];
}

/** The solver has this many lives, so a word with this par would have hanged it too. */
export const HIGHEST_PAR = 6;

/** It is stored with each par, since the pars of different solvers cannot be added up. */
export const PAR_VERSION = 2;

/** The wrong guesses that the solver makes on the word. */
export const parOf = ({ solver }: RoundReview): number =>
  Math.min(HIGHEST_PAR, solver.filter(({ hits }) => hits === 0).length);

/** Each guess, with the round as it was before it. */
export function guessesOf(round: Round): { move: Move; before: Round }[] {
  return round.moves.flatMap((move, at) =>
    move.kind === 'timeout' ? [] : { move, before: { ...round, moves: round.moves.slice(0, at) } },
  );
}

export type ReviewedGuess = ReturnType<typeof guessesOf>[number] & GuessVerdict;

export function reviewedGuesses(round: Round, { verdicts }: RoundReview): ReviewedGuess[] {
  return guessesOf(round).flatMap((guess, at) => (verdicts[at] ? { ...guess, ...verdicts[at] } : []));
}

/** The odds are estimates, so a guess within so many percentage points of the best is as good. */
const AS_GOOD = 5;

export const isAsGood = ({ move, odds, best }: ReviewedGuess): boolean =>
  move.text === best.letter ||
  (odds !== null && best.odds !== null && Math.round(100 * best.odds) - Math.round(100 * odds) <= AS_GOOD);

/** What the player chose, apart from what they got. It covers the guesses whose odds are known. */
export interface SkillAndLuck {
  /** How near the guesses came to the best odds on average, from 0 to 1. */
  readonly skill: number;
  readonly hits: number;
  /** The hits that those guesses would have on average. */
  readonly expected: number;
  /** How far the hits are above that, in standard deviations. */
  readonly luck: number;
}

/** Where every guess was all but certain, a hit too many or too few would otherwise look like great luck. */
const LEAST_VARIANCE = 0.25;

export function skillAndLuck(guesses: readonly ReviewedGuess[]): SkillAndLuck | null {
  const judged = guesses.filter(({ odds }) => odds !== null);
  const sum = (of: (guess: ReviewedGuess) => number): number => judged.reduce((all, one) => all + of(one), 0);
  if (judged.length === 0) return null;
  const hits = sum(({ move }) => Number(move.hits > 0));
  const expected = sum(({ odds }) => odds ?? 0);
  const variance = sum(({ odds }) => (odds ?? 0) * (1 - (odds ?? 0)));
  return {
    skill: sum((guess) => (isAsGood(guess) ? 1 : (guess.odds ?? 0) / (guess.best.odds || 1))) / judged.length,
    hits,
    expected,
    luck: (hits - expected) / Math.sqrt(Math.max(variance, LEAST_VARIANCE)),
  };
}
