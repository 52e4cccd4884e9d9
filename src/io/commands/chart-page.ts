import { join } from 'node:path';
import type { GameSource } from '../../app/game-source.js';
import type { PlayOptions } from '../../app/options.js';
import { GAME_PAGE } from '../../app/pages.js';
import { exampleSources, machineSourceOf } from '../../statechart/commands/chart/machine-sources.js';
import { builtFile, pageOf } from '../../statechart/node/page-html.js';
import type { WrittenPage } from '../../statechart/page-contents.js';
import { type BankOptions, openBank } from './bank-options.js';

/** The package ships each word list once, so the lists are joined to the Worker's code only here. */
function wordLists(): string {
  const lists = ['dictionary', 'daily'].map((list) =>
    builtFile(`${list}.cjs`).replace('module.exports', `LISTS.${list}`),
  );
  return ['const LISTS = {};', ...lists].join('\n');
}

/** Hangman's chart page, with the example machines in its list. It holds the built-in bank, unless `--bank` names another. */
export async function chartPage(
  options: BankOptions & Pick<PlayOptions, 'lang' | 'art' | 'seed'>,
  claimsFolder: string,
): Promise<WrittenPage> {
  const { lang, art, seed } = options;
  const store = openBank(options.bank === undefined ? { builtin: options.builtin ?? 'en' } : options);
  const hangman: GameSource = {
    ...(await machineSourceOf(
      { name: 'hangman', claimsFile: join(claimsFolder, 'hangman.claims') },
      { files: {} },
    )),
    worker: 'game-worker',
    bank: { ...(await store.read()), name: { kind: 'page' }, readOnly: null },
    options: { lang, art, seed },
  };
  const data = { machineSources: [hangman, ...(await exampleSources())] };
  return {
    text: pageOf({ kind: GAME_PAGE, title: 'Hangman', data, preludes: { 'game-worker': wordLists() } }),
    holds: options.bank === undefined ? [] : [options.bank],
  };
}
