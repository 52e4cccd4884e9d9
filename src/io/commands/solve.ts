import type { PlayOptions } from '../../app/options.js';
import { loadDictionary } from '../../app/ports/dictionary.js';
import { lexiconOf } from '../../app/ports/opponents.js';
import { DEFAULT_LANGUAGE } from '../../game/letters/letters.js';
import { DEFAULT_RULES } from '../../game/rules.js';
import { messageOf, printable } from '../../game/text.js';
import { livesFor } from '../../machines/settings.js';
import { advise } from '../../solver/advice.js';
import { adviseOpen } from '../../solver/open.js';
import { parsePattern } from '../../solver/pattern.js';
import { UsageError } from '../../statechart/errors.js';
import { note, printLines, stdout, toJson } from '../../statechart/node/output.js';
import { en } from '../../view/locales/en/index.js';
import { adviceText } from '../../view/parts/advice.js';
import { say } from '../../view/problems.js';
import { LineReader } from '../terminal/line-reader.js';
import { LineWriter } from '../terminal/line-writer.js';
import { type BankOptions, openBank, resolveAmbiguity } from './bank-options.js';

interface SolveOptions extends BankOptions, Pick<PlayOptions, 'lang' | 'lives' | 'json'> {
  open?: boolean;
}

/** With a tab on the line, the tab is the separator, so that a pattern can be a phrase. */
function splitQuery(line: string): [pattern: string, missed: string] {
  const [pattern = '', missed = '', ...rest] = line.includes('\t')
    ? line.split('\t')
    : line.trim().split(/\s+/);
  if (rest.join('').trim())
    throw new Error('Give PATTERN [MISSED], with a tab after a pattern that is a phrase.');
  return [pattern, missed];
}

/** `hangman solve`. */
export async function solve(
  pattern: string | undefined,
  missed: string | undefined,
  options: SolveOptions,
): Promise<void> {
  const bank = await ((options.bank ?? options.builtin) === undefined
    ? loadDictionary()
    : openBank(await resolveAmbiguity(options)).read());
  if (bank.entries.length === 0) throw new Error(`There are no words in ${say(bank.name)}: it is empty.`);
  const lang = options.lang ?? bank.language ?? DEFAULT_LANGUAGE;
  const lives = livesFor({ rules: DEFAULT_RULES, lives: options.lives ?? null });
  const lexicon = lexiconOf(bank.entries, lang);
  const answer = (shown: string, wrong = ''): string => {
    const advice = (options.open ? adviseOpen : advise)(lexicon, parsePattern(shown, wrong, lives, lang));
    return options.json ? toJson(advice) : adviceText(advice, options.open ?? false, en);
  };

  if (pattern !== undefined) {
    try {
      return printLines([answer(pattern, missed)]);
    } catch (error) {
      throw new UsageError(messageOf(error));
    }
  }
  if (process.stdin.isTTY) note('Type PATTERN [MISSED], as in _a__ et. Ctrl-D ends.');
  const reader = new LineReader(process.stdin);
  const writer = new LineWriter(stdout());
  for (let line = await reader.read(); line !== null; line = await reader.read()) {
    try {
      writer.write(answer(...splitQuery(line)));
    } catch (error) {
      const message = printable(messageOf(error));
      writer.write(options.json ? toJson({ error: message }) : `error: ${message}`);
    }
    await writer.flush();
  }
}
