import { newDeck } from '../../game/deck.js';
import { newPractice } from '../../game/practice.js';
import { ProblemError } from '../../game/problem.js';
import { countsForStreak, dailyRound, isOnItsDay } from '../../game/record/daily.js';
import { dayOf } from '../../game/record/days.js';
import {
  type FinishedRound,
  finishRound,
  isUntouched,
  restoreRound,
  type StoredRound,
  storeRound,
  withPar,
} from '../../game/record/stored.js';
import { dailyStreaks, statsOf, tallyOf } from '../../game/record/tally.js';
import { maskOf, type Round } from '../../game/round.js';
import type { PlayerStatus, Ports } from '../../machines/ports.js';
import type { DealFilters } from '../../machines/settings.js';
import type { Pars } from '../pars.js';
import type { Turn } from '../session.js';
import { remembered } from './remember.js';

/** Where a player's rounds are kept. A store reports its own failures, and never throws. */
export interface RecordStore {
  /** The finished rounds, in order. Null when the record cannot be used. */
  rounds(): readonly FinishedRound[] | null;
  /** The unfinished round that was left most recently. */
  waiting(): StoredRound | null;
  /** The daily round with that id, finished or left. */
  daily(id: string): StoredRound | null;
  keep(round: StoredRound, isUntouched: boolean): void;
  finish(round: FinishedRound): void;
  /** Gives a finished round its par. */
  amend(round: FinishedRound): void;
  /** How many rounds were left after a move or a hint. */
  unfinished(): number;
}

/** The ports that deal from a bank, and so know nothing of days or players. */
export type BankPorts = Omit<Ports, 'recall' | 'tally' | 'remember'>;

export const newRoundId = (): string => Math.random().toString(36).slice(2);

/**
 * Adds the ports, and the kinds of deal, that need the calendar or the record. `now` gives the local time.
 */
export function withRecord(ports: BankPorts, store: RecordStore | null, now: () => string): Ports {
  /** Only the menu shows the round that can be resumed, so only `recall` passes `waiting`. */
  const playerStatus = (waiting?: StoredRound | null): PlayerStatus | null => {
    const rounds = store?.rounds();
    if (!rounds) return null;
    const tally = tallyOf(rounds, now());
    return {
      streak: tally.streak,
      dailyStreak: dailyStreaks(tally.daily, now()).streak,
      isDailyDone: dayOf(tally.daily.last ?? '') === dayOf(now()),
      waiting: waiting ? maskOf(restoreRound(waiting)) : null,
    };
  };

  const takenUp = (stored: StoredRound): Round => ({
    ...restoreRound(stored),
    ...(isOnItsDay(stored) && !countsForStreak(stored, now()) && { isLate: true }),
  });

  const resumed = (): Round => {
    const waiting = store?.waiting();
    if (!waiting) throw new ProblemError({ code: store ? 'nothing-to-resume' : 'no-record' });
    return takenUp(waiting);
  };

  const daily = async (day: string): Promise<Round> => {
    const id = `daily-${day}`;
    const begun = store?.daily(id);
    if (begun) return takenUp(begun);
    const { default: words } = await import('#daily');
    return dailyRound(words, { id, dealt: now(), daily: day });
  };

  const due = async (): Promise<string[]> => {
    const rounds = store?.rounds() ?? [];
    if (rounds.length === 0) return [];
    const { dueWords } = await import('../../game/record/schedule.js');
    return dueWords(rounds, now());
  };

  const wordsWon = (): string[] => [
    ...new Set(store?.rounds()?.flatMap(({ word, outcome }) => (outcome === 'won' ? word : []))),
  ];

  /** How many words a practice of the due words would have now. */
  const dueCount = async (filters: DealFilters): Promise<number> => {
    const among = await due();
    const request = {
      ...filters,
      evil: false,
      way: 'bank',
      date: null,
      deck: newDeck(),
      practice: newPractice(true),
      count: among.length,
      among,
    } as const;
    const deal = among.length > 0 ? await ports.deal(request).catch(() => null) : null;
    return deal?.total ?? 0;
  };

  return {
    ...ports,
    remember: remembered,
    tally: async () => {
      const rounds = store?.rounds();
      return rounds ? statsOf(rounds, now(), store?.unfinished()) : null;
    },
    recall: async (filters) => {
      const known = playerStatus(store?.waiting());
      return known && { ...known, due: await dueCount(filters) };
    },
    deal: async (request) => {
      if (request.way === 'resume') return { round: resumed(), playerStatus: playerStatus() };
      if (request.way === 'daily')
        return { round: await daily(request.date ?? dayOf(now())), playerStatus: playerStatus() };
      const isDueOnly = request.practice?.isReview;
      if (isDueOnly && !store) throw new ProblemError({ code: 'no-record-to-review' });
      if (isDueOnly && store?.rounds()?.length === 0) throw new ProblemError({ code: 'nothing-played' });
      const known = request.practice ? wordsWon() : [];
      const deal = await ports.deal({ ...request, known, ...(isDueOnly && { among: await due() }) });
      if (!store) return deal;
      const stamp = { id: newRoundId(), dealt: now(), daily: null };
      return { ...deal, stamp, playerStatus: playerStatus() };
    },
  };
}

/**
 * Writes a turn's changes to the record, for rounds that have a stamp. If par is not known yet, this resolves
 * once par has been found and written too.
 */
export async function keepRounds(
  { before, snapshot, entered }: Turn,
  store: RecordStore,
  now: () => string,
  pars?: Pars,
): Promise<void> {
  const { round, result } = snapshot.context;
  const ended = entered.includes('won') || entered.includes('lost') ? result : null;
  const finished =
    ended?.round.stamp &&
    withPar(
      finishRound(ended.round, ended.round.stamp, ended.outcome, now()),
      ended.round.isPractice ? undefined : pars?.known(ended.round),
    );
  if (finished) store.finish(finished);
  if (snapshot.matches('playing') && round?.stamp && round !== before?.context.round)
    store.keep(storeRound(round, round.stamp), isUntouched(round));
  const par = ended && finished && finished.par === undefined ? await pars?.find(ended.round) : undefined;
  if (finished && par !== undefined) store.amend(withPar(finished, par));
}
