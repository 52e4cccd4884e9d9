import { hasLetter, lettersOf } from '../game/letters/letters.js';
import {
  type Advice,
  boardOf,
  isOver,
  type Move,
  makeMove,
  newRound,
  type Position,
  positionOf,
  type Round,
  spells,
} from '../game/round.js';
import { type GuessVerdict, guessesOf, HIGHEST_PAR, type RoundReview } from '../game/round-review.js';
import { onBoard } from './advice.js';
import { type Candidates, type Lexicon, weightOf } from './lexicon.js';
import { adviseOpen, estimateWord } from './open.js';

/** The most words that a review names for one position. */
const FEW = 3;

function adviceOn(lexicon: Lexicon, round: Round): Advice {
  const position = { ...positionOf(round), board: boardOf(round) };
  return onBoard(adviseOpen(lexicon, position), position);
}

/** The solver's own round, in which it always tries the likeliest letter. */
function playOut(lexicon: Lexicon, { entry, lang }: Round): RoundReview['solver'] {
  let round = newRound(entry, lang, HIGHEST_PAR);
  while (!isOver(round)) {
    const { letter } = adviceOn(lexicon, round);
    if (letter === null) break;
    round = makeMove(round, 'letter', letter);
  }
  return round.moves.map(({ text, hits }) => ({ text, hits }));
}

/** A guess's chance of a hit. It is null for a word or a letter of which the solver knows nothing. */
function oddsOf(
  { kind, text }: Move,
  lexicon: Lexicon,
  position: Position,
  fitting: Candidates,
): number | null {
  const { table } = fitting;
  const { letters, known, oddsOf } = estimateWord(lexicon, position, fitting);
  if (kind === 'letter') {
    const [letter = text] = table.alphabet.guessesFor[table.alphabet.codeOf(text)] ?? [];
    return letters.includes(letter) ? oddsOf(letter) : null;
  }
  const indexes = fitting.indexes.filter((index) => spells(text, table.words[index] ?? '', position.lang));
  if (indexes.length > 0) return (known * weightOf({ table, indexes })) / weightOf(fitting);
  const places = position.slots.filter((slot) => slot === null || hasLetter(slot));
  return lettersOf(text).length === places.length ? null : 0;
}

/** The known words that fit, likeliest first, if they are few and the word is probably one of them. */
function fewWords(lexicon: Lexicon, position: Position, fitting: Candidates): string[] {
  const { table, indexes } = fitting;
  if (indexes.length > FEW || estimateWord(lexicon, position, fitting).known < 0.5) return [];
  return indexes
    .toSorted((a, b) => (table.weights[b] ?? 0) - (table.weights[a] ?? 0))
    .map((index) => table.words[index] ?? '');
}

/** Reviews a round. Each verdict comes from the position before its guess, and so never from the secret. */
export function reviewRound(
  lexicon: Lexicon,
  round: Round,
  isFitToName: (word: string) => boolean,
): RoundReview {
  // The keeper's refused words are dropped, because the round does not record when they were guessed.
  const verdicts = guessesOf({ ...round, keeper: null }).map(({ move, before }): GuessVerdict => {
    const position = positionOf(before);
    const fitting = lexicon.fitting(position);
    const words = fewWords(lexicon, position, fitting).filter(isFitToName);
    return { odds: oddsOf(move, lexicon, position, fitting), best: adviceOn(lexicon, before), words };
  });
  return { solver: playOut(lexicon, round), verdicts };
}
