import { FIRST_DAY } from '../../game/record/daily.js';
import type { FinishedRound, StoredRound } from '../../game/record/stored.js';
import type { Ambiguity, Ports } from '../../machines/ports.js';
import type { PlayOptions } from '../options.js';
import { type Bank, memoryStore } from '../ports/bank.js';
import { bankFrom } from '../ports/in-memory.js';
import { createPorts } from '../ports/real.js';
import { type RecordStore, withRecord } from '../ports/record.js';

/** The fixed time at which every fixture runs. */
export const NOW = `${FIRST_DAY}T12:00:00+00:00`;

export const bankOf = (words: string): Bank => bankFrom(words, (_, message) => new Error(message));

/** A list that could be switched to. */
export interface ListFixture {
  /** The question that opening the list raises, if it can be read in several ways. */
  readonly ambiguity?: Ambiguity;
  /** The list's entries in our format, as the first of those ways reads them. */
  readonly words: string;
}

/** The data that a fixture's ports serve, apart from the bank. */
export interface FixtureData {
  /** The player's rounds, left or finished. Without them, no record is kept. */
  readonly record?: readonly (StoredRound | FinishedRound)[];
  /** The lists that can be switched to, by file name. */
  readonly lists?: Readonly<Record<string, ListFixture>>;
  /** Whether choosing a language changes the bank, as it does when none was named. */
  readonly hasBankPerLanguage?: boolean;
}

const storeOf = (rounds: NonNullable<FixtureData['record']>): RecordStore => ({
  rounds: () => rounds.filter((round) => 'ended' in round),
  waiting: () => rounds.find((round) => !('ended' in round)) ?? null,
  daily: (id) => rounds.find((round) => round.id === id) ?? null,
  keep: () => {},
  finish: () => {},
  amend: () => {},
  unfinished: () => rounds.filter((round) => !('ended' in round)).length,
});

const WHOLE_BANK = { isDictionary: false, category: null, difficulty: null, length: null };

/** The real ports over a fixture's data. `bank` gives the bank as the calls so far have left it. */
export function fixturePorts(
  { record, lists = {}, hasBankPerLanguage }: FixtureData,
  start: Bank,
  { lang, length }: PlayOptions,
): { ports: Ports; bank(): Promise<Bank> } {
  let store = memoryStore(start);
  const real = createPorts(
    { read: () => store.read(), edit: (change) => store.edit(change) },
    { lang, length, isBankGiven: true },
  );
  const open: Ports['open'] = async (request) => {
    const list = Object.hasOwn(lists, request.path) ? lists[request.path] : undefined;
    if (!list) return real.open(request);
    if (list.ambiguity && !request.way) return list.ambiguity;
    store = memoryStore({ ...bankOf(list.words), name: request.path });
    return null;
  };
  // A scenario's `evil` line does not name the keeper's pool, so the whole bank is used.
  const dodge: Ports['dodge'] = ({ round, guess }) =>
    real.dodge({ guess, round: { ...round, keeper: round.keeper && { ...round.keeper, pool: WHOLE_BANK } } });
  const ports = withRecord({ ...real, open, dodge }, record ? storeOf(record) : null, () => NOW);
  const remember: Ports['remember'] = async (choice) => ({
    ...(await ports.remember(choice)),
    isNewBank: hasBankPerLanguage && choice.ui !== undefined,
  });
  return { ports: { ...ports, remember }, bank: () => store.read() };
}
