import { shareScript } from '../game/letters/scripts.js';
import { type Advice, isTried, type Position } from '../game/round.js';
import { graphemes } from '../game/text.js';
import { Board, hiddenSlots } from './board.js';
import type { Lexicon } from './lexicon.js';
import { inScriptOf, scriptSamples } from './script.js';
import { bestLetter } from './search.js';

const LATIN = 'esiarntolcdugpmhbyfvkwzxqj';

/** Each script's letters, commonest first: the last resort, when the known words have none left to offer. */
const BY_FREQUENCY = [LATIN, 'оеаинтсрвлкмдпуяыьгзбчйхжшюцщэф', 'αοιετσνηυρπκμλωδγχθφβξζψ'];

const commonLettersLike = (sample: string | undefined): string | undefined =>
  BY_FREQUENCY.find((letters) => sample && shareScript(letters, sample));

const SAMPLE_WORDS = 5000;

const rankings = new WeakMap<Lexicon, string[]>();

/** The letters by how many words have them, over an even sample. */
function rankingOf(lexicon: Lexicon): string[] {
  const { words, alphabet } = lexicon;
  const counts = new Map<string, number>();
  for (let at = 0; at < words.length; at += Math.ceil(words.length / SAMPLE_WORDS)) {
    const guesses = graphemes(words[at] ?? '').flatMap(
      (character) => alphabet.guessesFor[alphabet.codeOf(character)] ?? [],
    );
    for (const guess of new Set(guesses)) counts.set(guess, (counts.get(guess) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a).map(([guess]) => guess);
}

export function commonestUntried(lexicon: Lexicon, position: Position): string | null {
  const ranking = rankings.get(lexicon) ?? rankingOf(lexicon);
  rankings.set(lexicon, ranking);
  const common = commonLettersLike(scriptSamples(position)[0]);
  const letters = common ? [...inScriptOf(position, ranking), ...common] : [...ranking, ...LATIN];
  return letters.find((letter) => !isTried(position, letter)) ?? null;
}

/**
 * Keeps advice that is in the word's script. Advice in another script is replaced by a common letter of the
 * board.
 */
export function onBoard(advice: Advice, position: Position): Advice {
  const { board } = position;
  const [first] = board ?? [];
  // With no board, all that is known of the script is that it is not Latin.
  if (!board || !advice.letter || shareScript(advice.letter, first ?? 'a') === (first !== undefined))
    return advice;
  const letter = [...(commonLettersLike(first) ?? ''), ...board].find((one) => !isTried(position, one));
  return { letter: letter ?? null, candidates: 0, odds: null };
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
