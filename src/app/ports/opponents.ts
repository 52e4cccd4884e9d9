import type { Pool } from '../../game/deck.js';
import { type Entry, makeEntry } from '../../game/entry.js';
import type { Guess } from '../../game/guess.js';
import { type Advice, boardOf, newRound, type Position, type Round, type Swap } from '../../game/round.js';
import type { RoundReview } from '../../game/round-review.js';
import type { Deal } from '../../machines/ports.js';
import { onBoard } from '../../solver/advice.js';
import { dodge, openRound } from '../../solver/keeper.js';
import { Lexicon } from '../../solver/lexicon.js';
import { adviseOpen } from '../../solver/open.js';
import { reviewRound } from '../../solver/round-review.js';
import { checkSolvable } from './bank.js';
import { isFitToName, openVocabulary, vocabularyOf } from './vocabulary.js';

const lexicons = new WeakMap<readonly Entry[], Map<string, Lexicon>>();

/** Keeps the lexicons that are made from a list of entries, for as long as that list is in use. */
function cached(entries: readonly Entry[], key: string, make: () => Lexicon): Lexicon {
  checkSolvable(entries);
  const known = lexicons.get(entries) ?? new Map<string, Lexicon>();
  const lexicon = known.get(key) ?? make();
  lexicons.set(entries, known.set(key, lexicon));
  return lexicon;
}

/** Just these words, all equally likely. */
export function lexiconOf(entries: readonly Entry[], lang: string): Lexicon {
  return cached(
    entries,
    lang,
    () =>
      new Lexicon(
        entries.map(({ word }) => word),
        lang,
      ),
  );
}

/** With no board, as in a reverse round, the bank tells the script. */
function vocabularyFor(
  bank: readonly Entry[],
  { lang, board }: Pick<Position, 'lang' | 'board'>,
  isOpen = false,
): Lexicon {
  const isLatin =
    board?.includes('a') ?? (bank.length === 0 || bank.slice(0, 20).some(({ word }) => /[a-z]/i.test(word)));
  return cached(bank, `${lang} ${isLatin} ${isOpen}`, () =>
    (isOpen ? openVocabulary : vocabularyOf)(bank, lang, isLatin),
  );
}

export function adviseFromBank(bank: readonly Entry[], position: Position, isOpen = false): Advice {
  return onBoard(adviseOpen(vocabularyFor(bank, position, isOpen), position), position);
}

export function review(bank: readonly Entry[], round: Round): RoundReview {
  return reviewRound(vocabularyFor(bank, { lang: round.lang, board: boardOf(round) }), round, isFitToName);
}

/** Hands a dealt word to the evil keeper, who may go on to swap it for any in the pool that looks the same. */
export function withKeeper(entries: readonly Entry[], pool: Pool, deal: Deal): Deal {
  const entry = makeEntry(deal.entry.word);
  const { language } = deal;
  const keeper = openRound(lexiconOf(entries, language), newRound(entry, language, null));
  return { ...deal, entry, keeper: { ...keeper, pool } };
}

export function askKeeper(entries: readonly Entry[], round: Round, guess: Guess): Swap {
  return dodge(lexiconOf(entries, round.lang), round, guess);
}
