import type { Pool } from '../../game/deck.js';
import { type Entry, keyOf, makeEntry } from '../../game/entry.js';
import type { Guess } from '../../game/guess.js';
import { baseLanguage } from '../../game/letters/letters.js';
import { type Advice, boardOf, newRound, type Position, type Round, type Swap } from '../../game/round.js';
import type { RoundReview } from '../../game/round-review.js';
import type { Deal } from '../../machines/ports.js';
import { advise, onBoard } from '../../solver/advice.js';
import { dodge, openRound } from '../../solver/keeper.js';
import { Lexicon } from '../../solver/lexicon.js';
import { adviseOpen } from '../../solver/open.js';
import { reviewRound } from '../../solver/round-review.js';
import { checkSolvable } from './bank.js';
import { loadDictionary } from './dictionary.js';

/** Caches the lexicon built from a list of entries, for as long as that list and language are in use. */
function lexiconCache(
  wordsOf: (entries: readonly Entry[], lang: string) => Promise<string[]>,
): (entries: readonly Entry[], lang: string) => Promise<Lexicon> {
  const made = new WeakMap<readonly Entry[], Lexicon>();
  return async (entries, lang) => {
    checkSolvable(entries);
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

/** With `isOpen`, the advice allows for a word that is in neither the bank nor the dictionary. */
export async function adviseFromBank(
  bank: readonly Entry[],
  position: Position,
  isOpen = false,
): Promise<Advice> {
  const lexicon = await (position.board && !position.board.includes('a') ? lexiconOf : withDictionary)(
    bank,
    position.lang,
  );
  return onBoard((isOpen ? adviseOpen : advise)(lexicon, position), position);
}

/**
 * Reviews a finished round. An English word is judged against the dictionary, so its par is the same in any
 * bank.
 */
export async function review(readBank: () => Promise<readonly Entry[]>, round: Round): Promise<RoundReview> {
  const isEnglish = baseLanguage(round.lang) === 'en' && boardOf(round).includes('a');
  const entries = isEnglish ? (await loadDictionary()).entries : await readBank();
  return reviewRound(await lexiconOf(entries, round.lang), round);
}

/** Hands a dealt word to the evil keeper, who may go on to swap it for any in the pool that looks the same. */
export async function withKeeper(entries: readonly Entry[], pool: Pool, deal: Deal): Promise<Deal> {
  const entry = makeEntry(deal.entry.word);
  const { language } = deal;
  const keeper = openRound(await lexiconOf(entries, language), newRound(entry, language, null));
  return { ...deal, entry, keeper: { ...keeper, pool } };
}

export async function askKeeper(entries: readonly Entry[], round: Round, guess: Guess): Promise<Swap> {
  return dodge(await lexiconOf(entries, round.lang), round, guess);
}
