import type { Entry } from '../../game/entry.js';
import { DEFAULT_LANGUAGE } from '../../game/letters/letters.js';
import { formatEntry, parseEntry } from '../../game/notation.js';
import { ProblemError } from '../../game/problem.js';
import { isStoredRound, restoreRound, storeRound } from '../../game/record/stored.js';
import { excerpt } from '../../game/text.js';
import {
  type BankSummary,
  type Deal,
  PORT_NAMES,
  type PortName,
  type PortOutput,
  type Ports,
  portsFrom,
  SAVE_OUTCOMES,
  type Standing,
} from '../../machines/ports.js';
import { say } from '../../view/notices.js';
import { parseLanguage } from '../options.js';
import { firstWord, known, parseJson } from './malformed.js';

type Answer<Name extends PortName> = (summary: BankSummary | null) => PortOutput<Name>;

/** What a scenario has said that the ports will answer. Whatever it leaves unsaid, the real ports answer. */
export class Script {
  language: string | null = null;
  /** Stands for the bank from here on. */
  bank: Pick<BankSummary, 'size' | 'categories' | 'readOnly'> | null = null;
  /** Stands for the record from here on. */
  standing: Standing | null = null;
  /** How many words a practice has from here on. */
  total: number | undefined;
  readonly failures: PortName[] = [];
  readonly #answers = new Map<PortName, unknown[]>();

  queue<Name extends PortName>(port: Name, answer: Answer<Name>): void {
    if (!this.#answers.get(port)?.push(answer)) this.#answers.set(port, [answer]);
  }

  over(real: Ports): Ports {
    const load: Ports['load'] = async () => {
      const summary = await real.load(undefined);
      return { ...summary, ...this.bank, language: this.language ?? summary.language };
    };
    const ports: Ports = { ...real, load, recall: async () => this.standing };
    return portsFrom(async (name, input) => {
      if (this.failures.includes(name)) {
        this.failures.splice(this.failures.indexOf(name), 1);
        throw new ProblemError({ code: 'told-to-fail', facts: { port: name } });
      }
      if (name === 'deal' && this.total === 0) {
        this.total = undefined;
        throw new ProblemError({ code: 'nothing-due' });
      }
      const answer = this.#answers.get(name)?.shift() as Answer<typeof name> | undefined;
      return answer ? answer(name === 'deal' ? await load(undefined) : null) : ports[name](input);
    });
  }
}

export type Cue = (script: Script) => void;

function entryIn(text: string): Entry {
  const read = parseEntry(text);
  if ('problem' in read) throw new Error(`That cannot be an entry: ${say(read.problem)}.`);
  return read.entry;
}

function countIn(text: string): [count: number, rest: string] {
  const [word, rest] = firstWord(text);
  if (!/^[1-9]\d*$/.test(word))
    throw new Error(`A number from 1 up should stand where "${excerpt(word)}" does.`);
  return [Number(word), rest];
}

function dealCue(entry: Entry, keeper?: Deal['keeper']): Cue {
  return (script) =>
    script.queue('deal', (bank) => ({
      entry,
      language: bank?.language ?? DEFAULT_LANGUAGE,
      keeper,
      total: script.total,
    }));
}

const NONE = '-';

/** Each line that speaks for a port. `linesFor` writes what these read. */
export const CUES: Record<string, (text: string) => Cue> = {
  fail: (text) => {
    const port = known('port', text, PORT_NAMES);
    return (script) => script.failures.push(port);
  },
  language: (text) => {
    const language = parseLanguage(text);
    return (script) => Object.assign(script, { language });
  },
  total: (text) => {
    const [total] = text === '0' ? [0] : countIn(text);
    return (script) => Object.assign(script, { total });
  },
  deal: (text) => dealCue(entryIn(text)),
  round: (text) => {
    const stored = parseJson(text);
    if (!isStoredRound(stored)) throw new Error('Give a round as a line of a record has it.');
    // Whether it was given up shows only in a finished round's line.
    const round = {
      ...restoreRound(stored),
      ...(Reflect.get(stored, 'gaveUp') === true && { gaveUp: true }),
    };
    return (script) => script.queue('deal', () => ({ round, standing: script.standing }));
  },
  record: (text) => {
    const given = parseJson(text);
    const standing = given && {
      streak: 0,
      dailyStreak: 0,
      isDailyDone: false,
      waiting: null,
      ...Object(given),
    };
    return (script) => Object.assign(script, { standing });
  },
  evil: (text) => {
    const [wordsLeft, rest] = countIn(text);
    const [lives, entry] = countIn(rest);
    return dealCue(entryIn(entry), { wordsLeft, lives });
  },
  swap: (text) => {
    const [wordsLeft, rest] = countIn(text);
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
    const outcome = known('outcome', text, SAVE_OUTCOMES);
    return (script) => script.queue('save', () => ({ outcome, similar: [] }));
  },
  found: (text) => {
    const given = parseJson(text);
    if (!Array.isArray(given)) throw new Error('Write it as: found ["cat (purrs)", "catfish"]');
    const entries = given.map((line) => entryIn(String(line)));
    return (script) => script.queue('find', () => entries);
  },
  opened: (text) => {
    const ways = text ? parseJson(text) : [];
    if (!Array.isArray(ways))
      throw new Error('Write it as: opened, or for an unclear list: opened [{"column": "1"}]');
    const doubt = { lines: [], ways: ways.map((way) => ({ way: Object(way), sample: '' })) };
    return (script) => script.queue('open', () => (ways.length > 0 ? doubt : null));
  },
  bank: (text) => {
    const { size, categories = [], editable = true } = Object(parseJson(text)) as Record<string, unknown>;
    if (!Number.isInteger(size) || !Array.isArray(categories))
      throw new Error('Write it as: bank {"size": 3, "categories": ["Pets"], "editable": true}');
    const bank = {
      size: Number(size),
      categories: categories.map(String),
      readOnly: editable ? null : ({ code: 'bank-read-only' } as const),
    };
    return (script) => Object.assign(script, { bank });
  },
};

/** A port whose answer is only shown, as a page of the bank is, needs no line. */
const WRITERS: { [Name in PortName]?: (output: PortOutput<Name>) => string[] } = {
  load: ({ size, categories, readOnly, language }) => [
    `language ${language}`,
    `bank ${JSON.stringify({ size, categories, editable: readOnly === null })}`,
  ],
  recall: (standing) => [`record ${JSON.stringify(standing)}`],
  deal: (deal) => {
    if ('round' in deal) {
      const { round } = deal;
      return round.stamp
        ? [`round ${JSON.stringify({ ...storeRound(round, round.stamp), gaveUp: round.gaveUp })}`]
        : [];
    }
    const { entry, language, keeper, total } = deal;
    return [
      ...(total ? [`total ${total}`] : []),
      `language ${language}`,
      `${keeper ? `evil ${keeper.wordsLeft} ${keeper.lives}` : 'deal'} ${formatEntry(entry)}`,
    ];
  },
  save: ({ outcome }) => [`saved ${outcome}`],
  find: (entries) => [`found ${JSON.stringify(entries.map(formatEntry))}`],
  open: (doubt) => [doubt ? `opened ${JSON.stringify(doubt.ways.map(({ way }) => way))}` : 'opened'],
  advise: ({ letter, candidates, odds }) => [`advice ${letter ?? NONE} ${candidates} ${odds ?? NONE}`],
  dodge: ({ entry, wordsLeft }) => [`swap ${wordsLeft} ${formatEntry(entry)}`],
};

/** The lines that make a port give this answer. */
export function linesFor<Name extends PortName>(port: Name, output: PortOutput<Name>): string[] {
  return WRITERS[port]?.(output) ?? [];
}
