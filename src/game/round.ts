import type { Entry } from './entry.js';
import { hasLetter, lettersOf, reveals, sameLetters } from './letters.js';
import { escapeForRegExp, graphemes } from './text.js';

/** One letter or one whole word, in lower case, and how many hidden letters it matched. */
export interface Move {
  readonly kind: 'letter' | 'word';
  readonly text: string;
  readonly hits: number;
}

/** A round, as an immutable value. The mask, the lives left and the outcome are derived from it. */
export interface Round {
  readonly entry: Entry;
  readonly lang: string;
  /** The round's total; null is unlimited. */
  readonly lives: number | null;
  readonly moves: readonly Move[];
  readonly isClueShown: boolean;
  readonly gaveUp: boolean;
}

export const BLANK = '_';

export function newRound(entry: Entry, lang: string, lives: number | null): Round {
  return { entry, lang, lives, moves: [], isClueShown: false, gaveUp: false };
}

/** Whether `text` is `word`, comparing letters alone. */
export function spells(text: string, word: string, lang: string): boolean {
  const [typed, wanted] = [lettersOf(text), lettersOf(word)];
  if (sameLetters(typed.join(''), wanted.join(''), lang)) return true;
  return (
    typed.length === wanted.length && typed.every((letter, at) => reveals(letter, wanted[at] ?? '', lang))
  );
}

export function isRepeat(round: Round, kind: Move['kind'], text: string): boolean {
  const same = kind === 'letter' ? sameLetters : spells;
  return round.moves.some((move) => move.kind === kind && same(text, move.text, round.lang));
}

export function makeMove(round: Round, kind: Move['kind'], text: string): Round {
  const { entry, lang } = round;
  const hits =
    kind === 'letter'
      ? lettersOf(entry.word).filter((letter) => reveals(text, letter, lang)).length
      : Number(spells(text, entry.word, lang));
  return { ...round, moves: [...round.moves, { kind, text, hits }] };
}

function isHidden({ moves, lang }: Round, character: string): boolean {
  const uncovers = (move: Move): boolean =>
    move.hits > 0 && (move.kind === 'word' || reveals(move.text, character, lang));
  return hasLetter(character) && !moves.some(uncovers);
}

/** The word's characters, with null for each letter still hidden. */
export function slotsOf(round: Round): (string | null)[] {
  return graphemes(round.entry.word).map((character) => (isHidden(round, character) ? null : character));
}

export function maskOf(round: Round): string {
  return slotsOf(round)
    .map((slot) => slot ?? BLANK)
    .join(' ');
}

export function usedLetters(round: Round): string[] {
  return round.moves.filter((move) => move.kind === 'letter').map((move) => move.text);
}

export function misses(round: Round): string[] {
  return round.moves.filter((move) => move.hits === 0).map((move) => move.text);
}

export function livesLeft(round: Round): number | null {
  return round.lives === null ? null : round.lives - misses(round).length;
}

export function isSolved(round: Round): boolean {
  return !graphemes(round.entry.word).some((character) => isHidden(round, character));
}

export function isOutOfLives(round: Round): boolean {
  return livesLeft(round) === 0;
}

/** The clue, less any mention of the word itself, which some lists have. */
export function safeClue({ entry }: Round): string | null {
  const word = escapeForRegExp(entry.word);
  return entry.clue?.replace(new RegExp(`(?<!\\p{L})${word}(?=s?(?!\\p{L}))`, 'giu'), '...') ?? null;
}
