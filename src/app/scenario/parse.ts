import { messageOf } from '../../game/text.js';
import { type Input, STARTS } from '../../machines/context.js';
import type { Machine } from '../../machines/hangman.js';
import { OVERLONG_LINE } from '../../machines/input.js';
import type { PlayOptions } from '../options.js';
import type { Bank } from '../ports/bank.js';
import { bankFrom } from '../ports/in-memory.js';
import { CUES, type Cue } from './answers.js';
import { CHECKS, type Check, screenCheck } from './checks.js';
import { firstWord, known, Malformed, parseJson } from './malformed.js';
import { readOptionLine } from './option-line.js';

type Action = { readonly line: number } & (
  | { readonly kind: 'cue'; readonly cue: Cue }
  | { readonly kind: 'input'; readonly text: string }
  | { readonly kind: 'wait'; readonly ms: number }
  /** `block` is how many `|` lines follow a `screen`. */
  | { readonly kind: 'check'; readonly check: Check; readonly block?: number }
);

export interface Scenario {
  readonly options: PlayOptions;
  readonly start: Input['start'];
  readonly bank: Bank;
  readonly actions: readonly Action[];
}

const SETUP = ['options', 'words', 'start'];
const DIRECTIVES = [
  ...SETUP,
  ...Object.keys(CUES),
  ...Object.keys(CHECKS),
  'screen',
  'overlong',
  'paste',
  'wait',
];

function pastedLines(json: string): string {
  const lines = parseJson(json);
  if (!Array.isArray(lines)) throw new Error('Write it as: paste ["lion", "rat"]');
  return lines.join('\n');
}

/** Each timer that a wait passes is a turn, so a longer one could run for minutes. */
const LONGEST_WAIT_MS = 60 * 60 * 1000;

function durationIn(text: string): number {
  const [, amount, unit] = /^(\d+(?:\.\d+)?) ?(m?s)$/.exec(text) ?? [];
  const ms = Number(amount) * (unit === 's' ? 1000 : 1);
  if (ms <= LONGEST_WAIT_MS) return ms;
  throw new Error('Give a time of at most an hour, as in: wait 500ms, or wait 5s');
}

/** The lines of a text, each with its own line end. */
export function linesOf(text: string): string[] {
  return text.split(/(?<=\n|\r(?!\n))/);
}

/** Throws `Malformed`. The machine gives the valid states. */
export function parseScenario(text: string, machine: Machine): Scenario {
  const lines = linesOf(text).map((line) => line.trimStart().replace(/[\r\n]+$/, ''));
  // Kept on their own line numbers, so that a bad entry is reported where it stands.
  const words = lines.map(() => '');
  const actions: Action[] = [];
  let options: PlayOptions = {};
  let start: Input['start'] = 'menu';
  let blockEnd = 0;

  const read = (content: string, line: number): void => {
    if (content.startsWith('|')) throw new Error('A line that starts with | must follow "screen".');
    const [word, rest] = firstWord(content);
    const name = content.startsWith('>') ? '>' : known('directive', word, DIRECTIVES);
    if (SETUP.includes(name) && actions.some(({ kind }) => kind !== 'cue'))
      throw new Error(`"${name}" must come before any input or check.`);
    const [cue, check] = [CUES[name], CHECKS[name]];
    if (name === '>') actions.push({ kind: 'input', line, text: content.replace(/^> ?/, '') });
    else if (name === 'overlong') actions.push({ kind: 'input', line, text: OVERLONG_LINE });
    else if (name === 'paste') actions.push({ kind: 'input', line, text: pastedLines(rest) });
    else if (name === 'wait') actions.push({ kind: 'wait', line, ms: durationIn(rest) });
    else if (cue) actions.push({ kind: 'cue', line, cue: cue(rest) });
    else if (check) actions.push({ kind: 'check', line, check: check(rest, machine) });
    else if (name === 'options') options = readOptionLine(rest, options);
    else if (name === 'words') words[line - 1] = rest;
    else if (name === 'start') start = known('start', rest, STARTS);
    else if (rest) throw new Error('"screen" stands alone, with its rows on the lines below.');
    else {
      for (blockEnd = line; lines[blockEnd]?.startsWith('|'); ) blockEnd++;
      const rows = lines.slice(line, blockEnd).map((row) => row.slice(1));
      actions.push({ kind: 'check', line, check: screenCheck(rows), block: rows.length });
    }
  };

  for (const [at, content] of lines.entries()) {
    try {
      if (at >= blockEnd && content !== '' && !content.startsWith('#')) read(content, at + 1);
    } catch (error) {
      throw new Malformed(at + 1, messageOf(error));
    }
  }
  const bank = bankFrom(words.join('\n'), (line, message) => new Malformed(line, message));
  if (!actions.some(({ kind }) => kind === 'check')) {
    throw new Malformed(lines.length, 'It checks nothing. Add a line such as "state playing".');
  }
  return { options, start, bank, actions };
}
