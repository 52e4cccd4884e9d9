import { reveals } from '../game/letters.js';
import type { Advice, Position } from '../game/round.js';
import { graphemes } from '../game/text.js';
import { Board, hiddenSlots } from './board.js';
import type { Lexicon } from './lexicon.js';
import { bestLetter } from './search.js';

/** The last resort, when every letter of the known words has been tried. */
const ENGLISH_BY_FREQUENCY = 'esiarntolcdugpmhbyfvkwzxqj';
const SAMPLE_WORDS = 5000;

const rankings = new WeakMap<Lexicon, string[]>();

/** The letters by how many words have them, over an even sample. */
function rankingOf(lexicon: Lexicon): string[] {
  const { words, alphabet } = lexicon;
  const counts = new Map<string | null | undefined, number>();
  for (let at = 0; at < words.length; at += Math.ceil(words.length / SAMPLE_WORDS)) {
    const guesses = graphemes(words[at] ?? '').map(
      (character) => alphabet.guessFor[alphabet.codeOf(character)],
    );
    for (const guess of new Set(guesses)) counts.set(guess, (counts.get(guess) ?? 0) + 1);
  }
  return [
    ...[...counts].sort(([, a], [, b]) => b - a).flatMap(([guess]) => guess ?? []),
    ...ENGLISH_BY_FREQUENCY,
  ];
}

function commonestUntried(lexicon: Lexicon, { used, lang }: Position): string | null {
  const ranking = rankings.get(lexicon) ?? rankingOf(lexicon);
  rankings.set(lexicon, ranking);
  return ranking.find((letter) => !used.some((guess) => reveals(guess, letter, lang))) ?? null;
}

/** The best next letter. It sees only what the player sees. */
export function advise(lexicon: Lexicon, position: Position): Advice {
  const fitting = lexicon.fitting(position);
  const candidates = fitting.indexes.length;
  const hidden = hiddenSlots(position.slots);
  if (hidden.length === 0) return { letter: null, candidates, odds: null };
  if (candidates === 0) return { letter: commonestUntried(lexicon, position), candidates, odds: null };

  const board = new Board(fitting, hidden);
  // A letter that every word has costs nothing, so it needs no search.
  const sure = board.letters.findIndex((_, letter) => board.hits(board.all, letter) === candidates);
  const letter = sure >= 0 ? sure : (bestLetter(board, position.livesLeft ?? candidates) ?? 0);
  return {
    letter: board.letters[letter] ?? null,
    candidates,
    odds: board.hits(board.all, letter) / candidates,
  };
}
