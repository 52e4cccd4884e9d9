import { isatty } from 'node:tty';
import { parseShippedLanguage } from '../../app/options.js';
import type { BankStore } from '../../app/ports/bank.js';
import type { Problem } from '../../game/problem.js';
import { UsageError } from '../../statechart/errors.js';
import { canAsk, note } from '../../statechart/node/output.js';
import { nonEmpty, type OptionSpec } from '../../statechart/options.js';
import { padded, widthOf } from '../../statechart/text.js';
import { type Catalogue, en } from '../../view/locales/en/index.js';
import { UI_LANGUAGES } from '../../view/locales/languages.js';
import { say } from '../../view/problems.js';
import { SEPARATORS, wayAsFlags } from '../../view/read-flags.js';
import { type BankFile, type ListFile, locateBank, shippedBank } from '../files/bank/location.js';
import { fileStore } from '../files/bank/store.js';
import { type LineOptions, wantsLines } from '../terminal/line-options.js';
import { uiOf } from './ui-language.js';

export interface BankOptions extends Omit<ListFile, 'path'> {
  readonly bank?: string;
  readonly builtin?: string;
  ui?: string;
  /** The note to show when a later `--bank` has overridden an earlier one. */
  readonly overridden?: Problem;
}

const columnOr =
  (hint: string) =>
  (text: string): string => {
    if (/^(-\d+|0+|)$/.test(text)) throw new UsageError(hint);
    return text;
  };

/** The options that name a word list and say how to read it. */
export const BANK_OPTIONS: Record<string, OptionSpec<string>> = {
  bank: { flags: '--bank <file>', help: 'the word bank', parse: nonEmpty },
  builtin: {
    flags: '--builtin <tag>',
    help: `the shipped bank of a language: ${UI_LANGUAGES.join(', ')}`,
    parse: parseShippedLanguage,
  },
  encoding: {
    flags: '--encoding <name>',
    help: "the file's encoding, such as windows-1251",
    parse: nonEmpty,
  },
  separator: {
    flags: '--separator <text>',
    help: 'what splits its lines: any text, tab, space, line, alternate or blank',
    parse: (text) => SEPARATORS.get(text) ?? nonEmpty(text),
  },
  column: {
    flags: '--column <name|n>',
    help: 'its column of words, A+B to join two, or all, headings or rows',
    parse: columnOr('Give a name, a number from 1, all, headings or rows.'),
  },
  clueColumn: {
    flags: '--clue-column <name|n>',
    help: 'its column of clues',
    parse: columnOr('Give a name, or a number from 1.'),
  },
  sheet: {
    flags: '--sheet <name>',
    help: "a workbook's sheet (default: the first with words)",
    parse: nonEmpty,
  },
};

export function listFileOf(path: string, options: BankOptions): ListFile {
  const { encoding, separator, column, clueColumn, sheet } = options;
  return { path, encoding, separator, column, clueColumn, sheet };
}

/** Turns the options into a bank file. The code below the commands sees only this, and never the options. */
export function bankFileOf(options: BankOptions): BankFile {
  const { builtin } = options;
  if (builtin && options.bank) throw new UsageError('Give --bank or --builtin, not both.');
  // A bank chosen with --builtin is read-only, since edits would go to a copy that --builtin never reads.
  const bank = builtin
    ? { ...shippedBank(builtin), isReadOnly: true }
    : locateBank(options.bank, isatty(0) ? uiOf(options) : undefined);
  return { ...bank, ...listFileOf(bank.path, options) };
}

/** Opens the bank for a command that is not a game. Notes about the bank go to standard error. */
export function openBank(options: BankOptions): BankStore {
  if (options.overridden) note(say(options.overridden));
  return fileStore(bankFileOf(options), (problem) => note(say(problem)), false);
}

/**
 * If the list can be read in several ways, asks on a terminal which is right, and adds that to the options.
 */
export async function resolveAmbiguity<Options extends BankOptions & LineOptions>(
  options: Options,
  given?: string,
  text: Catalogue = en,
): Promise<Options> {
  if (!canAsk()) return options;
  const path = given ?? bankFileOf(options).path;
  if (path === shippedBank(options.builtin ?? uiOf(options)).path) return options;
  // Any other trouble is reported when the list is read.
  const ambiguity = await (await import('../files/bank/ambiguity.js'))
    .ambiguityOf(listFileOf(path, options))
    .catch(() => null);
  if (!ambiguity) return options;
  const { ask, help = [] } = text.questions.way;
  for (const line of [`${path}: ${help.join(' ')}`, ...ambiguity.lines.map((line) => `  ${line}`)])
    note(line);
  const flags = ambiguity.ways.map(({ way }) => wayAsFlags(way).join(' '));
  const width = Math.max(...flags.map(widthOf));
  const labels = ambiguity.ways.map(({ sample }, at) => `${padded(flags[at] ?? '', width)}  ${sample}`);
  const at = await (await import('../terminal/one-question.js')).choose(
    String(ask),
    labels,
    wantsLines(options),
  );
  const { way } = ambiguity.ways[at ?? -1] ?? {};
  // The sheet that was chosen may itself be ambiguous.
  return way?.sheet === undefined
    ? { ...options, ...way }
    : resolveAmbiguity({ ...options, ...way }, given, text);
}
