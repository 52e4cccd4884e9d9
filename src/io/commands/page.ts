import { parse } from 'node:path';
import { gzipSync } from 'node:zlib';
import { inputOf, type PlayOptions } from '../../app/options.js';
import type { PageContent } from '../../app/page-content.js';
import { PUPIL_PAGE } from '../../app/pages.js';
import { loadDictionary } from '../../app/ports/dictionary.js';
import { practiceList } from '../../app/ports/pool.js';
import { baseLanguage, DEFAULT_LANGUAGE } from '../../game/letters/letters.js';
import { count } from '../../game/text.js';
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

async function contentOf(given: PageOptions): Promise<PageContent> {
  const {
    category = null,
    difficulty = null,
    length = null,
    dictionary: isDictionary = false,
    word = [],
  } = given;
  const bank = await (isDictionary ? loadDictionary('familiar') : openBank(given).read());
  const entries = await practiceList(bank, { isDictionary, category, difficulty, length }, word);
  const characters = entries.reduce((sum, entry) => sum + Object.values(entry).join('').length, 0);
  if (entries.length > MOST.words || characters > MOST.characters)
    throw new Error(
      `A page holds at most ${MOST.words} words, of ${MOST.characters} characters in all. These are ${entries.length}, of ${characters}. Choose fewer, as with --category.`,
    );
  const language = given.lang ?? bank.language ?? DEFAULT_LANGUAGE;
  const known = baseLanguage(language) === 'en' ? (await loadDictionary()).entries : [];
  const { rules, lives, timer, count, seed, exact, oneAlphabet = true, art, spell } = given;
  const categories = new Set(category ? entries.flatMap((entry) => entry.category ?? []) : []);
  return {
    title: given.title ?? ([...categories].join(', ') || parse(given.output).name),
    entries,
    language,
    options: { rules, lives, timer, count, seed, exact, oneAlphabet, art, spell, word, ui: uiOf(given) },
    dictionary: known.map((entry) => entry.word).join('\n'),
  };
}

/** `hangman page`. */
export async function page(given: PageOptions): Promise<void> {
  const { output, force } = given;
  // This throws if the options do not go with a practice.
  inputOf(given, 'practice');
  const options = await resolveAmbiguity(given);
  const content = await contentOf(options);
  // The data is compressed, so that a pupil cannot read the words in the page's source.
  const data = { packed: gzipSync(JSON.stringify(content)).toString('base64') };
  const html = pageOf({ kind: PUPIL_PAGE, title: content.title, lang: content.options.ui ?? 'en', data });
  writeOutputs(new Map([[output, html]]), { inputs: filesOf(bankFileOf(options)), force });
  note(`Wrote ${output}, with ${count(content.entries.length, 'word')}.`);
}
