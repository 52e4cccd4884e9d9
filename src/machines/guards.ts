import { type Entry, wordProblem } from '../game/entry.js';
import { type Guess, isRepeated, isWrongSolution } from '../game/guess.js';
import { parseEntries } from '../game/notation.js';
import { isName } from '../game/player.js';
import { LOST_WORDS_PER_PAGE } from '../game/practice.js';
import { isNo, isUndo, isYes, replyIn } from '../game/replies.js';
import { isGuessed, readLengths, reversePosition } from '../game/reverse.js';
import { type Advice, isOutOfLives, isOver, isSolved, nextHint, type Swap } from '../game/round.js';
import { tidy } from '../game/text.js';
import { type Context, foundLine, isPracticeComplete, reverseOf, roundOf } from './context.js';
import { heldGuess } from './params.js';
import type { PortOutput } from './ports.js';

interface Args {
  context: Context;
}

/** Every condition that the statechart tests. Each key is the guard's name in the chart. */
export const guards = {
  skipsMenu: ({ context }: Args): boolean => context.dealing.plan.from === 'command',
  isReverse: ({ context }: Args): boolean => context.dealing.plan.way === 'reverse',
  canResume: ({ context }: Args): boolean => Boolean(context.record.playerStatus?.waiting),
  /** A practice of the whole bank is always possible. A practice of the due words needs some to be due. */
  mayPractise: ({ context }: Args, isReview: boolean): boolean =>
    !isReview || Boolean(context.record.playerStatus?.due),
  allWon: ({ context }: Args): boolean => isPracticeComplete(context),
  /** Whether a practice is complete, and has no menu to return to. */
  endsRun: ({ context }: Args): boolean =>
    isPracticeComplete(context) && context.dealing.plan.from === 'command',
  /** Whether the summary has another page of lost words. */
  hasMoreSlips: ({ context }: Args): boolean =>
    (context.dealing.plan.practice?.slips.length ?? 0) > LOST_WORDS_PER_PAGE,
  hasSummary: ({ context }: Args): boolean => Boolean(context.dealing.plan.practice?.rounds),
  /** Whether the dealt round is already over, as a daily word that has been played is. */
  isPlayed: (_: Args, deal: PortOutput<'deal'>): boolean => 'round' in deal && isOver(deal.round),

  isBlank: (_: Args, text: string): boolean => text.trim() === '',
  isInvalid: (_: Args, guess: Guess): boolean => guess.refusal !== null,
  isRepeated: ({ context }: Args, guess: Guess): boolean => isRepeated(guess, roundOf(context)),
  isWrongSolution: ({ context }: Args, guess: Guess): boolean => isWrongSolution(guess, roundOf(context)),
  keeperMayDodge: ({ context }: Args): boolean => roundOf(context).keeper !== null,
  dodgedSolution: ({ context }: Args, { entry }: Swap): boolean =>
    isWrongSolution(heldGuess({ context }), { ...roundOf(context), entry }),
  isSolved: ({ context }: Args): boolean => isSolved(roundOf(context)),
  isOutOfLives: ({ context }: Args): boolean => isOutOfLives(roundOf(context)),
  isTimed: ({ context }: Args): boolean => roundOf(context).timer !== null,
  hasHiddenClue: ({ context }: Args): boolean => nextHint(roundOf(context)) === 'clue',
  mayNameLetter: ({ context }: Args): boolean => nextHint(roundOf(context)) === 'letter',
  hasAdviceLeft: ({ context }: Args): boolean => nextHint(roundOf(context)) === 'advice',

  friendDeals: ({ context }: Args): boolean => context.dealing.plan.way === 'friend',
  isBadWord: (_: Args, text: string): boolean => wordProblem(tidy(text)) !== null,

  isBadName: (_: Args, text: string): boolean => tidy(text) !== '' && !isName(tidy(text)),
  isNewBank: (_: Args, { isNewBank = false }: PortOutput<'remember'>): boolean => isNewBank,

  dealsAgain: ({ context }: Args): boolean => {
    const { rules, moves, gaveUp } = roundOf(context);
    // A round with nothing but timeouts means that the player has left, so no more are dealt.
    const isAbandoned = !gaveUp && moves.length > 0 && moves.every(({ kind }) => kind === 'timeout');
    return (rules.afterRound === 'deal' && !isAbandoned) || isPracticeComplete(context);
  },
  isYes: ({ context }: Args, text: string): boolean => isYes(text, context.replies),
  isNo: ({ context }: Args, text: string): boolean => isNo(text, context.replies),

  isLength: (_: Args, text: string): boolean => readLengths(text) !== null,
  hasLetter: (_: Args, { letter }: Advice): boolean => letter !== null,
  isBadReply: ({ context }: Args, text: string): boolean =>
    'problem' in replyIn(text, reverseOf(context), context.replies),
  takesBack: ({ context }: Args, text: string): boolean =>
    isUndo(text, context.replies) && reverseOf(context).replies.length > 0,
  isReverseOver: ({ context }: Args): boolean =>
    isGuessed(reverseOf(context)) || reversePosition(reverseOf(context)).livesLeft === 0,

  isPasted: (_: Args, isPasted: boolean): boolean => isPasted,
  /** Whether pasted text is about to retry a removal or a change. */
  retryMayDestroy: (
    {
      context: {
        editor: { edit },
      },
    }: Args,
    isPasted: boolean,
  ): boolean => isPasted && edit !== null && edit.action !== 'add',
  isReadOnly: ({ context }: Args): boolean => Boolean(context.bank.summary?.readOnly),
  isBadEntry: (_: Args, text: string): boolean => 'problem' in parseEntries(text),
  isUnchanged: ({ context }: Args, text: string): boolean => ['', foundLine(context)].includes(tidy(text)),
  isOneToChange: ({ context }: Args, found: readonly Entry[]): boolean =>
    found.length === 1 && !context.bank.summary?.readOnly,
  isAny: (_: Args, found: readonly Entry[]): boolean => found.length > 0,
  isUnclear: (_: Args, ambiguity: PortOutput<'open'>): boolean => ambiguity !== null,
  canUndo: ({ context }: Args): boolean => context.editor.undo !== null,
  hasUnsavedEdit: ({ context }: Args): boolean => context.editor.edit !== null,
};
