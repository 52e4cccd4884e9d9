import { excerpt, printable } from '../game/text.js';
import { type Context, failureOf, resultOfRound } from '../machines/context.js';
import { type Frame, frameOf } from '../statechart/run/frame.js';
import type { DisplayOptions } from '../view/display-options.js';
import { renderFitted } from '../view/fitted.js';
import { say } from '../view/problems.js';
import { screenOf } from '../view/screen.js';
import type { Line } from '../view/spans.js';
import type { Turn } from './session.js';
import { type Step, stepOf } from './step.js';

/** A frame with Hangman's screen. Like a step, it hides the secret word unless asked to show it. */
export interface GameFrame extends Frame {
  readonly step: Step;
  readonly screen: readonly Line[];
  /** The question being asked, or why the program has stopped. */
  readonly question: string;
}

const HIDDEN = '(hidden)';
const SCREEN_SIZE = { width: 38, height: 15 };

/**
 * The context as the page shows it. The deck and most of the practice are left out because they hold words to
 * come, and like the sitting are too long.
 */
function shown({ sitting, replies, dealing, ...context }: Context, showsSecret: boolean): object {
  const { round } = context;
  const { plan, friendWord } = dealing;
  const { practice } = plan;
  const isSecret = !showsSecret && round !== null && !resultOfRound(context);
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

export function gameFrameOf(turn: Turn, display: DisplayOptions, showsSecret = false): GameFrame {
  const { context } = turn.snapshot;
  const screen = screenOf(turn.snapshot, display);
  const step = stepOf(turn, false, display.text);
  const failure = failureOf(context);
  return {
    ...frameOf(turn, inputText(turn, showsSecret), shown(context, showsSecret)),
    derived:
      step.mask === null ? {} : { mask: step.mask, 'lives left': String(step.livesLeft ?? 'unlimited') },
    step,
    screen: failure
      ? [[{ text: say(failure, display.text), style: 'bad' }]]
      : renderFitted({ ...screen, title: screen.title.replace(/^.*? · /, '') }, SCREEN_SIZE),
    question: screen.question?.message ?? (failure ? 'The program has failed.' : 'The program has ended.'),
  };
}
