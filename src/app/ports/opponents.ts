import { type Entry, keyOf, makeEntry } from '../../game/entry.js';
import { type Advice, newRound, type Position } from '../../game/round.js';
import type { Deal, Ports } from '../../machines/ports.js';
import { advise } from '../../solver/advice.js';
import { dodge, openRound } from '../../solver/keeper.js';
import { Lexicon } from '../../solver/lexicon.js';
import { loadDictionary } from './dictionary.js';

/** Remembers what was made from a list of entries, for as long as that list and language are in use. */
function lexiconCache(
  wordsOf: (entries: readonly Entry[], lang: string) => Promise<string[]>,
): (entries: readonly Entry[], lang: string) => Promise<Lexicon> {
  const made = new WeakMap<readonly Entry[], Lexicon>();
  return async (entries, lang) => {
    const known = made.get(entries);
    const lexicon = known?.alphabet.lang === lang ? known : new Lexicon(await wordsOf(entries, lang), lang);
    made.set(entries, lexicon);
    return lexicon;
  };
}

export const lexiconOf = lexiconCache(async (entries) => entries.map(({ word }) => word));

/** The dictionary is English, and would only mislead about another language or script. */
const withDictionary = lexiconCache(async (entries, lang) => {
  const isEnglish =
    /^en\b/i.test(lang) &&
    (entries.length === 0 || entries.slice(0, 20).some(({ word }) => /[a-z]/i.test(word)));
  const all = isEnglish ? [...entries, ...(await loadDictionary()).entries] : entries;
  return [...new Map(all.map(({ word }) => [keyOf(word), word])).values()];
});

export async function coach(bank: readonly Entry[], position: Position): Promise<Advice> {
  return advise(await withDictionary(bank, position.lang), position);
}

/** Hands a dealt word to the evil keeper, who may go on to swap it for any in the pool that looks the same. */
export async function hireKeeper(
  pool: readonly Entry[],
  { entry, language }: Deal,
): Promise<{ deal: Deal; dodge: Ports['dodge'] }> {
  const lexicon = await lexiconOf(pool, language);
  const bare = makeEntry(entry.word);
  return {
    deal: { entry: bare, language, keeper: openRound(lexicon, newRound(bare, language, null)) },
    dodge: async ({ round, guess }) => dodge(lexicon, round, guess),
  };
}
