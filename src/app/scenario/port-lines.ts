import type { Entry } from '../../game/entry.js';
import { DEFAULT_LANGUAGE } from '../../game/letters/letters.js';
import { isNothingDue } from '../../game/practice.js';
import { reasonOf } from '../../game/problem.js';
import { restoreRound, storeRound } from '../../game/record/stored.js';
import { printable } from '../../game/text.js';
import {
  type Deal,
  PORT_NAMES,
  type PortInput,
  type PortName,
  type PortOutput,
  SAVE_OUTCOMES,
} from '../../machines/ports.js';
import type { Catalogue } from '../../view/locales/en/index.js';
import { say } from '../../view/problems.js';
import { parseLanguage } from '../options.js';
import { remembered } from '../ports/remember.js';
import * as schemas from './answer-schemas.js';
import {
  entry,
  fields,
  fromOne,
  fromZero,
  json,
  type LineFormat,
  oneOf,
  orNull,
  probability,
  word,
} from './line-formats.js';
import type { PortStubs, Stub } from './port-stubs.js';

/** One call of a port. Without a `catalogue` to word it, a bank's name is not written down. */
interface Call<Name extends PortName> {
  readonly input: PortInput<Name>;
  readonly output: PortOutput<Name>;
  readonly catalogue?: Catalogue | undefined;
}

/** A scenario line that gives a port's answer. One declaration serves for both reading and recording it. */
interface PortLine<Name extends PortName> {
  read(text: string): Stub;
  /** Returns undefined if the call needs no such line. */
  write(call: Call<Name>): string | undefined;
}

function line<Name extends PortName, Value>(
  format: LineFormat<Value>,
  how: { from(call: Call<Name>): NoInfer<Value> | undefined; apply(stubs: PortStubs, value: Value): void },
): PortLine<Name> {
  return {
    read: (text) => {
      const value = format.read(text);
      return (stubs) => how.apply(stubs, value);
    },
    write: (call) => {
      const value = how.from(call);
      return value === undefined ? undefined : format.write(value);
    },
  };
}

/** Declares a line that holds the whole of the port's next answer. */
const answer = <Name extends PortName>(port: Name, format: LineFormat<PortOutput<Name>>): PortLine<Name> =>
  line(format, { from: ({ output }) => output, apply: (stubs, value) => stubs.queue(port, () => value) });

const entries = (name: string): LineFormat<readonly Entry[]> =>
  json<readonly Entry[]>(schemas.ENTRIES, `${name} ["cat (purrs)", "catfish"]`, (all) =>
    all.map(entry.write),
  );

const language = line(
  { read: parseLanguage, write: String },
  {
    from: ({ output }: Call<'load' | 'deal'>) => ('language' in output ? output.language : undefined),
    apply: (stubs, tag) => stubs.set('language', tag),
  },
);

const newWord = ({ output }: Call<'deal'>): Deal | undefined => ('entry' in output ? output : undefined);

function queueDeal(stubs: PortStubs, dealt: Pick<Deal, 'entry' | 'keeper'>): void {
  const synonyms = stubs.take('synonyms');
  stubs.queue('deal', async () => ({
    ...dealt,
    language: (await stubs.language()) ?? DEFAULT_LANGUAGE,
    total: stubs.get('total'),
    synonyms,
  }));
}

const savedDetails = json(schemas.SAVED, 'saved removed {"before": ["cat (purrs)"]}', (details) => ({
  ...details,
  before: details.before?.map(entry.write),
}));

const unlessEmpty = <Item>(items: readonly Item[] = []): Item[] | undefined =>
  items.length > 0 ? [...items] : undefined;

/** Each port's lines, by the word that begins them, in the order in which they are recorded. */
const PORT_LINES: { [Name in PortName]: Record<string, PortLine<Name>> } = {
  load: {
    language,
    bank: line(json(schemas.BANK, 'bank {"size": 3, "categories": ["Pets"], "editable": true}'), {
      from: ({ output: { name, size, categories, readOnly }, catalogue }) => {
        // A scenario's bank is in memory by default, so that name need not be recorded.
        const isNamed = catalogue && (typeof name === 'string' || name.kind !== 'memory');
        const editable = readOnly === null;
        return {
          size,
          categories: [...categories],
          editable,
          name: isNamed ? say(name, catalogue) : undefined,
        };
      },
      apply: (stubs, { size, categories, editable, name }) =>
        stubs.set('bank', {
          ...(size !== undefined && { size, categories }),
          ...(typeof name === 'string' && { name: printable(name) }),
          readOnly: editable ? null : { code: 'bank-read-only' },
        }),
    }),
  },
  recall: {
    record: line(json(schemas.PLAYER_STATUS, 'record {"streak": 3}'), {
      from: ({ output }) => output,
      apply: (stubs, playerStatus) => stubs.set('playerStatus', playerStatus),
    }),
  },
  deal: {
    total: line(fromZero, {
      from: (call) => (call.input.practice && newWord(call)?.total) || undefined,
      apply: (stubs, total) => stubs.set('total', total),
    }),
    language,
    synonyms: line(json(schemas.TEXTS, 'synonyms ["das Sofa"]'), {
      from: (call) => unlessEmpty(newWord(call)?.synonyms),
      apply: (stubs, words) => stubs.set('synonyms', words),
    }),
    deal: line(entry, {
      from: (call) => (newWord(call)?.keeper ? undefined : newWord(call)?.entry),
      apply: (stubs, dealt) => queueDeal(stubs, { entry: dealt }),
    }),
    evil: line(fields({ wordsLeft: fromOne, lives: fromOne, entry }), {
      from: (call) => {
        const deal = newWord(call);
        return deal?.keeper && { ...deal.keeper, entry: deal.entry };
      },
      apply: (stubs, { entry: dealt, ...keeper }) => queueDeal(stubs, { entry: dealt, keeper }),
    }),
    round: line(json(schemas.ROUND, 'round, and then a line of a record'), {
      from: ({ output }) => {
        if (!('round' in output) || !output.round.stamp) return undefined;
        const { gaveUp, isLate, stamp } = output.round;
        return {
          ...storeRound(output.round, stamp),
          gaveUp,
          isLate,
          standing: output.playerStatus ?? undefined,
        };
      },
      apply: (stubs, stored) =>
        stubs.queue('deal', () => ({
          round: {
            ...restoreRound(stored),
            ...(stored.gaveUp === true && { gaveUp: true }),
            ...(stored.isLate === true && { isLate: true }),
          },
          playerStatus: schemas.playerStatusOf(stored.standing) ?? stubs.get('playerStatus') ?? null,
        })),
    }),
  },
  save: {
    saved: line(fields({ outcome: oneOf('outcome', SAVE_OUTCOMES), details: orNull(savedDetails, '') }), {
      from: ({ input, output: { outcome, count, similar, before } }) => {
        const details = {
          count: input.others.length > 0 ? count : undefined,
          similar: unlessEmpty(similar),
          before: unlessEmpty(before),
        };
        return { outcome, details: JSON.stringify(details) === '{}' ? null : details };
      },
      apply: (stubs, { outcome, details }) =>
        stubs.queue('save', () => ({ ...details, outcome, similar: details?.similar ?? [] })),
    }),
  },
  list: { listed: answer('list', entries('listed')) },
  find: { found: answer('find', entries('found')) },
  open: {
    opened: answer(
      'open',
      orNull(json(schemas.AMBIGUITY, 'opened, or for an unclear list: opened [{"column": "1"}]'), ''),
    ),
  },
  advise: {
    advice: answer(
      'advise',
      fields({ letter: orNull(word, '-'), candidates: fromZero, odds: orNull(probability, '-') }),
    ),
  },
  dodge: { swap: answer('dodge', fields({ wordsLeft: fromOne, entry })) },
  review: {
    reviewed: answer(
      'review',
      json<PortOutput<'review'>>(
        schemas.REVIEW,
        'reviewed {"solver": [{"text": "e", "hits": 0}], "verdicts": []}',
      ),
    ),
  },
  remember: {
    remembered: line(
      json(schemas.REMEMBERED, 'remembered {"rules": "casual", "timer": 10}', (all) => ({
        ...all,
        rules: all.rules?.name,
      })),
      {
        from: ({ output: { settings, isNewBank } }) => {
          const { rules, timer, ui, art } = settings;
          const all = { rules, timer, ui, art, isNewBank: isNewBank || undefined };
          return JSON.stringify(all) === '{}' ? undefined : all;
        },
        apply: (stubs, { isNewBank, ...settings }) =>
          stubs.queue('remember', async (choice) => ({
            ...(await remembered(choice, settings)),
            isNewBank,
          })),
      },
    ),
  },
  tally: {
    tallied: line(json(schemas.STATS, 'tallied {"played": 1, "won": 1, "misses": [1]}'), {
      from: ({ output }) => output ?? undefined,
      apply: (stubs, stats) => stubs.queue('tally', () => stats),
    }),
  },
};

const FAILURE = fields({
  port: oneOf('port', PORT_NAMES),
  reason: orNull(json(schemas.TEXT, 'fail save "The disk is full."'), ''),
});

/** The reader of each line, by the word that begins it. */
export const STUBS: Record<string, (text: string) => Stub> = {
  ...Object.fromEntries(
    Object.values(PORT_LINES).flatMap((lines) =>
      Object.entries(lines).map(([name, { read }]) => [name, read]),
    ),
  ),
  fail: (text) => {
    const { port, reason } = FAILURE.read(text);
    return (stubs) => stubs.fail(port, reason ?? undefined);
  },
};

/** The lines that make a port answer as it did in that call. */
export function linesFor<Name extends PortName>(port: Name, call: Call<Name>): string[] {
  return Object.entries<PortLine<Name>>(PORT_LINES[port]).flatMap(([name, { write }]) => {
    const rest = write(call);
    return rest === undefined ? [] : `${name} ${rest}`.trimEnd();
  });
}

export const NOTHING_DUE = 'total 0';

/** The line that makes a port fail with this error. It gives the reason only if a `catalogue` can word it. */
export function failureLine(port: PortName, error: unknown, catalogue?: Catalogue): string {
  const reason = reasonOf(error);
  const isWorded = catalogue && (typeof reason === 'string' || reason.code !== 'told-to-fail');
  if (isNothingDue(reason)) return NOTHING_DUE;
  return `fail ${FAILURE.write({ port, reason: isWorded ? say(reason, catalogue) : null })}`.trimEnd();
}
