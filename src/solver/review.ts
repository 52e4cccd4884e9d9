import { guessesOf, type Review, type Verdict } from '../game/review.js';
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
import { DEFAULT_RULES, MAX_LIVES } from '../game/rules.js';
import { advise, onBoard } from './advice.js';
import type { Lexicon } from './lexicon.js';
import { adviseOpen, beliefAbout } from './open.js';

/** An estimate never makes a promise. */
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
function playOut({ entry, lang }: Round, adviceOn: (round: Round) => Advice): Review['solver'] {
  let round = newRound(entry, lang, DEFAULT_RULES.lives);
  while (!isSolved(round) && missCount(round) < MAX_LIVES) {
    const { letter } = adviceOn({ ...round, lives: Math.max(round.lives ?? 0, missCount(round) + 1) });
    if (letter === null) break;
    round = makeMove(round, 'letter', letter);
  }
  return round.moves.map(({ text, hits }) => ({ text, hits }));
}

/** Goes through a round. For a word that the lexicon lacks, the words that fit would mislead, so the open solver plays. */
export function reviewOf(lexicon: Lexicon, round: Round): Review {
  const solved = positionOf(makeMove(newRound(round.entry, round.lang, null), 'word', round.entry.word));
  const isKnown = wordsThatFit(lexicon, { ...solved, wrongWords: [] }).length > 0;
  const adviceOn = (now: Round): Advice => {
    const position = { ...positionOf(now), board: boardOf(now) };
    const advice = onBoard((isKnown ? advise : adviseOpen)(lexicon, position), position);
    return isKnown ? advice : { ...advice, odds: advice.odds && Math.min(SUREST, advice.odds) };
  };
  const oddsOf = (move: Move, before: Round): Verdict['odds'] => {
    if (isKnown) return shareOfHits(lexicon, move, before);
    const { letters, oddsOf } = beliefAbout(lexicon, positionOf(before));
    return letters.includes(move.text) ? Math.min(SUREST, oddsOf(move.text)) : null;
  };
  // The words that a keeper refused came at times that the round does not tell.
  const guesses = guessesOf({ ...round, keeper: null });
  return {
    solver: playOut(round, adviceOn),
    verdicts: guesses.map(({ move, before }) => ({ odds: oddsOf(move, before), best: adviceOn(before) })),
  };
}
