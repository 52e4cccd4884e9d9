import type { Advice, Move, Round } from './round.js';

/** The solver's judgement of one guess, from what was known before the guess was made. */
export interface GuessVerdict {
  /** The guess's chance of a hit. Null when that cannot be told. */
  readonly odds: number | null;
  readonly best: Advice;
}

/** The look back at a finished round, which `/review` shows. It is unrelated to `practice --review`. */
export interface RoundReview {
  /** The solver's own round on that word. */
  readonly solver: readonly Pick<Move, 'text' | 'hits'>[];
  /** One verdict for each guess of the round. A timeout is not a guess. */
  readonly verdicts: readonly GuessVerdict[];
}

/** The wrong guesses that the solver makes on the word. */
export const parOf = ({ solver }: RoundReview): number => solver.filter(({ hits }) => hits === 0).length;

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
