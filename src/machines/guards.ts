import { wordProblem } from '../game/entry.js';
import { type Guess, isRepeated, isWrongSolution, readGuess } from '../game/guess.js';
import { parseEntry } from '../game/notation.js';
import { isOutOfLives, isSolved } from '../game/round.js';
import { tidy } from '../game/text.js';
import { type Context, type GameEvent, outputOf, roundOf, textOf } from './context.js';

export interface Args {
  context: Context;
  event: GameEvent;
}

const YES = ['y', 'yes', 'j', 'ja'];
const NO = ['n', 'no', 'nej'];

export function guessOf({ context, event }: Args): Guess {
  return context.heldGuess ?? readGuess(textOf(event), roundOf(context), context.settings.rules);
}

function answerOf({ event }: Args): string {
  return textOf(event).trim().toLowerCase();
}

/** Every question that the statechart asks, by the name it has on the chart. */
export const guards = {
  skipsMenu: ({ context }: Args): boolean => context.skipsMenu,

  isBlank: (args: Args): boolean => answerOf(args) === '',
  isInvalid: (args: Args): boolean => guessOf(args).refusal !== null,
  isRepeated: (args: Args): boolean => isRepeated(guessOf(args), roundOf(args.context)),
  isWrongSolution: (args: Args): boolean =>
    isWrongSolution(guessOf(args), roundOf(args.context), args.context.settings.rules),
  keeperMayDodge: ({ context }: Args): boolean => roundOf(context).keeper !== null,
  dodgedSolution: (args: Args): boolean => {
    const round = { ...roundOf(args.context), entry: outputOf('dodge', args.event).entry };
    return isWrongSolution(guessOf(args), round, args.context.settings.rules);
  },
  isSolved: ({ context }: Args): boolean => isSolved(roundOf(context)),
  isOutOfLives: ({ context }: Args): boolean => isOutOfLives(roundOf(context)),
  hasHiddenClue: ({ context }: Args): boolean =>
    roundOf(context).entry.clue !== null && !roundOf(context).isClueShown,
  hasAdviceLeft: ({ context }: Args): boolean => !roundOf(context).isAdviceGiven,

  friendDeals: ({ context }: Args): boolean => context.friendDeals,
  isBadWord: ({ event }: Args): boolean => wordProblem(tidy(textOf(event))) !== null,

  dealsAgain: ({ context }: Args): boolean => context.settings.rules.afterRound === 'deal',
  isYes: (args: Args): boolean => YES.includes(answerOf(args)),
  isNo: (args: Args): boolean => NO.includes(answerOf(args)),

  isReadOnly: ({ context }: Args): boolean => Boolean(context.bank?.readOnly),
  isBadEntry: ({ event }: Args): boolean => 'problem' in parseEntry(textOf(event)),
  hasUnsavedEdit: ({ context }: Args): boolean => context.edit !== null,
};
