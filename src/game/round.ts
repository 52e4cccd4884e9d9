import { withoutArticle } from './answers.js';
import type { Pool } from './deck.js';
import type { Entry } from './entry.js';
import { alphabetOf } from './letters/alphabets.js';
import {
  hasLetter,
  lettersOf,
  lowerCase,
  partsOf,
  reveals,
  sameLetters,
  standsFor,
} from './letters/letters.js';
import { DEFAULT_RULES, type RuleSet } from './rules.js';
import { escapeForRegExp, graphemes } from './text.js';

/**
 * A guessed letter or whole word in lower case, or a timeout. `hits` is how many hidden letters it matched.
 */
export interface Move {
  readonly kind: 'letter' | 'word' | 'timeout';
  readonly text: string;
  readonly hits: number;
}

/** What identifies a round in a record. */
export interface RoundStamp {
  readonly id: string;
  /** The local time at which the round began. */
  readonly dealt: string;
  /** For a daily word, its day. */
  readonly daily: string | null;
}

/** A round, as an immutable value. The mask, the lives left and the outcome are derived from it. */
export interface Round {
  readonly entry: Entry;
  readonly lang: string;
  /** The round's total; null is unlimited. */
  readonly lives: number | null;
  readonly rules: RuleSet;
  /** The seconds for each guess; null is no limit. */
  readonly timer: number | null;
  /** Whether the timer waits for the first guess, because the last result was still on show at the deal. */
  readonly startsAtFirstGuess?: boolean;
  /** Null for a round that no record keeps. */
  readonly stamp: RoundStamp | null;
  readonly moves: readonly Move[];
  /** In practice the clue shows from the start, and is no hint. */
  readonly isPractice?: boolean;
  /** The other words of a practice that have this word's clue. */
  readonly synonyms?: readonly string[];
  /** Whether this is a daily word that was resumed too late to count for its streak. */
  readonly isLate?: boolean;
  readonly isClueShown: boolean;
  readonly isAdviceGiven: boolean;
  readonly gaveUp: boolean;
  /** Present when the evil keeper may swap `entry` for another that fits every answer so far. */
  readonly keeper: {
    readonly wordsLeft: number;
    /** Wrong words that were refused for free. They are not moves, but the keeper must never swap to them. */
    readonly ruledOut: readonly string[];
    /** Where the keeper's words come from. With no pool, it has only the word in `entry`. */
    readonly pool: Pool | null;
  } | null;
}

/** The keeper's choice of word, and how many words it still holds. */
export interface Swap {
  readonly entry: Entry;
  readonly wordsLeft: number;
}

/** All that the player knows of a round, and so all that the solver is told. */
export interface Position {
  readonly slots: readonly (string | null)[];
  readonly used: readonly string[];
  readonly wrongWords: readonly string[];
  readonly livesLeft: number | null;
  readonly lang: string;
  /** The letter board, which tells the word's script. */
  readonly board?: readonly string[];
  /** Whether advice must name a whole syllable rather than one of its letters, as a reverse round needs. */
  readonly asksWhole?: boolean;
}

export interface Advice {
  /** Null when nothing is left to guess. */
  readonly letter: string | null;
  /** How many known words fit. */
  readonly candidates: number;
  /** The share of them that have the letter, or for an open word its estimated chance. Null when unknown. */
  readonly odds: number | null;
}

export const BLANK = '_';

export function newRound(entry: Entry, lang: string, lives: number | null, rules = DEFAULT_RULES): Round {
  return {
    entry,
    lang,
    lives,
    rules,
    timer: null,
    stamp: null,
    moves: [],
    isClueShown: false,
    isAdviceGiven: false,
    gaveUp: false,
    keeper: null,
  };
}

/** A Russian stress mark is no part of the spelling. */
const unstressed = (text: string): string => text.replace(/(?<=\p{sc=Cyrillic})\u0301/gu, '');

/** Whether `text` is `word`, comparing letters alone. */
export function spells(text: string, word: string, lang: string): boolean {
  const typed = lettersOf(unstressed(text));
  const wanted = lettersOf(unstressed(word));
  if (sameLetters(typed.join(''), wanted.join(''), lang)) return true;
  // An s does for ß. A part of a syllable does not do for the whole, as that makes another word.
  const doesFor = (letter: string, other = ''): boolean =>
    (/\p{sc=Latin}/u.test(other) ? standsFor : sameLetters)(letter, other, lang);
  return typed.length === wanted.length && typed.every((letter, at) => doesFor(letter, wanted[at]));
}

export function isRepeat(round: Round, kind: Move['kind'], text: string): boolean {
  const same = kind === 'letter' ? sameLetters : spells;
  return round.moves.some((move) => move.kind === kind && same(text, move.text, round.lang));
}

export function makeMove(round: Round, kind: Move['kind'], text: string): Round {
  const hits =
    kind === 'letter' ? placesOf(round, text).length : Number(spells(text, round.entry.word, round.lang));
  return { ...round, moves: [...round.moves, { kind, text, hits }] };
}

export function loseTime(round: Round): Round {
  return { ...round, moves: [...round.moves, { kind: 'timeout', text: '', hits: 0 }] };
}

function isHidden({ moves, lang }: Round, character: string): boolean {
  const uncovers = (move: Move): boolean =>
    move.hits > 0 && (move.kind === 'word' || reveals(move.text, character, lang));
  return hasLetter(character) && !moves.some(uncovers);
}

/** The word's characters, with null for each letter still hidden. */
function slotsOf(round: Round): (string | null)[] {
  return graphemes(round.entry.word).map((character) => (isHidden(round, character) ? null : character));
}

export function spaced(slots: Position['slots']): string {
  return slots.map((slot) => slot ?? BLANK).join(' ');
}

export function maskOf(round: Round): string {
  return spaced(slotsOf(round));
}

/** The wrong letters and words. */
export function misses(round: Round): string[] {
  return round.moves.filter(({ hits, kind }) => hits === 0 && kind !== 'timeout').map((move) => move.text);
}

export function missCount(round: Round): number {
  return round.moves.filter((move) => move.hits === 0).length;
}

export function livesLeft(round: Round): number | null {
  return round.lives === null ? null : round.lives - missCount(round);
}

export function isSolved(round: Round): boolean {
  return !slotsOf(round).includes(null);
}

export function isOutOfLives(round: Round): boolean {
  return livesLeft(round) === 0;
}

export function isOver(round: Round): boolean {
  return round.gaveUp || isSolved(round) || isOutOfLives(round);
}

export function positionOf(round: Round): Position {
  const guessed = (kind: Move['kind']): string[] =>
    round.moves.filter((move) => move.kind === kind).map(({ text }) => text);
  return {
    slots: slotsOf(round),
    used: guessed('letter'),
    wrongWords: [...guessed('word'), ...(round.keeper?.ruledOut ?? [])],
    livesLeft: livesLeft(round),
    lang: round.lang,
  };
}

/** Whether a guess that has been made would have uncovered the character. */
export function isTried({ used, lang }: Position, character: string): boolean {
  return used.some((guess) => reveals(guess, character, lang));
}

/** The places, counted from 1 among the word's letters, that a guess uncovers. */
export function placesOf({ entry, lang }: Round, guess: string): number[] {
  return lettersOf(entry.word).flatMap((letter, at) => (reveals(guess, letter, lang) ? at + 1 : []));
}

export function boardOf({ entry, lang }: Round): string[] {
  return alphabetOf(lang, lettersOf(entry.word)[0] ?? '');
}

/** What the next `?` gives. */
export function nextHint(round: Round): 'clue' | 'advice' | 'letter' | null {
  if (!round.isClueShown && safeClue(round) !== null) return 'clue';
  if (round.isAdviceGiven) return null;
  return round.isPractice ? 'letter' : 'advice';
}

/** A guess that would uncover the first hidden place. */
export function hiddenLetter(round: Round): string | null {
  const [letter] = partsOf(graphemes(round.entry.word).find((character) => isHidden(round, character)) ?? '');
  return letter === undefined ? null : lowerCase(letter, round.lang);
}

export function hintsUsed(round: Round): number {
  return Number(round.isClueShown && !round.isPractice) + Number(round.isAdviceGiven);
}

/** The seconds allowed for the next guess, or null if no timer runs. */
export const timeLimitOf = ({ timer, moves, startsAtFirstGuess }: Round): number | null =>
  startsAtFirstGuess && moves.length === 0 ? null : timer;

/** A round's score: its misses and hints. As in golf, fewer is better. */
export const strokesOf = (round: Round): number => missCount(round) + hintsUsed(round);

/**
 * The clue, less any mention of the word itself, which some lists have. A clue that is nothing but the word is a
 * translation, as of "Hotel". A practice shows that, and any other round has no clue.
 */
export function safeClue({ entry: { word, clue }, isPractice }: Round): string | null {
  const masked = clue?.replace(
    new RegExp(`(?<!\\p{L})${escapeForRegExp(word)}(?=s?(?!\\p{L}))`, 'giu'),
    '...',
  );
  if (masked === undefined || withoutArticle(masked) !== '...') return masked ?? null;
  return isPractice ? clue : null;
}
