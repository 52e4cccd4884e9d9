import { wordProblem } from '../game/entry.js';
import { type Guess, isRepeated, isWrongSolution } from '../game/guess.js';
import { parseEntries } from '../game/notation.js';
import { isOutOfLives, isSolved, type Swap } from '../game/round.js';
import { tidy } from '../game/text.js';
import { type Context, roundOf } from './context.js';
import { heldGuess } from './params.js';

interface Args {
  context: Context;
}

const YES = ['y', 'yes', 'j', 'ja'];
const NO = ['n', 'no', 'nej'];

/** Every question that the statechart asks, by the name it has on the chart. */
export const guards = {
  skipsMenu: ({ context }: Args): boolean => context.skipsMenu,

  isBlank: (_: Args, text: string): boolean => text.trim() === '',
  isInvalid: (_: Args, guess: Guess): boolean => guess.refusal !== null,
  isRepeated: ({ context }: Args, guess: Guess): boolean => isRepeated(guess, roundOf(context)),
  isWrongSolution: ({ context }: Args, guess: Guess): boolean =>
    isWrongSolution(guess, roundOf(context), context.settings.rules),
  keeperMayDodge: ({ context }: Args): boolean => roundOf(context).keeper !== null,
  dodgedSolution: ({ context }: Args, { entry }: Swap): boolean =>
    isWrongSolution(heldGuess({ context }), { ...roundOf(context), entry }, context.settings.rules),
  isSolved: ({ context }: Args): boolean => isSolved(roundOf(context)),
  isOutOfLives: ({ context }: Args): boolean => isOutOfLives(roundOf(context)),
  hasHiddenClue: ({ context }: Args): boolean =>
    roundOf(context).entry.clue !== null && !roundOf(context).isClueShown,
  hasAdviceLeft: ({ context }: Args): boolean => !roundOf(context).isAdviceGiven,

  friendDeals: ({ context }: Args): boolean => context.friendDeals,
  isBadWord: (_: Args, text: string): boolean => wordProblem(tidy(text)) !== null,

  dealsAgain: ({ context }: Args): boolean => context.settings.rules.afterRound === 'deal',
  isYes: (_: Args, text: string): boolean => YES.includes(text.trim().toLowerCase()),
  isNo: (_: Args, text: string): boolean => NO.includes(text.trim().toLowerCase()),

  isReadOnly: ({ context }: Args): boolean => Boolean(context.bank?.readOnly),
  isBadEntry: (_: Args, text: string): boolean => 'problem' in parseEntries(text),
  hasUnsavedEdit: ({ context }: Args): boolean => context.edit !== null,
};
