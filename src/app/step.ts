import { livesLeft, maskOf, misses, usedLetters } from '../game/round.js';
import type { Notice } from '../machines/context.js';
import { promptOf } from '../machines/hangman.js';
import { type TraceEntry, traceOf } from '../statechart/trace.js';
import { noticeText } from '../view/notices.js';
import type { Turn } from './session.js';

/** The public record of one input: what `--json` prints. It never holds the secret of a round in play. */
export interface Step {
  /** Where the machine now waits, as a dotted path. */
  state: string;
  /** Every active leaf. */
  states: string[];
  /** The states entered on the way, parents first. */
  entered: string[];
  mask: string | null;
  used: string[] | null;
  missed: string[] | null;
  livesLeft: number | null;
  result: { outcome: 'won' | 'lost'; word: string } | null;
  notice: { code: Notice['code']; text: string } | null;
  score: { won: number; lost: number };
  choices: string[] | null;
  /** Only with `--trace`. */
  trace?: TraceEntry[];
}

export function stepOf(turn: Turn, withTrace = false): Step {
  const { before, snapshot, states, microsteps } = turn;
  const { round, result, notice, score } = snapshot.context;
  const [state = ''] = states;
  const prompt = promptOf(snapshot);
  // The context keeps these for the screen. A step has them only when they are news.
  const showsResult = result !== null && (result !== before?.context.result || state === 'playAgain');
  const showsNotice = notice !== null && notice !== before?.context.notice;
  return {
    state,
    states: [...states],
    entered: microsteps.flatMap(({ entered }) => entered),
    mask: round && maskOf(round),
    used: round && usedLetters(round),
    missed: round && misses(round),
    livesLeft: round && livesLeft(round),
    result: showsResult ? { outcome: result.outcome, word: result.round.entry.word } : null,
    notice: showsNotice ? { code: notice.code, text: noticeText(notice) } : null,
    score: { ...score },
    choices: prompt?.kind === 'menu' ? prompt.choices.map(({ id }) => id) : null,
    ...(withTrace && { trace: traceOf(turn) }),
  };
}
