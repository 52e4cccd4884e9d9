import { excerpt, printable } from '../game/text.js';
import { type Context, failureOf, resultOfRound } from '../machines/context.js';
import { type Frame, frameOf } from '../statechart/run/frame.js';
import { widthOf } from '../statechart/text.js';
import { compose } from '../view/compose.js';
import type { DisplayOptions } from '../view/display-options.js';
import { renderFitted } from '../view/fitted.js';
import { say } from '../view/problems.js';
import { questionLines } from '../view/render.js';
import { type Screen, screenOf } from '../view/screen.js';
import { type Line, span, textOf } from '../view/spans.js';
import { wrap } from '../view/wrap.js';
import type { Turn } from './session.js';
import { type Step, stepOf } from './step.js';

export interface FittedScreen {
  readonly lines: readonly Line[];
  readonly columns: number;
}

/** A frame with Hangman's screen. Like a step, it hides the secret word unless asked to show it. */
export interface GameFrame extends Frame {
  readonly step: Step;
  readonly screen: FittedScreen;
  /** The question being asked, or why the program has stopped. */
  readonly question: string;
}

const HIDDEN = '(hidden)';
const PANEL = { width: 38, height: 15 };
const TERMINAL = { width: 80, height: 24 };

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

/** The screen for the page's narrow panel, which grows rather than cut a table or the title. */
function inPanel(screen: Screen): FittedScreen {
  const { table, score } = screen;
  const widths = table.map((row) => widthOf(textOf(row)));
  const columns = Math.min(TERMINAL.width, Math.max(PANEL.width, ...widths));
  const title = screen.title.replace(/^.*? · /, '');
  const above = widthOf(`${title}  ${score}`) > columns ? wrap([span(title, 'strong')], columns) : [];
  const height = table.length > 0 ? Number.POSITIVE_INFINITY : PANEL.height - above.length;
  const rest = renderFitted({ ...screen, title: above.length > 0 ? '' : title }, { width: columns, height });
  return { lines: [...above, ...rest], columns };
}

/** The screen as a terminal of the usual size has it, with its question and its menu. */
export function inTerminal(screen: Screen): FittedScreen {
  const { width, height } = TERMINAL;
  const asked = questionLines(screen, 'terminal').flatMap((line) => wrap(line, width - 1));
  const lines = compose(screen, { width, height: height - asked.length });
  return { lines: [...lines, ...asked.map((line) => [span(' '), ...line])], columns: width };
}

export function gameFrameOf(
  turn: Turn,
  display: DisplayOptions,
  { showsSecret = false, fit = inPanel } = {},
): GameFrame {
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
      ? { lines: wrap([span(say(failure, display.text), 'bad')], PANEL.width), columns: PANEL.width }
      : fit(screen),
    question: screen.question?.message ?? (failure ? 'The program has failed.' : 'The program has ended.'),
  };
}
