import { type GameSetup, gameSetupOf, type PlayOptions, UsageError } from '../../../app/options.js';
import type { PortSetup } from '../../../app/ports/real.js';
import type { Problem } from '../../../game/problem.js';
import { dayOf, momentOf } from '../../../game/record/days.js';
import type { Input } from '../../../machines/context.js';
import { catalogueFor } from '../../../view/locales/languages.js';
import type { BankFile } from '../../files/bank/location.js';
import { recordPath } from '../../files/record/location.js';
import { wantsLines } from '../../terminal/output.js';
import { type BankOptions, bankFileOf, settled } from '../bank-options.js';
import { uiOf } from '../ui-language.js';

export interface PlayCommandOptions extends PlayOptions, BankOptions {
  player?: string;
  noSave?: boolean;
  record?: string;
  force?: boolean;
  watch?: boolean;
  port?: number;
}

/** What the options and the environment come to. Nothing after this reads either. */
export interface PlaySetup extends GameSetup {
  readonly front: 'terminal' | 'lines' | 'json';
  readonly ports: PortSetup;
  /** The bank as it is by then, since an edit makes a copy of the shipped one. */
  locateBank(): BankFile;
  /** Null when no record is kept. */
  readonly record: { readonly path: string; readonly player: string | null } | null;
  readonly recording: { readonly path: string; readonly force: boolean } | null;
  readonly watchPort: number | null;
  readonly notes: readonly Problem[];
}

export async function readPlaySetup(start: Input['start'], given: PlayCommandOptions): Promise<PlaySetup> {
  const { date, player = null, noSave, record, force = false, watch, port, overridden } = given;
  const isAtTerminal = process.stdin.isTTY === true;
  const today = dayOf(momentOf(new Date()));
  if (port !== undefined && !watch) throw new UsageError('--port goes with --watch.');
  if (date && date > today) throw new UsageError(`--date ${date} is still to come. Today is ${today}.`);

  const ui = uiOf(given);
  const bank = start === 'daily' ? given : await settled(given, undefined, await catalogueFor(ui));
  const { seed = String(Math.random()), oneAlphabet = isAtTerminal } = given;
  const game = await gameSetupOf({ ...given, ui, seed, oneAlphabet }, start);
  const hasScreen = isAtTerminal && process.stdout.isTTY && !wantsLines(given);
  // The dictionary is English, so with screens in another language the keeper deals from the bank.
  const isBankGiven = (given.bank ?? given.builtin) !== undefined || (ui !== undefined && isAtTerminal);
  return {
    ...game,
    front: hasScreen ? 'terminal' : given.json ? 'json' : 'lines',
    ports: { ...game.dealing, isBankGiven },
    locateBank: () => bankFileOf(bank),
    // A run through a pipe writes nothing to disk unless it is asked to.
    record: !noSave && (player !== null || isAtTerminal) ? { path: recordPath(player), player } : null,
    recording: record ? { path: record, force } : null,
    watchPort: watch ? (port ?? 0) : null,
    notes: overridden ? [overridden] : [],
  };
}
