import { assign } from 'xstate';
import { makeEntry, wordProblem } from '../game/entry.js';
import { applyGuess, type Guess } from '../game/guess.js';
import { DEFAULT_LANGUAGE } from '../game/letters.js';
import { parseEntries } from '../game/notation.js';
import type { Reason } from '../game/problem.js';
import { type Advice, newRound, type Round, type Swap, safeClue } from '../game/round.js';
import { tidy } from '../game/text.js';
import {
  type Context,
  type FailureCode,
  type GameEvent,
  livesFor,
  pageCount,
  type Result,
  required,
  roundOf,
  type Settings,
} from './context.js';
import type { BankSummary, Deal, Edit, PortOutput, Saved } from './ports.js';

type Update<Params = undefined> = ReturnType<typeof assign<Context, GameEvent, Params, GameEvent, never>>;

/** An action that changes the context, from a pure function of it and the action's params. */
function update<Params = undefined>(
  change: (context: Context, params: Params) => Partial<Context>,
): Update<Params> {
  return assign(({ context }, params) => change(context, params));
}

const noteFailure = (code: FailureCode): Update<Reason> =>
  update((_, reason: Reason) => ({ notice: { code, reason } }));

const score = (outcome: Result['outcome']): Update =>
  update((context) => ({
    result: { outcome, round: roundOf(context) },
    score: { ...context.score, [outcome]: context.score[outcome] + 1 },
  }));

const prepare = (action: Edit['action']): Update<string> =>
  update((_, text: string) => {
    const read = parseEntries(text);
    const [entry, ...others] = 'entries' in read ? read.entries : [];
    return { edit: entry ? { action, entry, others } : null };
  });

const keeperOf = (context: Context): NonNullable<Round['keeper']> =>
  required(roundOf(context).keeper, 'a keeper');

/** Every change that the statechart makes to its context, by the name it has on the chart. */
export const actions = {
  clearNotice: update(() => ({ notice: null })),
  noteUnknownChoice: update(() => ({ notice: { code: 'unknown-choice' } })),
  noteLineTooLong: update(() => ({ notice: { code: 'line-too-long' } })),

  leaveGame: update(() => ({
    skipsMenu: false,
    friendDeals: false,
    friendWord: null,
    round: null,
    result: null,
  })),
  clearRound: update(() => ({ round: null, friendWord: null })),
  changeSettings: update(({ settings }, change: Partial<Settings>) => ({
    settings: { ...settings, ...change },
  })),

  startRound: update((context, { entry, language, keeper, deck = context.deck }: Deal) => ({
    deck,
    round: {
      ...newRound(entry, language, livesFor(context.settings, keeper?.lives)),
      keeper: keeper ? { wordsLeft: keeper.wordsLeft, ruledOut: [], pool: keeper.pool ?? null } : null,
    },
  })),
  noteDealFailed: noteFailure('deal-failed'),

  letFriendDeal: update(() => ({ friendDeals: true, round: null })),
  noteBadWord: update((_, text: string) => ({
    notice: { code: 'bad-entry', reason: wordProblem(tidy(text)) ?? '' },
  })),
  keepFriendWord: update((_, friendWord: string) => ({ friendWord })),
  startFriendRound: update(({ friendWord, settings, bank }, clue: string) => {
    const entry = makeEntry(required(friendWord, "a friend's word"), clue);
    const lang = settings.lang ?? bank?.language ?? DEFAULT_LANGUAGE;
    return { friendWord: null, round: newRound(entry, lang, livesFor(settings)) };
  }),

  noteInvalid: update((_, { refusal }: Guess) => ({ notice: { code: refusal ?? 'not-a-letter' } })),
  noteRepeated: update((_, { parts }: Guess) => ({ notice: { code: 'repeated', parts } })),
  noteWrongSolution: update(() => ({ notice: { code: 'not-the-solution' } })),
  applyGuess: update((context, guess: Guess) => {
    const round = applyGuess(guess, roundOf(context));
    const moves = round.moves.slice(roundOf(context).moves.length);
    return { round, notice: { code: moves.every((move) => move.hits > 0) ? 'hit' : 'miss', moves } };
  }),
  holdGuess: update((_, heldGuess: Guess) => ({ heldGuess })),
  releaseGuess: update(() => ({ heldGuess: null })),
  swapWord: update((context, { entry, wordsLeft }: Swap) => ({
    round: { ...roundOf(context), entry, keeper: { ...keeperOf(context), wordsLeft } },
  })),
  ruleOutWord: update((context, { parts }: Guess) => {
    const ruledOut = [...new Set([...keeperOf(context).ruledOut, ...parts])];
    return { round: { ...roundOf(context), keeper: { ...keeperOf(context), ruledOut } } };
  }),
  noteDodgeFailed: noteFailure('dodge-failed'),
  giveAdvice: update((context, advice: Advice) => ({
    round: { ...roundOf(context), isAdviceGiven: true },
    notice: { code: 'advice', advice },
  })),
  noteAdviceFailed: noteFailure('advice-failed'),
  showClue: update((context) => ({
    round: { ...roundOf(context), isClueShown: true },
    notice: { code: 'clue', clue: safeClue(roundOf(context)) ?? '' },
  })),
  noteNoHint: update(() => ({ notice: { code: 'no-hint' } })),
  giveUp: update((context) => ({ round: { ...roundOf(context), gaveUp: true } })),
  scoreWin: score('won'),
  scoreLoss: score('lost'),

  keepBank: update((_, bank: BankSummary) => ({ bank, bankProblem: null })),
  keepBankProblem: update((_, bankProblem: Reason) => ({ bank: null, bankProblem })),
  turnPage: update((context, turn: number) => {
    const pages = pageCount(context);
    return {
      page: { index: turn === 0 ? 0 : ((context.page?.index ?? 0) + turn + pages) % pages, entries: [] },
    };
  }),
  showPage: update(({ page }, entries: PortOutput<'list'>) => ({
    page: { ...required(page, 'a page'), entries },
  })),
  closePage: update(() => ({ page: null })),
  noteListFailed: noteFailure('list-failed'),
  noteReadOnly: update(({ bank }) => ({ notice: { code: 'read-only', reason: bank?.readOnly ?? '' } })),
  noteBadEntry: update((_, text: string) => {
    const read = parseEntries(text);
    return { notice: { code: 'bad-entry', reason: 'problem' in read ? read.problem : '' } };
  }),
  prepareAdd: prepare('add'),
  prepareRemove: prepare('remove'),
  noteSaved: update(({ edit }, { outcome, similar, count }: Saved) => {
    const { entry, others } = required(edit, 'an edit');
    const given = others.length + 1;
    return { edit: null, notice: { code: outcome, word: entry.word, similar, given, saved: count ?? given } };
  }),
  noteSaveFailed: noteFailure('save-failed'),
};
