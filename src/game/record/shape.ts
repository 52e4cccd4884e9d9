import * as v from 'valibot';
import type { Pool } from '../deck.js';
import { wordProblem } from '../entry.js';
import { isKnownLanguage } from '../letters/letters.js';
import { isDay, isMoment } from './days.js';
import type { FinishedRound, StoredRound } from './stored.js';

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
  synonyms: v.optional(TEXTS),
  keeper: v.nullish(v.object({ wordsLeft: COUNT, ruledOut: TEXTS, pool: v.nullable(POOL) })),
} satisfies Record<keyof StoredRound, v.GenericSchema>);

const FINISHED = v.object({
  ...STORED.entries,
  ended: textThat(isMoment),
  outcome: v.picklist(['won', 'lost']),
  misses: COUNT,
  par: v.optional(COUNT),
});

/** Drops a par that is not valid, so that the rest of the round still counts. */
export function withoutBadPar(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('par' in value)) return value;
  const { par, ...rest } = value;
  return v.is(COUNT, par) ? value : rest;
}

export const isStoredRound = (value: unknown): value is StoredRound => v.is(STORED, value);

export const isFinishedRound = (value: unknown): value is FinishedRound => v.is(FINISHED, value);
