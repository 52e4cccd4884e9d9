import fs from 'fs-extra';
import type { PlayOptions } from '../../../app/options.js';
import { count } from '../../../game/text.js';
import { examplesFor } from '../../node/machine/open.js';
import { forPage } from '../../node/machine/sources.js';
import type { MachineBench } from '../../node/machine/thread.js';
import { canAsk, note } from '../../node/output.js';
import { type BankOptions, openBank } from '../../../io/commands/bank-options.js';
import { pageOf } from '../../node/page-html.js';
import { exampleExhibits, exhibitOf, labelOf, shippedLabel } from './exhibits.js';

export interface WrittenPage {
  readonly text: string;
  /** The user's files that whoever gets the page can read. */
  readonly holds: readonly string[];
}

/** A page is made to be shared, and an imported file may hold far more than the machine uses. */
async function askAbout(imports: readonly string[]): Promise<void> {
  note(
    `The page would hold all of ${count(imports.length, 'imported file')}, for anyone who gets it to read:`,
  );
  for (const path of imports) note(`  ${path}`);
  if (!canAsk()) throw new Error('Nothing was written. To allow that, give --with-imports.');
  const { confirm } = await import('../../../io/terminal/one-question.js');
  if (!(await confirm('Write the page?', false))) throw new Error('Nothing was written.');
}

export async function machinePage(
  machine: string,
  { project, notes }: Awaited<ReturnType<MachineBench['project']>>,
  withImports = false,
): Promise<WrittenPage> {
  const paths = Object.keys(project.files);
  if (paths.length > 1 && !withImports) await askAbout(paths.slice(1));
  for (const line of notes) note(`In the page: ${line}`);
  const label = labelOf(machine);
  const exhibit = await exhibitOf(label, forPage(project));
  return {
    text: pageOf({ kind: 'machine', title: exhibit.name, data: { exhibits: [exhibit] } }),
    holds: [...paths, ...[label.claimsFile].filter((path) => fs.existsSync(path))],
  };
}

/** It holds the built-in bank, unless `--bank` names another. */
export async function hangmanPage(
  options: BankOptions & Pick<PlayOptions, 'lang' | 'art' | 'seed'>,
): Promise<WrittenPage> {
  const { lang, art, seed } = options;
  const store = openBank(options.bank === undefined ? { builtin: options.builtin ?? 'en' } : options);
  const bank = { ...(await store.read()), name: { kind: 'page' }, readOnly: null };
  const hangman = await exhibitOf(shippedLabel('hangman', examplesFor(undefined)), { files: {} });
  const exhibits = [
    { ...hangman, game: { bank, options: { lang, art, seed } } },
    ...(await exampleExhibits()),
  ];
  return {
    text: pageOf({ kind: 'play', title: 'Hangman', data: { exhibits } }),
    holds: options.bank === undefined ? [] : [options.bank],
  };
}
