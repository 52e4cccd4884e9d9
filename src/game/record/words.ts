import { keyOf } from '../entry.js';
import { groupBy } from '../group-by.js';
import type { FinishedRound } from './stored.js';

/** How one player has done on one word. */
export interface WordResult {
  readonly word: string;
  readonly clue: string | null;
  /** Whether its first round was won with no miss and no hint. */
  readonly isRightFirstTime: boolean;
  /** The wrong guesses at the whole word, each once. */
  readonly wrongAnswers: readonly string[];
}

export const isFlawless = ({ outcome, misses, hints }: FinishedRound): boolean =>
  outcome === 'won' && misses + hints.length === 0;

/** A right answer ends its round, so every other is wrong. */
export function wrongAnswersIn({ moves, outcome }: FinishedRound): string[] {
  return moves
    .slice(0, outcome === 'won' ? -1 : undefined)
    .flatMap((move) => (Array.isArray(move) ? move : []));
}

/** One player's rounds by word, in the order in which the words were met. */
export const roundsByWord = (rounds: readonly FinishedRound[]): FinishedRound[][] => [
  ...groupBy(rounds, ({ word }) => keyOf(word)).values(),
];

export function wordResults(rounds: readonly FinishedRound[]): WordResult[] {
  return roundsByWord(rounds).map((all) => ({
    word: (all[0] as FinishedRound).word,
    clue: all.findLast(({ clue }) => clue !== null)?.clue ?? null,
    isRightFirstTime: isFlawless(all[0] as FinishedRound),
    wrongAnswers: [...new Set(all.flatMap(wrongAnswersIn))],
  }));
}
