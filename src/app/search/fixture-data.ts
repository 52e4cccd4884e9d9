import { FIRST_DAY } from '../../game/record/daily.js';
import type { FinishedRound, StoredRound } from '../../game/record/stored.js';
import type { Ambiguity, Ports } from '../../machines/ports.js';
import type { PlayOptions } from '../options.js';
import { type Bank, memoryStore } from '../ports/bank.js';
import { bankFrom } from '../ports/in-memory.js';
import { createPorts } from '../ports/real.js';
import { type RecordStore, withRecord } from '../ports/record.js';

/** The noon at which the calendar stands. */
export const NOW = `${FIRST_DAY}T12:00:00+00:00`;

export const bankOf = (words: string): Bank => bankFrom(words, (_, message) => new Error(message));

/** A list that could be switched to. */
export interface ListFixture {
  /** What is asked first, if it could be read in several ways. */
  readonly ambiguity?: Ambiguity;
  /** Its entries in our format, when read in the first of them. */
  readonly words: string;
}

/** What lies behind the ports, beside the bank. */
export interface FixtureData {
  /** The player's rounds, left or finished. Without them, no record is kept. */
  readonly record?: readonly (StoredRound | FinishedRound)[];
  /** By the name of the file. */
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

/** The real ports in those surroundings. `bank` gives the bank as their calls have left it. */
export function portsIn(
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
  // The line that deals for the keeper does not say where its words come from.
  const dodge: Ports['dodge'] = ({ round, guess }) =>
    real.dodge({ guess, round: { ...round, keeper: round.keeper && { ...round.keeper, pool: WHOLE_BANK } } });
  const ports = withRecord({ ...real, open, dodge }, record ? storeOf(record) : null, () => NOW);
  const remember: Ports['remember'] = async (choice) => ({
    ...(await ports.remember(choice)),
    isNewBank: hasBankPerLanguage && choice.ui !== undefined,
  });
  return { ports: { ...ports, remember }, bank: () => store.read() };
}
