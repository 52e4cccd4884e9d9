import * as v from 'valibot';
import { isStoredRound } from '../../game/record/shape.js';
import type { StoredRound } from '../../game/record/stored.js';
import { type Stats, statsOf } from '../../game/record/tally.js';
import { printable } from '../../game/text.js';
import type { Ambiguity, PlayerStatus } from '../../machines/ports.js';
import { PREFERENCES } from '../preferences.js';
import { NOW } from '../search/fixture-data.js';
import { entry } from './line-formats.js';

// The JSON that a scenario may give as a port's answer, and the defaults of what it leaves out.

export const TEXT = v.pipe(v.string(), v.transform(printable));

export const TEXTS = v.array(v.pipe(v.unknown(), v.transform(String), TEXT));

export const ENTRIES = v.array(v.pipe(v.unknown(), v.transform(String), v.transform(entry.read)));

/** Only a line that makes the bank read-only may leave out its size. */
export const BANK = v.pipe(
  v.object({
    size: v.optional(v.pipe(v.number(), v.integer())),
    categories: v.optional(TEXTS, []),
    editable: v.optional(v.unknown(), true),
    name: v.optional(v.unknown()),
  }),
  v.check(({ size, editable }) => size !== undefined || editable === false),
);

export const playerStatusOf = (given: unknown): PlayerStatus | null =>
  given ? { streak: 0, dailyStreak: 0, isDailyDone: false, waiting: null, ...Object(given) } : null;

export const PLAYER_STATUS = v.pipe(v.unknown(), v.transform(playerStatusOf));

/** A round as a record stores it, with the fields of a round in play that a record leaves out. */
export const ROUND = v.custom<StoredRound & { gaveUp?: unknown; isLate?: unknown; standing?: unknown }>(
  isStoredRound,
);

export const SAVED = v.object({
  count: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  similar: v.optional(TEXTS),
  before: v.optional(ENTRIES),
});

const WAY = v.pipe(v.unknown(), v.transform(Object));

/** A scenario may give just the ways, with no samples. No ways means that the list is not ambiguous. */
export const AMBIGUITY = v.pipe(
  v.union([
    v.pipe(
      v.array(WAY),
      v.transform((ways) => ({ lines: [], ways: ways.map((way) => ({ way, sample: '' })) })),
    ),
    v.object({ lines: TEXTS, ways: v.array(v.object({ way: WAY, sample: TEXT })) }),
  ]),
  v.transform((ambiguity): Ambiguity | null => (ambiguity.ways.length > 0 ? ambiguity : null)),
);

const ODDS = v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(1)));

export const REVIEW = v.object({
  solver: v.array(v.object({ text: v.string(), hits: v.number() })),
  verdicts: v.array(
    v.object({
      odds: ODDS,
      best: v.object({ letter: v.nullable(v.string()), candidates: v.number(), odds: ODDS }),
      words: v.optional(TEXTS, []),
    }),
  ),
});

export const REMEMBERED = v.object({
  ...PREFERENCES.entries,
  // Scenarios recorded by an earlier release have this field in place of `isNewBank`.
  category: v.optional(v.null()),
  isNewBank: v.optional(v.boolean()),
});

export const STATS = v.pipe(
  v.looseObject({ played: v.number() }),
  v.transform((given): Stats => ({ ...statsOf([], NOW), ...given })),
);
