import { missedLetters, reversePosition } from '../game/reverse.js';
import { misses, positionOf, type Round, safeClue, spaced, strokesOf } from '../game/round.js';
import { parOf, type RoundReview, reviewedGuesses } from '../game/round-review.js';
import type { Notice } from '../machines/context.js';
import { promptOf, type StatePath } from '../machines/hangman.js';
import { type TraceEntry, traceOf } from '../statechart/run/trace.js';
import { type Catalogue, en } from '../view/locales/en/index.js';
import { catalogueOf } from '../view/locales/languages.js';
import { noticeText } from '../view/notices.js';
import { shareText } from '../view/share.js';
import type { Turn } from './session.js';

/** The public record of one input: what `--json` prints. It never holds the secret of a round in play. */
export interface Step {
  /** Where the machine now waits, as a dotted path. */
  state: StatePath | (string & {});
  /** Every active leaf. */
  states: Step['state'][];
  /** The states entered on the way, parents first. */
  entered: Step['state'][];
  mask: string | null;
  used: string[] | null;
  missed: string[] | null;
  livesLeft: number | null;
  result: { outcome: 'won' | 'lost'; word: string } | null;
  notice: { code: Notice['code']; text: string } | null;
  score: { won: number; lost: number };
  choices: string[] | null;
  /** The letter that the program asks about in a reverse round. */
  guess: string | null;
  /** With the result of a daily word: some lines to paste to friends. */
  share: string | null;
  /** The clue, once it is on show. */
  clue: string | null;
  /** In a practice: how many words have been won, and how many there are. */
  progress: { done: number; total: number } | null;
  /** After `/review`: for each guess, its chance of a hit and the letter that the solver would have tried. */
  review: {
    strokes: number;
    par: number;
    guesses: { guess: string; odds: number | null; best: string | null }[];
  } | null;
  /** Only with `--trace`. */
  trace?: TraceEntry[];
}

function reviewFields(round: Round, review: RoundReview): Step['review'] {
  const guesses = reviewedGuesses(round, review).map(({ move, odds, best }) => ({
    guess: move.text,
    odds,
    best: best.letter,
  }));
  return { strokes: strokesOf(round), par: parOf(review), guesses };
}

export function stepOf(turn: Turn, withTrace = false, usual: Catalogue = en): Step {
  const text = catalogueOf(turn.snapshot.context.settings.ui) ?? usual;
  const { before, snapshot, states, entered } = turn;
  const { round, reverse, result, notice, score, dealing } = snapshot.context;
  const { plan } = dealing;
  const position = round ? positionOf(round) : reverse && reversePosition(reverse);
  const [state = ''] = states;
  const prompt = promptOf(snapshot);
  // The context keeps the result and the notice for the screen. A step has them only when they are new.
  const showsResult = result !== null && (result !== before?.context.result || state === 'playAgain');
  const showsNotice = notice !== null && notice !== before?.context.notice;
  return {
    state,
    states: [...states],
    entered: [...entered],
    mask: position && spaced(position.slots),
    used: position && [...position.used],
    missed: round ? misses(round) : reverse && missedLetters(reverse),
    livesLeft: position?.livesLeft ?? null,
    result: showsResult ? { outcome: result.outcome, word: result.round.entry.word } : null,
    notice: showsNotice ? { code: notice.code, text: noticeText(notice, text) } : null,
    score: { ...score },
    choices: prompt?.kind === 'menu' ? prompt.choices.map(({ id }) => id) : null,
    guess: reverse?.guess?.letter ?? null,
    share: showsResult ? shareText(result, text) : null,
    clue: round?.isClueShown ? safeClue(round) : null,
    progress: plan.practice ? { done: plan.practice.done, total: plan.practice.total ?? 0 } : null,
    review: showsNotice && notice.code === 'review' && round ? reviewFields(round, notice.review) : null,
    ...(withTrace && { trace: traceOf(turn) }),
  };
}
