import { alphabetOf } from '../../game/letters/alphabets.js';
import { hasLetter, lettersOf, reveals } from '../../game/letters/letters.js';
import { isGuessed, missedLetters, type Reverse, reversePosition } from '../../game/reverse.js';
import {
  BLANK,
  isSolved,
  missCount,
  misses,
  type Position,
  positionOf,
  type Round,
  safeClue,
  timeLimitOf,
} from '../../game/round.js';
import { graphemes } from '../../game/text.js';
import { padded, widthOf } from '../../statechart/text.js';
import type { FigureMood } from '../art/large.js';
import type { Catalogue } from '../locales/en/index.js';
import { type Line, labelled, type Span, span } from '../spans.js';

type Words = Catalogue['round'];

/** A round as it is drawn, whoever is guessing. */
export interface RoundView {
  readonly position: Position;
  /** The word's characters. Once a round is lost they include those that were never found. */
  readonly characters: readonly (string | null)[];
  readonly missed: readonly string[];
  readonly missCount: number;
  readonly lives: number | null;
  readonly timer: number | null;
  readonly mood: FigureMood;
  /** Whether the places are numbered. */
  readonly hasRuler: boolean;
  /** The clue, once it is on show. */
  readonly clue: string | null;
  /** The lines next to the word: its clue, or the keeper's count of words. */
  readonly wordNotes: readonly Line[];
  /** A letter of the word's script. */
  readonly sample: string;
}

const moodWith = (livesLeft: number | null): FigureMood =>
  livesLeft === 0 ? 'lost' : livesLeft !== null && livesLeft <= 2 ? 'worried' : 'calm';

export function roundViewOf(round: Round, isOver: boolean, words: Words): RoundView {
  const { entry, lives, keeper, isClueShown, gaveUp } = round;
  const position = positionOf(round);
  const clue = isOver ? entry.clue : isClueShown ? safeClue(round) : null;
  return {
    position,
    characters: isOver ? graphemes(entry.word) : position.slots,
    missed: misses(round),
    missCount: missCount(round),
    lives,
    timer: isOver ? null : timeLimitOf(round),
    mood: gaveUp ? 'resigned' : isSolved(round) ? 'freed' : moodWith(position.livesLeft),
    hasRuler: false,
    clue,
    wordNotes:
      keeper && !isOver
        ? [[span(words.keeper(keeper.wordsLeft), 'dim')]]
        : clue
          ? [labelled(words.clue, clue)]
          : [],
    sample: lettersOf(entry.word)[0] ?? '',
  };
}

export function reverseViewOf(game: Reverse): RoundView {
  const position = reversePosition(game);
  const missed = missedLetters(game);
  return {
    position,
    characters: position.slots,
    missed,
    missCount: missed.length,
    lives: game.lives,
    timer: null,
    mood: isGuessed(game) ? 'freed' : moodWith(position.livesLeft),
    hasRuler: game.guess !== null,
    clue: null,
    wordNotes: [],
    sample: position.used[0] ?? game.guess?.letter ?? '',
  };
}

/** The mask. With `fillsIn`, a letter that was never found is shown, with a mark to stand under it. */
export function maskLine(
  { position: { slots }, characters, hasRuler, mood }: RoundView,
  fillsIn: boolean,
): Line {
  // Numbers from 10 up need wider places.
  const room = hasRuler ? String(slots.filter((slot) => slot !== ' ').length).length : 1;
  let place = 0;
  return slots.flatMap((slot, at): Span[] => {
    const gap = at ? [span(' ')] : [];
    const missing = fillsIn && slot === null ? characters[at] : null;
    if (missing) return [...gap, { ...span(missing, 'bad'), mark: '^' }];
    const style = slot === null || hasLetter(slot) ? (mood === 'freed' ? 'win' : 'strong') : 'plain';
    const shown = span((slot ?? BLANK).padEnd(room), style);
    return [...gap, hasRuler && slot !== ' ' ? { ...shown, mark: String(++place) } : shown];
  });
}

export function guessLines({ position: { used }, missed }: RoundView, words: Words): Line[] {
  const hasWords = missed.some((miss) => !used.includes(miss));
  return [
    labelled(words.used, used.join(' ') || words.none),
    labelled(words.missed, missed.join(hasWords ? ', ' : ' ') || words.none, missed.length ? 'bad' : 'plain'),
  ];
}

export function livesLine({ position: { livesLeft }, missCount }: RoundView, words: Words): Line {
  if (livesLeft === null) return labelled(words.misses, String(missCount));
  return labelled(words.attemptsLeft, String(livesLeft), livesLeft <= 2 ? 'bad' : 'strong');
}

/** Whether a letter of the board was a hit or a miss. Null if it has not been guessed. */
export function outcomeOf(
  letter: string,
  { position: { used, lang }, missed }: RoundView,
): 'hit' | 'miss' | null {
  const guess = used.find((one) => reveals(one, letter, lang));
  return guess === undefined ? null : missed.includes(guess) ? 'miss' : 'hit';
}

/** The alphabet, a cell to a letter: ` a ` is unused, `[a]` a hit and ` × ` a miss. */
export function boardCells(roundView: RoundView): Span[] {
  return alphabetOf(roundView.position.lang, roundView.sample).map((letter) => {
    const outcome = outcomeOf(letter, roundView);
    if (outcome === null) return span(` ${letter} `);
    return outcome === 'miss' ? span(padded(' ×', widthOf(letter) + 2), 'bad') : span(`[${letter}]`, 'win');
  });
}
