import { type Deck, newDeck, type Pool } from '../../game/deck.js';
import type { Entry } from '../../game/entry.js';
import type { DealRequest, PortOutput, Ports } from '../../machines/ports.js';
import type { PlayOptions } from '../options.js';
import type { Bank } from '../ports/bank.js';
import { memoryPorts } from '../ports/in-memory.js';

const wordOf = (deal: PortOutput<'deal'>): string => ('round' in deal ? deal.round : deal).entry.word;

/**
 * Real ports that shadow a scenario while its stubs answer, so that they can take over at any step. They make
 * the scenario's edits, take its words out of the deck, and remember the keeper's pool.
 */
export class ShadowPorts {
  /** The bank's entries, after the edits so far. */
  entries: readonly Entry[];
  readonly #real: Ports;
  readonly #date: string | null;
  #deck: Deck;
  #pool: Pool | undefined;

  constructor(bank: Bank, options: PlayOptions) {
    this.entries = bank.entries;
    this.#real = memoryPorts(bank, options);
    this.#date = options.date ?? null;
    this.#deck = newDeck(options.seed, options.word);
  }

  /** Wraps the stubbed ports so that each deal and edit is also made on the shadow ports. */
  following(stubbed: Ports): Ports {
    return {
      ...stubbed,
      deal: async (request) => {
        const deal = await stubbed.deal(request);
        const own = await this.#deal(request).catch(() => null);
        this.#keep(own && wordOf(own) === wordOf(deal) ? own : null);
        return deal;
      },
      save: async (edit) => {
        const saved = await stubbed.save(edit);
        if (saved.outcome !== 'duplicate' && saved.outcome !== 'absent') await this.ports.save(edit);
        return saved;
      },
    };
  }

  get ports(): Ports {
    return {
      ...this.#real,
      deal: async (request) => {
        const deal = await this.#deal(request);
        this.#keep(deal);
        return deal;
      },
      save: async (edit) => {
        const saved = await this.#real.save(edit);
        this.entries = await this.#real.list({ from: 0, count: Number.POSITIVE_INFINITY });
        return saved;
      },
      dodge: ({ round, guess }) => {
        const pool = round.keeper?.pool ?? this.#pool ?? this.#poolWith(round.entry);
        return this.#real.dodge({
          guess,
          round: { ...round, keeper: round.keeper && { ...round.keeper, pool } },
        });
      },
    };
  }

  #deal(request: DealRequest): Promise<PortOutput<'deal'>> {
    return this.#real.deal({ ...request, deck: this.#deck, date: request.date ?? this.#date });
  }

  #keep(deal: PortOutput<'deal'> | null): void {
    const drawn = deal && 'entry' in deal ? deal : undefined;
    this.#deck = drawn?.deck ?? this.#deck;
    this.#pool = drawn?.keeper?.pool;
  }

  /**
   * A scenario names only one of the keeper's words. The pool is the bank if that has the word, else the
   * dictionary.
   */
  #poolWith(entry: Entry): Pool {
    const isDictionary = !this.entries.some(({ word }) => word === entry.word);
    return { isDictionary, category: null, difficulty: null, length: null };
  }
}
