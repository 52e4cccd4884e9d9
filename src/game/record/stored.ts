import type { Pool } from '../deck.js';
import { type Entry, makeEntry, wordProblem } from '../entry.js';
import { isKnownLanguage } from '../letters/letters.js';
import { hintsUsed, loseTime, makeMove, missCount, newRound, type Round, type Stamp } from '../round.js';
import { RULE_SETS } from '../rules.js';
import { isDay, isMoment } from './days.js';

/** A round as a record holds it: its deal and its moves. */
export interface StoredRound extends Stamp, Omit<Entry, 'categories'> {
  readonly lang: string;
  readonly rules: string;
  readonly lives: number | null;
  readonly timer: number | null;
  /** A letter, a whole word in a list of its own, or null for time that ran out. */
  readonly moves: readonly (string | readonly [string] | null)[];
  readonly hints: readonly ('clue' | 'advice')[];
  readonly practice?: true;
  readonly keeper?: Round['keeper'];
}

export interface FinishedRound extends StoredRound {
  readonly ended: string;
  readonly outcome: 'won' | 'lost';
  /** Kept rather than worked out, so that a change to the rules of letters cannot change the past. */
  readonly misses: number;
}

export function storeRound(round: Round, stamp: Stamp): StoredRound {
  const { entry, lang, rules, lives, timer, isClueShown, isAdviceGiven, isPractice, keeper } = round;
  const moves = round.moves.map(({ kind, text }) =>
    kind === 'timeout' ? null : kind === 'word' ? ([text] as const) : text,
  );
  const hints = [
    ...(isClueShown && !isPractice ? (['clue'] as const) : []),
    ...(isAdviceGiven ? (['advice'] as const) : []),
  ];
  return {
    ...stamp,
    word: entry.word,
    clue: entry.clue,
    category: entry.category,
    lang,
    rules: rules.name,
    lives,
    timer,
    moves,
    hints,
    ...(isPractice && { practice: true }),
    ...(keeper && { keeper }),
  };
}

export function finishRound(
  round: Round,
  stamp: Stamp,
  outcome: 'won' | 'lost',
  ended: string,
): FinishedRound {
  return { ...storeRound({ ...round, keeper: null }, stamp), ended, outcome, misses: missCount(round) };
}

export function restoreRound(stored: StoredRound | FinishedRound): Round {
  const { id, dealt, daily, word, clue, category, lang, lives, timer, moves, hints, keeper = null } = stored;
  const rules = RULE_SETS.find(({ name }) => name === stored.rules);
  const played = moves.reduce(
    (round, move) =>
      move === null
        ? loseTime(round)
        : typeof move === 'string'
          ? makeMove(round, 'letter', move)
          : makeMove(round, 'word', move[0]),
    newRound(makeEntry(word, clue, category), lang, lives, rules),
  );
  return {
    ...played,
    timer,
    keeper,
    stamp: { id, dealt, daily },
    ...(stored.practice && { isPractice: true }),
    isClueShown: hints.includes('clue') || stored.practice === true,
    isAdviceGiven: hints.includes('advice'),
    gaveUp: 'outcome' in stored && stored.outcome === 'lost' && stored.misses !== lives,
  };
}

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === 'string';
const textThat =
  (test: (value: string) => boolean): Check =>
  (value) =>
    typeof value === 'string' && test(value);
const count: Check = (value) => Number.isInteger(value) && Number(value) >= 0;
const above0: Check = (value) => typeof value === 'number' && value > 0;
const orNull =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const having = (checks: Record<string, Check>): Check => {
  const pairs = Object.entries(checks);
  return (value) => pairs.every(([key, check]) => check(Reflect.get(Object(value), key)));
};

const POOL: Record<keyof Pool, Check> = {
  isDictionary: (value) => typeof value === 'boolean',
  category: orNull((value) => text(value) || listOf(text)(value)),
  difficulty: orNull(text),
  length: orNull(having({ min: count, max: count })),
};
const isKeeper = orNull(having({ wordsLeft: count, ruledOut: listOf(text), pool: orNull(having(POOL)) }));

const STORED: Record<keyof StoredRound, Check> = {
  id: textThat((id) => /^[\w-]{1,40}$/.test(id)),
  dealt: textThat(isMoment),
  daily: orNull(textThat(isDay)),
  word: textThat((word) => wordProblem(word) === null),
  clue: orNull(text),
  category: orNull(text),
  lang: textThat(isKnownLanguage),
  rules: text,
  lives: orNull(above0),
  timer: orNull(above0),
  moves: listOf(orNull((move) => text(move) || (Array.isArray(move) && text(move[0])))),
  hints: listOf(text),
  practice: (value) => value === undefined || value === true,
  keeper: (value) => value === undefined || isKeeper(value),
};

export const isStoredRound = having(STORED) as (value: unknown) => value is StoredRound;

export const isFinishedRound = having({
  ...STORED,
  ended: textThat(isMoment),
  outcome: (value) => value === 'won' || value === 'lost',
  misses: count,
}) as (value: unknown) => value is FinishedRound;

export const isUntouched = (round: Round): boolean => round.moves.length + hintsUsed(round) === 0;
