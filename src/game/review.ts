import type { Advice, Move, Round } from './round.js';

/** One of the player's guesses, as the solver saw it before it was made. */
export interface Verdict {
  /** Its chance of a hit. Null when that cannot be told. */
  readonly odds: number | null;
  readonly best: Advice;
}

/** A round gone through afterwards. */
export interface Review {
  /** The solver's own round on that word. */
  readonly solver: readonly Pick<Move, 'text' | 'hits'>[];
  /** One for each of the round's guesses. A timeout is none. */
  readonly verdicts: readonly Verdict[];
}

/** The wrong guesses that the solver makes on the word. */
export const parOf = ({ solver }: Review): number => solver.filter(({ hits }) => hits === 0).length;

/** Each guess, with the round as it was before it. */
export function guessesOf(round: Round): { move: Move; before: Round }[] {
  return round.moves.flatMap((move, at) =>
    move.kind === 'timeout' ? [] : { move, before: { ...round, moves: round.moves.slice(0, at) } },
  );
}

export type ReviewedGuess = ReturnType<typeof guessesOf>[number] & Verdict;

export function reviewedGuesses(round: Round, { verdicts }: Review): ReviewedGuess[] {
  return guessesOf(round).flatMap((guess, at) => (verdicts[at] ? { ...guess, ...verdicts[at] } : []));
}
