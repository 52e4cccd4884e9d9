import { makeEntry, wordProblem } from '../game/entry.js';
import { applyGuess, type Guess, mistakeIn } from '../game/guess.js';
import { DEFAULT_LANGUAGE, exactly, isExact } from '../game/letters/letters.js';
import { signedLetters } from '../game/letters/signs.js';
import { afterDeal, afterRound, isNothingDue, LOST_WORDS_PER_PAGE } from '../game/practice.js';
import type { Reason } from '../game/problem.js';
import { isOnItsDay } from '../game/record/daily.js';
import { replyIn } from '../game/replies.js';
import { readLengths } from '../game/reverse.js';
import {
  type Advice,
  hiddenLetter,
  isSolved,
  livesLeft,
  loseTime,
  type Move,
  newRound,
  type Round,
  type Swap,
  safeClue,
} from '../game/round.js';
import { tidy } from '../game/text.js';
import { bankActions } from './bank/actions.js';
import { type Context, type Notice, type Result, required, reverseOf, roundOf } from './context.js';
import { isOneOff, planFor, USUAL_PLAN, withPractice } from './plan.js';
import type { Deal, PlayerStatus, PortOutput, Remembered } from './ports.js';
import { livesFor, type Settings } from './settings.js';
import { noteFailure, type Update, update, updateIn } from './update.js';

const SITTING_LENGTH = 20;

function noticeOf(moves: readonly Move[], round: Round): Notice {
  if (moves.every((move) => move.hits > 0)) return { code: 'hit', moves };
  const mistake = moves[0]?.kind === 'word' ? mistakeIn(moves[0].text, round) : null;
  return { code: 'miss', moves, mistake, livesLeft: round.rules.tellsLivesLeft ? livesLeft(round) : null };
}

const isInDailyStreak = ({ stamp, isLate }: Round): boolean => stamp !== null && isOnItsDay(stamp) && !isLate;

function statusAfter(playerStatus: PlayerStatus | null, { outcome, round }: Result): PlayerStatus | null {
  if (!playerStatus || !round.stamp) return playerStatus;
  const next = (streak: number): number => (outcome === 'won' ? streak + 1 : 0);
  const dailyStreak = isInDailyStreak(round) ? next(playerStatus.dailyStreak) : playerStatus.dailyStreak;
  return { ...playerStatus, streak: next(playerStatus.streak), dailyStreak };
}

/** The streak that the player loses by losing this round. */
function streakAtStake({ record: { playerStatus } }: Context, round: Round): number {
  return (round.stamp && playerStatus?.[isInDailyStreak(round) ? 'dailyStreak' : 'streak']) ?? 0;
}

const score = (outcome: Result['outcome']): Update =>
  update((context) => {
    const { dealing, record } = context;
    const round = roundOf(context);
    const plan = withPractice(dealing.plan, (practice) => afterRound(practice, round, outcome === 'won'));
    const result = { outcome, round, streakLost: outcome === 'lost' ? streakAtStake(context, round) : 0 };
    const isByTimeout = !round.gaveUp && round.moves.at(-1)?.kind === 'timeout';
    return {
      result,
      dealing: { ...dealing, plan },
      score: { ...context.score, [outcome]: context.score[outcome] + 1 },
      sitting: [...context.sitting.slice(1 - SITTING_LENGTH), result],
      record: { ...record, playerStatus: statusAfter(record.playerStatus, result) },
      notice: isByTimeout ? { code: 'timeout' } : context.notice,
    };
  });

function roundFrom({ entry, language, keeper, stamp, synonyms }: Deal, settings: Settings): Round {
  return {
    ...newRound(
      entry,
      settings.exact ? exactly(language) : language,
      livesFor(settings, keeper?.lives),
      settings.rules,
    ),
    timer: settings.timer ?? null,
    stamp: stamp ?? null,
    ...(synonyms?.length && { synonyms }),
    keeper: keeper ? { wordsLeft: keeper.wordsLeft, ruledOut: [], pool: keeper.pool ?? null } : null,
  };
}

const languageOf = ({ settings, bank }: Context): string =>
  settings.lang ?? bank.summary?.language ?? DEFAULT_LANGUAGE;

const keeperOf = (context: Context): NonNullable<Round['keeper']> =>
  required(roundOf(context).keeper, 'a keeper');

/** Stores the round after a move or a hint, and hides the last result, which some rules leave on show. */
const afterMove = (round: Round): Partial<Context> => ({ round, result: null });

/** Every change that the statechart makes to its context. Each key is the action's name in the chart. */
export const actions = {
  clearNotice: update(() => ({ notice: null })),
  noteUnknownChoice: update(() => ({ notice: { code: 'unknown-choice' } })),
  noteLineTooLong: update(() => ({ notice: { code: 'line-too-long' } })),

  noteHelp: update(
    ({ round, settings }, { prompt, isMenu = false }: { prompt: string; isMenu?: boolean }) => ({
      notice: {
        code: 'help',
        prompt,
        isMenu,
        rules: round?.rules ?? settings.rules,
        signs: round && prompt === 'guess' ? signedLetters(round, true) : [],
      },
    }),
  ),
  notePosition: update(() => ({ notice: { code: 'position' } })),

  clearRound: update(({ dealing }) => ({ round: null, dealing: { ...dealing, friendWord: null } })),
  clearResult: update(() => ({ result: null })),
  changeSettings: update(({ settings }, change: Partial<Settings>) => ({
    settings: { ...settings, ...change },
  })),

  adoptRemembered: update((context, { settings, replies }: Remembered) => ({
    settings: { ...context.settings, ...settings },
    replies: replies ?? context.replies,
  })),
  noteBadName: update(() => ({ notice: { code: 'bad-name' } })),

  keepStats: updateIn('record', (_, stats: PortOutput<'tally'>) => ({ stats })),
  clearStats: updateIn('record', () => ({ stats: null })),
  keepPlayerStatus: updateIn('record', (_, playerStatus: PlayerStatus | null) => ({ playerStatus })),
  makePlan: updateIn('dealing', (_, choice: Parameters<typeof planFor>[0]) => ({
    plan: planFor(choice, 'menu'),
  })),
  dropPlan: updateIn('dealing', () => ({ plan: USUAL_PLAN })),
  /** Turns to the next page of a practice's summary, by dropping the lost words that have been shown. */
  turnSummary: updateIn('dealing', ({ dealing: { plan } }) => ({
    plan: withPractice(plan, (practice) => ({
      ...practice,
      slips: practice.slips.slice(LOST_WORDS_PER_PAGE),
    })),
  })),
  startRound: update(({ settings, dealing, record, result }, deal: PortOutput<'deal'>) => {
    const { plan, deck } = dealing;
    const round = {
      ...('round' in deal ? deal.round : roundFrom(deal, settings)),
      startsAtFirstGuess: result !== null,
    };
    const total = deal.total || plan.practice?.total || 1;
    return {
      round: plan.practice ? { ...round, isPractice: true, isClueShown: true } : round,
      dealing: {
        ...dealing,
        plan: isOneOff(plan.way)
          ? planFor('play', plan.from)
          : withPractice(plan, (practice) => afterDeal(practice, round.entry, total)),
        deck: ('deck' in deal && deal.deck) || deck,
      },
      // The status in the context wins over the port's, because the record lacks a round that has just ended.
      record: { ...record, playerStatus: record.playerStatus ?? deal.playerStatus ?? null },
      // A resumed round passes its rules, timer and accent setting on to later rounds, unless it is a daily.
      settings:
        plan.way === 'resume' && !round.stamp?.daily
          ? { ...settings, rules: round.rules, timer: round.timer, exact: isExact(round.lang) }
          : settings,
    };
  }),
  showResult: update((context) => {
    const round = roundOf(context);
    return { result: { outcome: isSolved(round) ? 'won' : 'lost', round } };
  }),
  noteDealFailed: update((_, reason: Reason) => ({
    // Having no word due for practice is good news, so it is not reported as a failure.
    notice: isNothingDue(reason) ? { code: 'nothing-due', why: reason } : { code: 'deal-failed', reason },
  })),

  noteBadWord: update((_, text: string) => ({
    notice: { code: 'bad-entry', reason: wordProblem(tidy(text)) ?? '' },
  })),
  keepFriendWord: updateIn('dealing', (_, friendWord: string) => ({ friendWord })),
  startFriendRound: update((context, clue: string) => {
    const entry = makeEntry(required(context.dealing.friendWord, "a friend's word"), clue);
    return {
      dealing: { ...context.dealing, friendWord: null },
      round: roundFrom({ entry, language: languageOf(context) }, context.settings),
    };
  }),

  noteInvalid: update((_, { refusal }: Guess) => ({ notice: { code: refusal ?? 'not-a-letter' } })),
  noteRepeated: update((_, { parts }: Guess) => ({ notice: { code: 'repeated', parts } })),
  noteWrongSolution: update(() => ({ notice: { code: 'not-the-solution' } })),
  applyGuess: update((context, guess: Guess) => {
    const round = applyGuess(guess, roundOf(context));
    return { ...afterMove(round), notice: noticeOf(round.moves.slice(roundOf(context).moves.length), round) };
  }),
  loseTime: update((context) => ({ ...afterMove(loseTime(roundOf(context))), notice: { code: 'timeout' } })),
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
    ...afterMove({ ...roundOf(context), isAdviceGiven: true }),
    notice: advice.letter === null ? { code: 'no-hint' } : { code: 'advice', advice },
  })),
  nameLetter: update((context) => ({
    ...afterMove({ ...roundOf(context), isAdviceGiven: true }),
    notice: {
      code: 'advice',
      advice: { letter: hiddenLetter(roundOf(context)), candidates: 1, odds: 1 },
      isSure: true,
    },
  })),
  noteAdviceFailed: noteFailure('advice-failed'),
  showClue: update((context) => ({
    ...afterMove({ ...roundOf(context), isClueShown: true }),
    notice: { code: 'clue', clue: safeClue(roundOf(context)) ?? '' },
  })),
  noteNoHint: update(() => ({ notice: { code: 'no-hint' } })),
  giveUp: update((context) => ({ round: { ...roundOf(context), gaveUp: true } })),
  scoreWin: score('won'),
  scoreLoss: score('lost'),
  showReview: update((_, review: PortOutput<'review'>) => ({ notice: { code: 'review', review } })),
  noteReviewFailed: noteFailure('review-failed'),
  noteNoReview: update(() => ({ notice: { code: 'no-review' } })),

  clearReverse: update(() => ({ reverse: null })),
  startReverse: update((context, text: string) => ({
    reverse: {
      lengths: readLengths(text) ?? [],
      lang: languageOf(context),
      lives: livesFor(context.settings),
      replies: [],
      guess: null,
    },
  })),
  noteBadLength: update(() => ({ notice: { code: 'bad-reply', reason: { code: 'not-a-length' } } })),
  keepGuess: update((context, guess: Advice) => ({ reverse: { ...reverseOf(context), guess } })),
  noteBadReply: update((context, text: string) => {
    const read = replyIn(text, reverseOf(context), context.replies);
    return { notice: { code: 'bad-reply', reason: 'problem' in read ? read.problem : '' } };
  }),
  reply: update((context, text: string) => {
    const game = reverseOf(context);
    const read = replyIn(text, game, context.replies);
    const reply = { letter: game.guess?.letter ?? '', places: 'places' in read ? read.places : [] };
    return { reverse: { ...game, guess: null, replies: [...game.replies, reply] } };
  }),
  takeBack: update((context) => {
    const game = reverseOf(context);
    return {
      reverse: { ...game, guess: null, replies: game.replies.slice(0, -1) },
      notice: { code: 'taken-back' },
    };
  }),

  ...bankActions,
};
