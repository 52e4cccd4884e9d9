import { MAX_WORD_LENGTH } from './entry.js';
import type { Problem } from './problem.js';
import type { Advice, Position } from './round.js';

/** A letter that the program asked about, and where the player said it stands, counted from 1. */
export interface Reply {
  readonly letter: string;
  readonly places: readonly number[];
}

/** A round in which the player has the word, and the program guesses. */
export interface Reverse {
  /** How many letters each word of it has. */
  readonly lengths: readonly number[];
  readonly lang: string;
  readonly lives: number | null;
  readonly replies: readonly Reply[];
  /** The guess that waits for a reply. */
  readonly guess: Advice | null;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

function numbersIn(text: string): number[] | null {
  return /^[\s,]*\d[\d\s,]*$/.test(text) ? (text.match(/\d+/g) ?? []).map(Number) : null;
}

/** Reads `5`, or `3 5` for a phrase. Null when it is neither. */
export function readLengths(text: string): number[] | null {
  const lengths = numbersIn(text);
  return lengths && !lengths.includes(0) && sum(lengths) + lengths.length - 1 <= MAX_WORD_LENGTH
    ? lengths
    : null;
}

const letterAt = ({ replies }: Reverse, place: number): string | null =>
  replies.find(({ places }) => places.includes(place))?.letter ?? null;

/** Reads the places of the letter that was guessed. `0` is none. */
export function readPlaces(text: string, game: Reverse): { places: number[] } | { problem: Problem } {
  const numbers = numbersIn(text);
  const most = sum(game.lengths);
  if (numbers === null) return { problem: { code: 'not-places' } };
  const places = numbers.join() === '0' ? [] : [...new Set(numbers)];
  for (const place of places) {
    const letter = letterAt(game, place);
    if (place < 1 || place > most) return { problem: { code: 'no-such-place', facts: { most } } };
    if (letter !== null) return { problem: { code: 'place-taken', facts: { place, letter } } };
  }
  return { places };
}

export function missedLetters({ replies }: Reverse): string[] {
  return replies.filter(({ places }) => places.length === 0).map(({ letter }) => letter);
}

/** The round as the solver is told it. */
export function reversePosition(game: Reverse): Position {
  const { lengths, lang, lives, replies } = game;
  let place = 0;
  const words = lengths.map((length) => Array.from({ length }, () => letterAt(game, ++place)));
  return {
    slots: words.flatMap((word, at) => (at ? [' ', ...word] : word)),
    used: replies.map(({ letter }) => letter),
    wrongWords: [],
    asksWhole: true,
    livesLeft: lives && lives - missedLetters(game).length,
    lang,
  };
}

export const isGuessed = (game: Reverse): boolean => !reversePosition(game).slots.includes(null);
