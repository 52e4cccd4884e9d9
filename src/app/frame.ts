import { excerpt, printable } from '../game/text.js';
import { type Context, endingOf, failureOf } from '../machines/context.js';
import { type Frame, frameOf } from '../statechart/run/frame.js';
import { renderFitted } from '../view/fitted.js';
import type { Look } from '../view/look.js';
import { say } from '../view/problems.js';
import { screenOf } from '../view/screen.js';
import type { Line } from '../view/spans.js';
import type { Turn } from './session.js';
import { type Step, stepOf } from './step.js';

/** A frame with Hangman's screen. Like the step, it is public unless told otherwise. */
export interface GameFrame extends Frame {
  readonly step: Step;
  readonly screen: readonly Line[];
  /** What the program asks, or why it no longer does. */
  readonly question: string;
}

const HIDDEN = '(hidden)';
const SCREEN_SIZE = { width: 38, height: 15 };

/** The deck and the practice hold words to come, and like the sitting are too long to show. */
function shown({ sitting, replies, dealing, ...context }: Context, showsSecret: boolean): object {
  const { round } = context;
  const { plan, friendWord } = dealing;
  const { practice } = plan;
  const isSecret = !showsSecret && round !== null && !endingOf(context);
  return {
    ...context,
    round: isSecret
      ? { ...round, entry: { word: HIDDEN, clue: HIDDEN, category: round.entry.category } }
      : round,
    dealing: {
      plan: practice
        ? { ...plan, practice: { total: practice.total, done: practice.done, rounds: practice.rounds } }
        : plan,
      friendWord: showsSecret ? friendWord : friendWord && HIDDEN,
    },
  };
}

function inputText({ input, event, before }: Turn, showsSecret: boolean): string {
  if (input === null) return before ? '(time)' : 'start';
  const isSecret = before?.matches('friend') && event?.type !== 'BACK' && event?.type !== 'QUIT';
  return isSecret && !showsSecret ? HIDDEN : printable(excerpt(input)).trim() || '(blank)';
}

export function gameFrameOf(turn: Turn, look: Look, showsSecret = false): GameFrame {
  const { context } = turn.snapshot;
  const screen = screenOf(turn.snapshot, look);
  const step = stepOf(turn, false, look.text);
  const failure = failureOf(context);
  return {
    ...frameOf(turn, inputText(turn, showsSecret), shown(context, showsSecret)),
    derived:
      step.mask === null ? {} : { mask: step.mask, 'lives left': String(step.livesLeft ?? 'unlimited') },
    step,
    screen: failure
      ? [[{ text: say(failure, look.text), style: 'bad' }]]
      : renderFitted({ ...screen, title: screen.title.replace(/^.*? · /, '') }, SCREEN_SIZE),
    question: screen.question?.message ?? (failure ? 'The program has failed.' : 'The program has ended.'),
  };
}
