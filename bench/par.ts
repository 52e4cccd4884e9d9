import fs from 'fs-extra';
import { review } from '../src/app/ports/opponents.js';
import type { Entry } from '../src/game/entry.js';
import { newRound } from '../src/game/round.js';
import { HIGHEST_PAR, parOf } from '../src/game/round-review.js';
import { ownFormat } from '../src/words/own-format.js';
import { collect } from '../src/words/read.js';
import { report } from './measure.js';

const entriesIn = (file: string): Entry[] => collect(ownFormat(fs.readFileSync(file, 'utf8'))).entries;

/** The share of the entries that have each par, with the language's shipped bank in play. */
function reportPars(work: string, entries: readonly Entry[], bank: readonly Entry[], lang: string): void {
  const pars = entries.map((entry) => parOf(review(bank, newRound(entry, lang, null))));
  const shares = Array.from(
    { length: HIGHEST_PAR + 1 },
    (_, par) => (100 * pars.filter((one) => one === par).length) / pars.length,
  );
  const mean = pars.reduce((sum, par) => sum + par, 0) / pars.length;
  const result = `${shares.map((share) => share.toFixed(1)).join(' ')}; mean ${mean.toFixed(2)}`;
  const isEnglish = lang === 'en';
  report(
    `Par of ${work}, ${pars.length}`,
    result,
    isEnglish ? '6 on at most 4%' : '',
    !isEnglish || (shares.at(-1) ?? 0) <= 4,
  );
}

export async function par(): Promise<void> {
  const english = entriesIn('wordbank.txt');
  reportPars('the English bank', english, english, 'en');
  reportPars(
    'its phrases',
    english.filter(({ word }) => word.includes(' ')),
    english,
    'en',
  );
  reportPars('the daily words', entriesIn('daily.txt'), english, 'en');
  for (const file of fs.readdirSync('banks')) {
    const bank = entriesIn(`banks/${file}`);
    reportPars(file, bank, bank, file.replace('.txt', ''));
  }
}
