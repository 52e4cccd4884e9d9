import { draw, drawFirst, type Pool } from '../../game/deck.js';
import { DEFAULT_LANGUAGE } from '../../game/letters/letters.js';
import { formatWord, parseEntry } from '../../game/notation.js';
import { drawForPractice, type Practice, synonymsOf } from '../../game/practice.js';
import { ProblemError } from '../../game/problem.js';
import { tidy } from '../../game/text.js';
import { PAGE_SIZE } from '../../machines/context.js';
import type { Deal, DealRequest } from '../../machines/ports.js';
import { entryFinder } from '../../words/change.js';
import { type Bank, type BankStore, categoriesOf, search } from './bank.js';
import { loadDictionary } from './dictionary.js';
import { entriesIn, practiceList } from './pool.js';
import type { BankPorts } from './record.js';

export interface PortSetup {
  readonly lang?: string;
  readonly length?: Pool['length'];
  /** Whether the player named the bank. Only then does the evil keeper prefer it to the dictionary. */
  readonly isBankGiven: boolean;
  /** Whether a practice takes only part of a long list. */
  readonly isBrief?: boolean;
}

const MOST_SIMILAR = 8;

/** Longer dictionary words have too few look-alikes for the keeper to dodge among. */
const KEEPER_LENGTHS = { min: 4, max: 8 };

/** The solver is loaded only by a game that uses it. */
const opponents = (): Promise<typeof import('./opponents.js')> => import('./opponents.js');

/** The real ports, over a bank in a file or in memory. */
export function createPorts(store: BankStore, { lang, length, isBankGiven, isBrief }: PortSetup): BankPorts {
  const languageOf = (bank: Bank | null): string => lang ?? bank?.language ?? DEFAULT_LANGUAGE;
  const readIfAble = (): Promise<Bank | null> => store.read().catch(() => null);
  const entriesIfAble = async (): Promise<Bank['entries']> => (await readIfAble())?.entries ?? [];
  const bankOf = ({ isDictionary }: Pool): Promise<Bank> =>
    isDictionary ? loadDictionary('familiar') : store.read();

  const dealForPractice = async (
    { category, difficulty, dictionary, deck, among, count, known }: DealRequest,
    practice: Practice,
  ): Promise<Deal> => {
    const pool = { isDictionary: dictionary, category, difficulty, length: length ?? null };
    const bank = await bankOf(pool);
    const all = await practiceList(bank, pool, deck.first);
    const wanted = among && new Set(among);
    const drawn = drawForPractice(
      practice,
      deck,
      all.filter(({ word }) => wanted?.has(word) ?? true),
      { count, known, isBrief },
    );
    if (!drawn) throw new ProblemError({ code: 'nothing-due' });
    return { ...drawn, synonyms: synonymsOf(drawn.entry, all), language: languageOf(bank) };
  };

  return {
    load: async () => {
      const bank = await store.read();
      const { name, entries, readOnly } = bank;
      return {
        name,
        size: entries.length,
        language: languageOf(bank),
        categories: categoriesOf(entries),
        readOnly,
      };
    },

    deal: async (request) => {
      if (request.practice) return dealForPractice(request, request.practice);
      const { category, difficulty, dictionary, evil, deck } = request;
      const first = drawFirst(deck);
      // Only the bank's language is wanted here, so a bank that cannot be read is no obstacle.
      if (first) return { ...first, language: languageOf(lang ? null : await readIfAble()) };
      const isDictionary = dictionary || (evil && !isBankGiven && category === null);
      const pool = {
        isDictionary,
        category,
        difficulty,
        length: length ?? (evil && isDictionary ? KEEPER_LENGTHS : null),
      };
      const bank = await bankOf(pool);
      const entries = await entriesIn(bank, pool);
      const deal = { ...draw(deck, entries), language: languageOf(bank) };
      return evil ? (await opponents()).withKeeper(entries, pool, deal) : deal;
    },

    list: async ({ from, count, containing }) => {
      const { entries } = await store.read();
      return (containing ? search(entries, containing, from + count) : entries).slice(from, from + count);
    },

    find: async (text) => {
      const { entries, language } = await store.read();
      const read = parseEntry(text);
      const word = 'entry' in read ? read.entry.word : tidy(text);
      const named = entryFinder(
        entries.filter((entry) => entry.word.length === word.length),
        language,
      )(word);
      return named.length > 0 ? named : search(entries, word, PAGE_SIZE);
    },

    open: async () => {
      throw new ProblemError({ code: 'no-files' });
    },

    save: async ({ action, entry, others, word }) => {
      const { added, replaced, rejected } = await store.edit({ action, entries: [entry, ...others], word });
      const count = added.length + replaced.size;
      const outcomes = { add: 'added', remove: 'removed', edit: 'edited' } as const;
      if (count) return { outcome: outcomes[action], similar: [], count, before: [...replaced.keys()] };
      if ([...rejected.values()].some(Boolean)) return { outcome: 'duplicate', similar: [], count };
      const similar = search((await store.read()).entries, entry.word, MOST_SIMILAR);
      return { outcome: 'absent', similar: similar.map((one) => formatWord(one.word)) };
    },

    advise: async ({ isOpen, ...position }) =>
      (await opponents()).adviseFromBank(await entriesIfAble(), position, isOpen),

    review: async (round) => (await opponents()).review(await entriesIfAble(), round),

    dodge: async ({ round, guess }) => {
      const pool = round.keeper?.pool;
      if (!pool) return { entry: round.entry, wordsLeft: 1 };
      return (await opponents()).askKeeper(await entriesIn(await bankOf(pool), pool), round, guess);
    },
  };
}
