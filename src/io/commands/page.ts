import { parse } from 'node:path';
import { gzipSync } from 'node:zlib';
import { inputOf, type PlayOptions } from '../../app/options.js';
import type { PageContent } from '../../app/page-content.js';
import { PUPIL_PAGE } from '../../app/pages.js';
import type { Bank } from '../../app/ports/bank.js';
import { loadDictionary } from '../../app/ports/dictionary.js';
import { practiceList } from '../../app/ports/pool.js';
import type { Entry } from '../../game/entry.js';
import { DEFAULT_LANGUAGE } from '../../game/letters/letters.js';
import { count, excerpt } from '../../game/text.js';
import { writeOutputs } from '../../statechart/node/files/output-files.js';
import { note } from '../../statechart/node/output.js';
import { pageOf } from '../../statechart/node/page-html.js';
import { filesOf } from '../files/bank/location.js';
import { type BankOptions, bankFileOf, openBank, resolveAmbiguity } from './bank-options.js';
import { uiOf } from './ui-language.js';

interface PageOptions extends PlayOptions, BankOptions {
  output: string;
  title?: string;
  force?: boolean;
}

const MOST = { words: 10_000, characters: 2_000_000 };

/** The categories that were asked for or that every word has, or else the sheet, unless it was never named. */
function titleOf({ category, output }: PageOptions, entries: readonly Entry[], { sheet }: Bank): string {
  const categories = new Set(entries.map((entry) => entry.category));
  const named = category || categories.size === 1 ? [...categories].filter(Boolean).join(', ') : '';
  return (
    named ||
    (sheet && !/^(Sheet|Tabelle|Feuille?|Hoja|Blad|Лист) ?\d+$/.test(sheet) ? sheet : parse(output).name)
  );
}

/** Says which way round the page asks, since a teacher may want the other. */
function directionNote(entries: readonly Entry[], { columns }: Bank): string {
  const { word, clue } = entries.find((entry) => entry.clue) ?? {};
  if (!clue) return 'The words have no clues, so pupils guess their letters.';
  const example = `Pupils see "${excerpt(clue, 40)}", and answer "${excerpt(word ?? '', 40)}".`;
  if (!columns) return example;
  const turned = columns.words.includes('+') ? '' : ` --clue-column ${columns.words}`;
  return `It tests column ${columns.words}. ${example} To turn that round, give --column ${columns.clues}${turned}`;
}

async function contentOf(given: PageOptions, bank: Bank): Promise<PageContent> {
  const {
    category = null,
    difficulty = null,
    length = null,
    dictionary: isDictionary = false,
    word = [],
  } = given;
  const entries = await practiceList(bank, { isDictionary, category, difficulty, length }, word);
  const characters = entries.reduce((sum, entry) => sum + Object.values(entry).join('').length, 0);
  if (entries.length > MOST.words || characters > MOST.characters)
    throw new Error(
      `A page holds at most ${MOST.words} words, of ${MOST.characters} characters in all. These are ${entries.length}, of ${characters}. Choose fewer, as with --category.`,
    );
  const language = given.lang ?? bank.language ?? DEFAULT_LANGUAGE;
  const { rules, lives, timer, count, seed, exact, oneAlphabet = true, art, spell } = given;
  return {
    title: given.title ?? titleOf(given, entries, bank),
    entries,
    language,
    options: { rules, lives, timer, count, seed, exact, oneAlphabet, art, spell, word, ui: uiOf(given) },
  };
}

/** `hangman page`. */
export async function page(given: PageOptions): Promise<void> {
  const { output, force } = given;
  // This throws if the options do not go with a practice.
  inputOf(given, 'practice');
  const options = await resolveAmbiguity(given);
  const bank = await (options.dictionary ? loadDictionary('familiar') : openBank(options).read());
  const content = await contentOf(options, bank);
  // The data is compressed, so that a pupil cannot read the words in the page's source.
  const data = { packed: gzipSync(JSON.stringify(content)).toString('base64') };
  const html = pageOf({ kind: PUPIL_PAGE, title: content.title, lang: content.options.ui ?? 'en', data });
  writeOutputs(new Map([[output, html]]), { inputs: filesOf(bankFileOf(options)), force });
  note(`Wrote ${output}, with ${count(content.entries.length, 'word')}.`);
  note(directionNote(content.entries, bank));
  note('A browser may forget what pupils have done, so the files that they hand in are the safe copy.');
}
