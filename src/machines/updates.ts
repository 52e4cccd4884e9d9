import { applyGuess } from '../game/guess.js';
import { parseEntry } from '../game/notation.js';
import { newRound, safeClue } from '../game/round.js';
import { messageOf } from '../game/text.js';
import { type Context, livesFor, pageCount, type Result, required, roundOf, textOf } from './context.js';
import { type Args, guessOf } from './guards.js';
import type { Edit, PortName, PortOutput } from './ports.js';

type Update = Partial<Context>;

/** XState types a port's result only beside its `invoke`. Naming the port here keeps the chart free of plumbing. */
function answerOf<Name extends PortName>(_port: Name, { event }: Args): PortOutput<Name> {
  return (event as unknown as { output: PortOutput<Name> }).output;
}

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

  leaveGame: (): Update => ({ skipsMenu: false, round: null, result: null }),
  clearRound: (): Update => ({ round: null }),
  changeSettings: ({ context, event }: Args): Update => ({
    settings: { ...context.settings, ...(event.type === 'PICK' ? event.settings : {}) },
  }),

  startRound: (args: Args): Update => {
    const { entry, language } = answerOf('deal', args);
    return { round: newRound(entry, language, livesFor(args.context.settings)) };
  },
  noteDealFailed: (args: Args): Update => ({ notice: { code: 'deal-failed', reason: failureOf(args) } }),

  noteInvalid: (args: Args): Update => ({ notice: { code: guessOf(args).refusal ?? 'not-a-letter' } }),
  noteRepeated: (args: Args): Update => ({ notice: { code: 'repeated', parts: guessOf(args).parts } }),
  noteWrongSolution: (): Update => ({ notice: { code: 'not-the-solution' } }),
  applyGuess: (args: Args): Update => {
    const before = roundOf(args.context);
    const round = applyGuess(guessOf(args), before);
    const moves = round.moves.slice(before.moves.length);
    return { round, notice: { code: moves.every((move) => move.hits > 0) ? 'hit' : 'miss', moves } };
  },
  showClue: ({ context }: Args): Update => ({
    round: { ...roundOf(context), isClueShown: true },
    notice: { code: 'clue', clue: safeClue(roundOf(context)) ?? '' },
  }),
  noteNoHint: (): Update => ({ notice: { code: 'no-hint' } }),
  giveUp: ({ context }: Args): Update => ({ round: { ...roundOf(context), gaveUp: true } }),
  scoreWin: ({ context }: Args): Update => endRound(context, 'won'),
  scoreLoss: ({ context }: Args): Update => endRound(context, 'lost'),

  keepBank: (args: Args): Update => ({ bank: answerOf('load', args), bankProblem: null }),
  keepBankProblem: (args: Args): Update => ({ bank: null, bankProblem: failureOf(args) }),
  turnPage: ({ context, event }: Args): Update => {
    const turn = event.type === 'LIST' ? event.turn : 0;
    const pages = pageCount(context);
    return {
      page: { index: turn === 0 ? 0 : ((context.page?.index ?? 0) + turn + pages) % pages, entries: [] },
    };
  },
  showPage: (args: Args): Update => ({
    page: { index: required(args.context.page, 'a page').index, entries: answerOf('list', args) },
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
    const { outcome, similar } = answerOf('save', args);
    const { word } = required(args.context.edit, 'an edit').entry;
    return { edit: null, notice: { code: outcome, word, similar } };
  },
  noteSaveFailed: (args: Args): Update => ({ notice: { code: 'save-failed', reason: failureOf(args) } }),
};
