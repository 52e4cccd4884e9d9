import type { Entry } from '../../game/entry.js';
import { formatEntry } from '../../game/notation.js';
import { isNothingDue } from '../../game/practice.js';
import { reasonOf } from '../../game/problem.js';
import { storeRound } from '../../game/record/stored.js';
import type { PortInput, PortName, PortOutput } from '../../machines/ports.js';
import { firstWord } from '../../statechart/scenario/syntax.js';
import type { Catalogue } from '../../view/locales/en/index.js';
import { say } from '../../view/problems.js';
import { NONE } from './answers.js';

type Writer<Name extends PortName> = (
  output: PortOutput<Name>,
  input: PortInput<Name>,
  text: Catalogue | undefined,
) => string[];

const listOf = (entries: readonly Entry[]): string => JSON.stringify(entries.map(formatEntry));

const WRITERS: { [Name in PortName]: Writer<Name> } = {
  load: ({ name, size, categories, readOnly, language }, _, text) => {
    // A scenario's own bank is the one in memory.
    const isNamed = text && (typeof name === 'string' || name.kind !== 'memory');
    const bank = { size, categories, editable: readOnly === null, ...(isNamed && { name: say(name, text) }) };
    return [`language ${language}`, `bank ${JSON.stringify(bank)}`];
  },
  recall: (standing) => [`record ${JSON.stringify(standing)}`],
  deal: (deal, { practice }) => {
    if ('round' in deal) {
      const { round, standing } = deal;
      const extras = { gaveUp: round.gaveUp, isLate: round.isLate, ...(standing && { standing }) };
      return round.stamp ? [`round ${JSON.stringify({ ...storeRound(round, round.stamp), ...extras })}`] : [];
    }
    const { entry, language, keeper, total } = deal;
    return [
      ...(practice && total ? [`total ${total}`] : []),
      `language ${language}`,
      `${keeper ? `evil ${keeper.wordsLeft} ${keeper.lives}` : 'deal'} ${formatEntry(entry)}`,
    ];
  },
  save: ({ outcome, count, similar, before = [] }, { others }) => {
    const details = JSON.stringify({
      ...(others.length > 0 && { count }),
      ...(similar.length > 0 && { similar }),
      ...(before.length > 0 && { before: before.map(formatEntry) }),
    });
    return [details === '{}' ? `saved ${outcome}` : `saved ${outcome} ${details}`];
  },
  list: (entries) => [`listed ${listOf(entries)}`],
  find: (entries) => [`found ${listOf(entries)}`],
  open: (doubt) => [doubt ? `opened ${JSON.stringify(doubt)}` : 'opened'],
  advise: ({ letter, candidates, odds }) => [`advice ${letter ?? NONE} ${candidates} ${odds ?? NONE}`],
  dodge: ({ entry, wordsLeft }) => [`swap ${wordsLeft} ${formatEntry(entry)}`],
  review: (review) => [`reviewed ${JSON.stringify(review)}`],
  remember: ({ settings }) => {
    const json = JSON.stringify({ ...settings, rules: settings.rules?.name });
    return json === '{}' ? [] : [`remembered ${json}`];
  },
  tally: (stats) => (stats ? [`tallied ${JSON.stringify(stats)}`] : []),
};

/** The lines that make a port give this answer. The bank's name is left out unless there is a `text` to word it. */
export function linesFor<Name extends PortName>(
  port: Name,
  input: PortInput<Name>,
  output: PortOutput<Name>,
  text?: Catalogue,
): string[] {
  return WRITERS[port](output, input, text);
}

const NOTHING_DUE = 'total 0';

/** The line that makes a port fail so. The reason is left out unless there is a `text` to word it. */
export function failureLine(port: PortName, error: unknown, text?: Catalogue): string {
  const reason = reasonOf(error);
  const code = typeof reason === 'object' && reason.code;
  if (isNothingDue(reason)) return NOTHING_DUE;
  return text && code !== 'told-to-fail'
    ? `fail ${port} ${JSON.stringify(say(reason, text))}`
    : `fail ${port}`;
}

/** These lines hold until the next of their kind. */
const LASTING = ['language', 'bank', 'record', 'total'];

/** Those that hold now, by their kind. */
export type Lasting = Readonly<Record<string, string>>;

/** The lines less those that already hold, and what holds after them. */
export function withoutRepeats(
  all: readonly string[],
  before: Lasting,
): { lines: string[]; lasting: Lasting } {
  const lasting = { ...before };
  const lines: string[] = [];
  for (const line of all) {
    const [kind] = firstWord(line);
    if (lasting[kind] !== line) lines.push(line);
    // It fails one deal, and is spent.
    if (line === NOTHING_DUE) delete lasting[kind];
    else if (LASTING.includes(kind)) lasting[kind] = line;
  }
  return { lines, lasting };
}
