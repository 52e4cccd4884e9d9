import { livesLeft, maskOf, misses, usedLetters } from '../game/round.js';
import type { Notice } from '../machines/context.js';
import { statesEntered } from '../statechart/microsteps.js';
import { type TraceEntry, traceOf } from '../statechart/trace.js';
import { noticeText } from '../view/notices.js';
import { statePath } from '../view/prompts.js';
import type { Turn } from './session.js';

/** The public record of one input: what `--json` prints. It never holds the secret of a round in play. */
export interface Step {
  /** Where the machine now waits, as a dotted path. */
  state: string;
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

export function stepOf({ before, snapshot, microsteps, prompt }: Turn, withTrace = false): Step {
  const { round, result, notice, score } = snapshot.context;
  const state = statePath(snapshot);
  // The context keeps these for the screen. A step has them only when they are news.
  const showsResult = result !== null && (result !== before?.context.result || state === 'playAgain');
  const showsNotice = notice !== null && notice !== before?.context.notice;
  return {
    state,
    entered: microsteps.flatMap(statesEntered),
    mask: round && maskOf(round),
    used: round && usedLetters(round),
    missed: round && misses(round),
    livesLeft: round && livesLeft(round),
    result: showsResult ? { outcome: result.outcome, word: result.round.entry.word } : null,
    notice: showsNotice ? { code: notice.code, text: noticeText(notice) } : null,
    score: { ...score },
    choices: prompt?.kind === 'menu' ? prompt.choices.map(({ name }) => name) : null,
    ...(withTrace && { trace: traceOf(microsteps) }),
  };
}
