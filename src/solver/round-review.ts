import {
  type Advice,
  boardOf,
  isSolved,
  type Move,
  makeMove,
  missCount,
  newRound,
  type Position,
  placesOf,
  positionOf,
  type Round,
  spells,
} from '../game/round.js';
import { type GuessVerdict, guessesOf, type RoundReview } from '../game/round-review.js';
import { DEFAULT_RULES, MAX_LIVES } from '../game/rules.js';
import { advise, onBoard } from './advice.js';
import type { Lexicon } from './lexicon.js';
import { adviseOpen, estimateWord } from './open.js';

/** The cap on estimated odds, so that an estimate never shows as certain. */
const SUREST = 0.99;

function wordsThatFit(lexicon: Lexicon, position: Position): string[] {
  const { table, indexes } = lexicon.fitting(position);
  return indexes.map((index) => table.words[index] ?? '');
}

/** The share of the known words that fit, and for which the guess would be a hit. */
function shareOfHits(lexicon: Lexicon, { kind, text }: Move, before: Round): number {
  const words = wordsThatFit(lexicon, positionOf(before));
  const isHit = (word: string): boolean =>
    kind === 'word'
      ? spells(text, word, before.lang)
      : placesOf({ ...before, entry: { ...before.entry, word } }, text).length > 0;
  return words.filter(isHit).length / words.length;
}

/** The solver's own round. It plays on past its lives, as carefully as on its last. */
function playOut({ entry, lang }: Round, adviceOn: (round: Round) => Advice): RoundReview['solver'] {
  let round = newRound(entry, lang, DEFAULT_RULES.lives);
  while (!isSolved(round) && missCount(round) < MAX_LIVES) {
    const { letter } = adviceOn({ ...round, lives: Math.max(round.lives ?? 0, missCount(round) + 1) });
    if (letter === null) break;
    round = makeMove(round, 'letter', letter);
  }
  return round.moves.map(({ text, hits }) => ({ text, hits }));
}

/**
 * Reviews a round. If the lexicon lacks the word, the words that fit would mislead, so the open solver plays.
 */
export function reviewRound(lexicon: Lexicon, round: Round): RoundReview {
  const solved = positionOf(makeMove(newRound(round.entry, round.lang, null), 'word', round.entry.word));
  const isKnown = wordsThatFit(lexicon, { ...solved, wrongWords: [] }).length > 0;
  const adviceOn = (now: Round): Advice => {
    const position = { ...positionOf(now), board: boardOf(now) };
    const advice = onBoard((isKnown ? advise : adviseOpen)(lexicon, position), position);
    return isKnown ? advice : { ...advice, odds: advice.odds && Math.min(SUREST, advice.odds) };
  };
  const oddsOf = (move: Move, before: Round): GuessVerdict['odds'] => {
    if (isKnown) return shareOfHits(lexicon, move, before);
    const { letters, oddsOf } = estimateWord(lexicon, positionOf(before));
    return letters.includes(move.text) ? Math.min(SUREST, oddsOf(move.text)) : null;
  };
  // The keeper's refused words are dropped, because the round does not record when they were guessed.
  const guesses = guessesOf({ ...round, keeper: null });
  return {
    solver: playOut(round, adviceOn),
    verdicts: guesses.map(({ move, before }) => ({ odds: oddsOf(move, before), best: adviceOn(before) })),
  };
}
