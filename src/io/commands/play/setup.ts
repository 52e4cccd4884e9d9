import { today } from '../../../app/calendar.js';
import { displayOf, inputOf, type PlayOptions } from '../../../app/options.js';
import type { PortSetup } from '../../../app/ports/real.js';
import type { Input } from '../../../machines/context.js';
import type { Start } from '../../../machines/plan.js';
import { UsageError } from '../../../statechart/errors.js';
import type { DisplayOptions } from '../../../view/display-options.js';
import { catalogueFor } from '../../../view/locales/languages.js';
import type { BankFile } from '../../files/bank/location.js';
import { wantsLines } from '../../terminal/line-options.js';
import { type BankOptions, bankFileOf, resolveAmbiguity } from '../bank-options.js';
import type { Profile } from './profile.js';

export interface PlayCommandOptions extends PlayOptions, BankOptions {
  noSave?: boolean;
  record?: string;
  force?: boolean;
  watch?: boolean;
  port?: number;
}

/** What has to be worked out from the options and the environment together. */
export interface PlaySetup {
  readonly input: Input;
  readonly display: DisplayOptions;
  readonly hasScreen: boolean;
  readonly ports: PortSetup;
  /** Finds the current bank. It can change, since an edit makes a copy of the shipped bank. */
  locateBank(): BankFile;
  readonly keepsRecord: boolean;
}

export async function readPlaySetup(
  start: Start,
  given: PlayCommandOptions,
  profile: Profile,
): Promise<PlaySetup> {
  const { date, player, noSave, watch, port, lang, length } = given;
  const isAtTerminal = process.stdin.isTTY === true;
  if (port !== undefined && !watch) throw new UsageError('--port goes with --watch.');
  if (date && date > today()) throw new UsageError(`--date ${date} is still to come. Today is ${today()}.`);

  const { ui } = profile.now;
  const text = await catalogueFor(ui);
  const bank =
    start === 'daily' ? given : await resolveAmbiguity({ ...given, ui: ui ?? 'en' }, undefined, text);
  const {
    seed = String(Math.random()),
    oneAlphabet = isAtTerminal,
    wholeWords = isAtTerminal && !given.rules,
  } = given;
  // The dictionary is English, so with screens in another language the keeper deals from the bank.
  const isBankGiven = (given.bank ?? given.builtin) !== undefined || (ui !== null && isAtTerminal);
  const input = inputOf({ ...given, seed, oneAlphabet, wholeWords }, start, text);
  return {
    input: { ...input, settings: { ...input.settings, ...profile.now } },
    display: displayOf({ spell: given.spell, screenReader: given.screenReader }),
    hasScreen: isAtTerminal && process.stdout.isTTY && !wantsLines(given),
    ports: { lang, length, isBankGiven, isBrief: isAtTerminal },
    locateBank: () => bankFileOf({ ...bank, ui: profile.now.ui ?? 'en' }),
    // A run through a pipe writes nothing to disk unless it is asked to.
    keepsRecord: !noSave && (player !== undefined || isAtTerminal),
  };
}
