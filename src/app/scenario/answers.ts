import * as v from 'valibot';
import type { Entry } from '../../game/entry.js';
import { DEFAULT_LANGUAGE } from '../../game/letters/letters.js';
import { parseEntry } from '../../game/notation.js';
import { isStoredRound } from '../../game/record/shape.js';
import { restoreRound } from '../../game/record/stored.js';
import { statsOf } from '../../game/record/tally.js';
import { excerpt, printable } from '../../game/text.js';
import { type Deal, PORT_NAMES, SAVE_OUTCOMES, type Standing } from '../../machines/ports.js';
import { parseJson } from '../../statechart/scenario/json.js';
import { firstWord, known } from '../../statechart/scenario/syntax.js';
import { say } from '../../view/problems.js';
import { parseLanguage } from '../options.js';
import { remembered } from '../ports/remember.js';
import { PREFERENCES } from '../preferences.js';
import type { Cue } from './script.js';
import { NOW } from './surroundings.js';

function entryIn(text: string): Entry {
  const read = parseEntry(text);
  if ('problem' in read) throw new Error(`That cannot be an entry: ${say(read.problem)}.`);
  return read.entry;
}

function countIn(text: string): { count: number; rest: string } {
  const [word, rest] = firstWord(text);
  if (!/^[1-9]\d*$/.test(word))
    throw new Error(`A number from 1 up should stand where "${excerpt(word)}" does.`);
  return { count: Number(word), rest };
}

function dealCue(entry: Entry, keeper?: Deal['keeper']): Cue {
  return (script) =>
    script.queue('deal', async () => ({
      entry,
      language: (await script.language()) ?? DEFAULT_LANGUAGE,
      keeper,
      total: script.get('total'),
    }));
}

function jsonIn<Value>(text: string, shape: v.GenericSchema<unknown, Value>, example: string): Value {
  const read = v.safeParse(shape, parseJson(text));
  if (!read.success) throw new Error(`Write it as: ${example}`);
  return read.output;
}

const TEXTS = v.array(v.pipe(v.unknown(), v.transform(String)));

/** Only a line that makes the bank read-only may leave out its size. */
const BANK = v.pipe(
  v.object({
    size: v.optional(v.pipe(v.number(), v.integer())),
    categories: v.optional(TEXTS, []),
    editable: v.optional(v.unknown(), true),
    name: v.optional(v.unknown()),
  }),
  v.check(({ size, editable }) => size !== undefined || editable === false),
);

const SAVED = v.object({
  count: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  similar: v.optional(TEXTS, []),
  before: v.optional(TEXTS),
});

const DOUBT = v.object({
  lines: TEXTS,
  ways: v.array(v.object({ way: v.unknown(), sample: v.string() })),
});

const ODDS = v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(1)));

const REVIEW = v.object({
  solver: v.array(v.object({ text: v.string(), hits: v.number() })),
  verdicts: v.array(
    v.object({
      odds: ODDS,
      best: v.object({ letter: v.nullable(v.string()), candidates: v.number(), odds: ODDS }),
    }),
  ),
});

const REMEMBERED = v.object({ ...PREFERENCES.entries, category: v.optional(v.null()) });

const standingOf = (given: unknown): Standing | null =>
  given ? { streak: 0, dailyStreak: 0, isDailyDone: false, waiting: null, ...Object(given) } : null;

const entriesFor =
  (port: 'list' | 'find', name: string) =>
  (text: string): Cue => {
    const entries = jsonIn(text, TEXTS, `${name} ["cat (purrs)", "catfish"]`).map(entryIn);
    return (script) => script.queue(port, () => entries);
  };

export const NONE = '-';

/** Each line that speaks for a port. `port-lines.ts` writes what these read. */
export const CUES: Record<string, (text: string) => Cue> = {
  fail: (text) => {
    const [, name = text, quoted] = /^(\S+)\s+(".*)$/.exec(text) ?? [];
    const port = known('port', name, PORT_NAMES);
    const reason = quoted && printable(jsonIn(quoted, v.string(), 'fail save "The disk is full."'));
    return (script) => script.fail(port, reason);
  },
  language: (text) => {
    const language = parseLanguage(text);
    return (script) => script.set('language', language);
  },
  total: (text) => {
    const total = text === '0' ? 0 : countIn(text).count;
    return (script) => script.set('total', total);
  },
  deal: (text) => dealCue(entryIn(text)),
  round: (text) => {
    const stored = parseJson(text);
    if (!isStoredRound(stored)) throw new Error('Give a round as a line of a record has it.');
    // Whether it was given up shows only in a finished round's line.
    const round = {
      ...restoreRound(stored),
      ...('gaveUp' in stored && stored.gaveUp === true && { gaveUp: true }),
      ...('isLate' in stored && stored.isLate === true && { isLate: true }),
    };
    const own = 'standing' in stored && standingOf(stored.standing);
    return (script) =>
      script.queue('deal', () => ({ round, standing: own || script.get('standing') || null }));
  },
  record: (text) => {
    const standing = standingOf(parseJson(text));
    return (script) => script.set('standing', standing);
  },
  evil: (text) => {
    const { count: wordsLeft, rest } = countIn(text);
    const { count: lives, rest: entry } = countIn(rest);
    return dealCue(entryIn(entry), { wordsLeft, lives });
  },
  swap: (text) => {
    const { count: wordsLeft, rest } = countIn(text);
    const entry = entryIn(rest);
    return (script) => script.queue('dodge', () => ({ entry, wordsLeft }));
  },
  advice: (text) => {
    const [, letter, candidates, odds] = /^(\S+)\s+(\d+)\s+(-|[01](?:\.\d+)?(?:e-\d+)?)$/.exec(text) ?? [];
    if (letter === undefined) throw new Error('Write it as: advice LETTER WORDS ODDS, as in advice e 12 0.5');
    const advice = {
      letter: letter === NONE ? null : letter,
      candidates: Number(candidates),
      odds: odds === NONE ? null : Number(odds),
    };
    return (script) => script.queue('advise', () => advice);
  },
  saved: (text) => {
    const [, name = text, details = '{}'] = /^(\S+)\s+(\{.*)$/.exec(text) ?? [];
    const outcome = known('outcome', name, SAVE_OUTCOMES);
    const { count, similar, before } = jsonIn(details, SAVED, 'saved removed {"before": ["cat (purrs)"]}');
    const saved = { outcome, count, similar: similar.map(printable), before: before?.map(entryIn) };
    return (script) => script.queue('save', () => saved);
  },
  reviewed: (text) => {
    const review = jsonIn(text, REVIEW, 'reviewed {"solver": [{"text": "e", "hits": 0}], "verdicts": []}');
    return (script) => script.queue('review', () => review);
  },
  remembered: (text) => {
    const { rules, ...rest } = jsonIn(text, REMEMBERED, 'remembered {"rules": "casual", "timer": 10}');
    const settings = { ...rest, ...(rules && { rules }) };
    return (script) => script.queue('remember', (choice) => remembered(choice, settings));
  },
  tallied: (text) => {
    const given = jsonIn(
      text,
      v.looseObject({ played: v.number() }),
      'tallied {"played": 1, "won": 1, "misses": [1]}',
    );
    return (script) => script.queue('tally', () => ({ ...statsOf([], NOW), ...given }));
  },
  listed: entriesFor('list', 'listed'),
  found: entriesFor('find', 'found'),
  opened: (text) => {
    const example = 'opened, or for an unclear list: opened [{"column": "1"}]';
    const given = jsonIn(text || '[]', v.union([v.array(v.unknown()), DOUBT]), example);
    const { lines, ways } = Array.isArray(given)
      ? { lines: [], ways: given.map((way) => ({ way, sample: '' })) }
      : given;
    const doubt = {
      lines: lines.map(printable),
      ways: ways.map(({ way, sample }) => ({ way: Object(way), sample: printable(sample) })),
    };
    return (script) => script.queue('open', () => (ways.length > 0 ? doubt : null));
  },
  bank: (text) => {
    const example = 'bank {"size": 3, "categories": ["Pets"], "editable": true}';
    const { size, categories, editable, name } = jsonIn(text, BANK, example);
    const bank = {
      ...(size !== undefined && { size, categories }),
      ...(typeof name === 'string' && { name: printable(name) }),
      readOnly: editable ? null : ({ code: 'bank-read-only' } as const),
    };
    return (script) => script.set('bank', bank);
  },
};
