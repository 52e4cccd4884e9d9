import { excerpt, printable } from '../game/text.js';
import type { Context } from '../machines/context.js';
import { renderFitted } from '../view/render.js';
import { type Look, screenOf } from '../view/screen.js';
import type { Line } from '../view/spans.js';
import type { Turn } from './session.js';
import { type Step, stepOf } from './step.js';

interface ContextChange {
  readonly path: string;
  /** Null where an item was added to a list. */
  readonly from: string | null;
  readonly to: string;
}

/** A step with all that the chart page draws of it. Like the step, it is public unless told otherwise. */
export interface Frame {
  readonly step: Step;
  /** What was typed. Null at the start. */
  readonly input: string | null;
  readonly screen: readonly Line[];
  readonly question: string | null;
  readonly changes: readonly ContextChange[];
}

const TIME = '(time)';
const HIDDEN = '(hidden)';
const SCREEN_SIZE = { width: 42, height: 24 };

function masked(context: Context): Context {
  const { round, result } = context;
  const isInPlay = round !== null && round !== result?.round;
  const entry = { word: HIDDEN, clue: HIDDEN, category: round?.entry.category ?? null };
  return {
    ...context,
    friendWord: context.friendWord && HIDDEN,
    round: isInPlay ? { ...round, entry } : round,
  };
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const shown = (value: unknown): string =>
  excerpt(
    JSON.stringify(value ?? null)
      .replace(/"(\w+)":/g, '$1: ')
      .replace(/,(?=\w+: )/g, ', '),
    90,
  );

function changesBetween(from: unknown, to: unknown, path: string): ContextChange[] {
  if (JSON.stringify(from) === JSON.stringify(to)) return [];
  // A notice or a rule set is replaced whole, and reads better so.
  if (isRecord(from) && isRecord(to) && !('code' in to) && !('sentBy' in to)) {
    return Object.keys(to).flatMap((key) =>
      changesBetween(from[key], to[key], path ? `${path}.${key}` : key),
    );
  }
  const isLonger = Array.isArray(from) && Array.isArray(to) && from.every((item, at) => item === to[at]);
  if (isLonger) return to.slice(from.length).map((item) => ({ path, from: null, to: shown(item) }));
  return [{ path, from: excerpt(shown(from), 24), to: shown(to) }];
}

export function frameOf(turn: Turn, look: Look, showsSecret = false): Frame {
  const { input, event, before, snapshot } = turn;
  const screen = screenOf(snapshot, look);
  // The deck holds words to come, and like the sitting is too long to show.
  const seen = (context: Context): object => ({
    ...(showsSecret ? context : masked(context)),
    deck: null,
    sitting: null,
  });
  const isSecret = before?.matches('friend') && event?.type !== 'BACK' && event?.type !== 'QUIT';
  return {
    step: stepOf(turn, true),
    input: input === null ? before && TIME : isSecret && !showsSecret ? HIDDEN : printable(excerpt(input)),
    screen: renderFitted(screen, SCREEN_SIZE),
    question: screen.question?.message ?? null,
    changes: before ? changesBetween(seen(before.context), seen(snapshot.context), '') : [],
  };
}
