import { makeEntry, wordProblem } from '../game/entry.js';
import { applyGuess } from '../game/guess.js';
import { DEFAULT_LANGUAGE } from '../game/letters.js';
import { parseEntry } from '../game/notation.js';
import { newRound, safeClue } from '../game/round.js';
import { messageOf, tidy } from '../game/text.js';
import {
  type Context,
  livesFor,
  outputOf,
  pageCount,
  type Result,
  required,
  roundOf,
  textOf,
} from './context.js';
import { type Args, guessOf } from './guards.js';
import type { Edit } from './ports.js';

type Update = Partial<Context>;

function failureOf({ event }: Args): string {
  return messageOf('error' in event ? event.error : null);
}

function endRound(context: Context, outcome: Result['outcome']): Update {
  const { score } = context;
  return { result: { outcome, round: roundOf(context) }, score: { ...score, [outcome]: score[outcome] + 1 } };
}

function prepareEdit(action: Edit['action'], { event }: Args): Update {
  const read = parseEntry(textOf(event));
  return { edit: 'entry' in read ? { action, entry: read.entry } : null };
}

/** Every change that the statechart makes to its context, as pure functions. */
export const updates = {
  clearNotice: (): Update => ({ notice: null }),
  noteUnknownChoice: (): Update => ({ notice: { code: 'unknown-choice' } }),
  noteLineTooLong: (): Update => ({ notice: { code: 'line-too-long' } }),

  leaveGame: (): Update => ({
    skipsMenu: false,
    friendDeals: false,
    friendWord: null,
    round: null,
    result: null,
  }),
  clearRound: (): Update => ({ round: null, friendWord: null }),
  changeSettings: ({ context, event }: Args): Update => ({
    settings: { ...context.settings, ...(event.type === 'PICK' ? event.settings : {}) },
  }),

  startRound: (args: Args): Update => {
    const { entry, language, keeper } = outputOf('deal', args.event);
    const round = newRound(entry, language, livesFor(args.context.settings, keeper?.lives));
    return { round: keeper ? { ...round, keeper: { wordsLeft: keeper.wordsLeft, ruledOut: [] } } : round };
  },
  noteDealFailed: (args: Args): Update => ({ notice: { code: 'deal-failed', reason: failureOf(args) } }),

  letFriendDeal: (): Update => ({ friendDeals: true, round: null }),
  noteBadWord: ({ event }: Args): Update => ({
    notice: { code: 'bad-entry', reason: wordProblem(tidy(textOf(event))) ?? '' },
  }),
  keepFriendWord: ({ event }: Args): Update => ({ friendWord: textOf(event) }),
  startFriendRound: ({ context: { friendWord, settings, bank }, event }: Args): Update => {
    const entry = makeEntry(required(friendWord, "a friend's word"), textOf(event));
    return {
      friendWord: null,
      round: newRound(entry, settings.lang ?? bank?.language ?? DEFAULT_LANGUAGE, livesFor(settings)),
    };
  },

  noteInvalid: (args: Args): Update => ({ notice: { code: guessOf(args).refusal ?? 'not-a-letter' } }),
  noteRepeated: (args: Args): Update => ({ notice: { code: 'repeated', parts: guessOf(args).parts } }),
  noteWrongSolution: (): Update => ({ notice: { code: 'not-the-solution' } }),
  applyGuess: (args: Args): Update => {
    const before = roundOf(args.context);
    const round = applyGuess(guessOf(args), before);
    const moves = round.moves.slice(before.moves.length);
    return { round, notice: { code: moves.every((move) => move.hits > 0) ? 'hit' : 'miss', moves } };
  },
  holdGuess: (args: Args): Update => ({ heldGuess: guessOf(args) }),
  releaseGuess: (): Update => ({ heldGuess: null }),
  swapWord: ({ context, event }: Args): Update => {
    const [round, { entry, wordsLeft }] = [roundOf(context), outputOf('dodge', event)];
    return { round: { ...round, entry, keeper: { ...required(round.keeper, 'a keeper'), wordsLeft } } };
  },
  ruleOutWord: (args: Args): Update => {
    const round = roundOf(args.context);
    const keeper = required(round.keeper, 'a keeper');
    return {
      round: {
        ...round,
        keeper: { ...keeper, ruledOut: [...new Set([...keeper.ruledOut, ...guessOf(args).parts])] },
      },
    };
  },
  noteDodgeFailed: (args: Args): Update => ({ notice: { code: 'dodge-failed', reason: failureOf(args) } }),
  giveAdvice: ({ context, event }: Args): Update => ({
    round: { ...roundOf(context), isAdviceGiven: true },
    notice: { code: 'advice', advice: outputOf('advise', event) },
  }),
  noteAdviceFailed: (args: Args): Update => ({ notice: { code: 'advice-failed', reason: failureOf(args) } }),
  showClue: ({ context }: Args): Update => ({
    round: { ...roundOf(context), isClueShown: true },
    notice: { code: 'clue', clue: safeClue(roundOf(context)) ?? '' },
  }),
  noteNoHint: (): Update => ({ notice: { code: 'no-hint' } }),
  giveUp: ({ context }: Args): Update => ({ round: { ...roundOf(context), gaveUp: true } }),
  scoreWin: ({ context }: Args): Update => endRound(context, 'won'),
  scoreLoss: ({ context }: Args): Update => endRound(context, 'lost'),

  keepBank: (args: Args): Update => ({ bank: outputOf('load', args.event), bankProblem: null }),
  keepBankProblem: (args: Args): Update => ({ bank: null, bankProblem: failureOf(args) }),
  turnPage: ({ context, event }: Args): Update => {
    const turn = event.type === 'LIST' ? event.turn : 0;
    const pages = pageCount(context);
    return {
      page: { index: turn === 0 ? 0 : ((context.page?.index ?? 0) + turn + pages) % pages, entries: [] },
    };
  },
  showPage: (args: Args): Update => ({
    page: { index: required(args.context.page, 'a page').index, entries: outputOf('list', args.event) },
  }),
  closePage: (): Update => ({ page: null }),
  noteListFailed: (args: Args): Update => ({ notice: { code: 'list-failed', reason: failureOf(args) } }),
  noteReadOnly: ({ context }: Args): Update => ({
    notice: { code: 'read-only', reason: context.bank?.readOnly ?? '' },
  }),
  noteBadEntry: ({ event }: Args): Update => {
    const read = parseEntry(textOf(event));
    return { notice: { code: 'bad-entry', reason: 'problem' in read ? read.problem : '' } };
  },
  prepareAdd: (args: Args): Update => prepareEdit('add', args),
  prepareRemove: (args: Args): Update => prepareEdit('remove', args),
  noteSaved: (args: Args): Update => {
    const { outcome, similar } = outputOf('save', args.event);
    const { word } = required(args.context.edit, 'an edit').entry;
    return { edit: null, notice: { code: outcome, word, similar } };
  },
  noteSaveFailed: (args: Args): Update => ({ notice: { code: 'save-failed', reason: failureOf(args) } }),
};
