import * as v from 'valibot';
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

const textThat = (test: (text: string) => boolean): v.GenericSchema => v.pipe(v.string(), v.check(test));
const TEXTS = v.array(v.string());
const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
const LIMIT = v.nullable(v.pipe(v.number(), v.gtValue(0)));

const POOL = v.object({
  isDictionary: v.boolean(),
  category: v.nullable(v.union([v.string(), TEXTS])),
  difficulty: v.nullable(v.string()),
  length: v.nullable(v.object({ min: COUNT, max: COUNT })),
} satisfies Record<keyof Pool, v.GenericSchema>);

/** Unknown fields, hints and difficulties pass, since a later release may add them within this format. */
const STORED = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  dealt: textThat(isMoment),
  daily: v.nullable(textThat(isDay)),
  word: textThat((word) => wordProblem(word) === null),
  clue: v.nullable(v.string()),
  category: v.nullable(v.string()),
  lang: textThat(isKnownLanguage),
  rules: v.string(),
  lives: LIMIT,
  timer: LIMIT,
  moves: v.array(v.nullable(v.union([v.string(), v.tuple([v.string()])]))),
  hints: TEXTS,
  practice: v.optional(v.literal(true)),
  keeper: v.nullish(v.object({ wordsLeft: COUNT, ruledOut: TEXTS, pool: v.nullable(POOL) })),
} satisfies Record<keyof StoredRound, v.GenericSchema>);

const FINISHED = v.object({
  ...STORED.entries,
  ended: textThat(isMoment),
  outcome: v.picklist(['won', 'lost']),
  misses: COUNT,
});

export const isStoredRound = (value: unknown): value is StoredRound => v.is(STORED, value);

export const isFinishedRound = (value: unknown): value is FinishedRound => v.is(FINISHED, value);

export const isUntouched = (round: Round): boolean => round.moves.length + hintsUsed(round) === 0;
