import { type OptionSpec, UsageError } from '../../app/options.js';
import type { BankStore } from '../../app/ports/bank.js';
import { say } from '../../view/notices.js';
import { type BankFile, type ListFile, locateBank } from '../files/bank/location.js';
import { fileStore } from '../files/bank/store.js';
import { note } from '../terminal/output.js';

export interface BankOptions extends Omit<ListFile, 'path'> {
  readonly bank?: string;
}

const SEPARATOR_NAMES: Record<string, string> = {
  tab: '\t',
  '\\t': '\t',
  space: ' ',
  comma: ',',
  semicolon: ';',
  line: '\n',
  newline: '\n',
  '\\n': '\n',
};

export function nonEmpty(text: string): string {
  if (text === '') throw new UsageError('It cannot be empty.');
  return text;
}

function parseColumn(text: string): string {
  if (/^(-\d+|0+|)$/.test(text)) throw new UsageError('Give a name, a number from 1, all or headings.');
  return text;
}

/** The options that name a word list and say how to read it. */
export const BANK_OPTIONS: Record<string, OptionSpec<string>> = {
  bank: { flags: '--bank <file>', help: 'the word bank', parse: nonEmpty },
  encoding: {
    flags: '--encoding <name>',
    help: "the file's encoding, such as windows-1251",
    parse: nonEmpty,
  },
  separator: {
    flags: '--separator <text>',
    help: 'what splits its lines: any text, tab, space or line',
    parse: (text) => (Object.hasOwn(SEPARATOR_NAMES, text) ? String(SEPARATOR_NAMES[text]) : nonEmpty(text)),
  },
  column: {
    flags: '--column <name|n>',
    help: 'its column of words, or all, or headings',
    parse: parseColumn,
  },
};

export function listFileOf(path: string, { encoding, separator, column }: BankOptions): ListFile {
  return { path, encoding, separator, column };
}

/** The options stop here: all below the commands is given the bank. */
export function bankFileOf(options: BankOptions): BankFile {
  const bank = locateBank(options.bank);
  return { ...bank, ...listFileOf(bank.path, options) };
}

/** The bank of a command that is no game, whose notes go to standard error. */
export function openBank(options: BankOptions): BankStore {
  return fileStore(bankFileOf(options), (problem) => note(say(problem)));
}
