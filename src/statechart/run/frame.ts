import type { Chart } from '../model/chart.js';
import { type Json, plain } from '../plain.js';
import type { Observed } from './observer.js';
import { type TraceEntry, traceOf } from './trace.js';

/** Everything that the chart page draws of a turn, as JSON. */
export interface Frame {
  /** The cause of the turn, in a few words. */
  readonly input: string;
  readonly states: readonly string[];
  readonly entered: readonly string[];
  readonly trace: readonly TraceEntry[];
  /** The verdict of each guard tried, by transition id. A guard that was ever true counts as true. */
  readonly verdicts: Readonly<Record<string, boolean>>;
  readonly context: Json;
  /** Values that are derived from the context, and shown beside it. */
  readonly derived: Readonly<Record<string, string>>;
  /** The child machines that are running, at any depth. */
  readonly children?: readonly ChildFrame[];
}

export interface ChildFrame extends Frame {
  readonly name: string;
  readonly chart: Chart;
}

export function frameOf(turn: Observed, input: string, context: unknown): Frame {
  const verdicts: Record<string, boolean> = {};
  for (const { transition, verdict } of turn.microsteps.flatMap(({ tried }) => tried))
    verdicts[transition.id] ||= verdict;
  return {
    input,
    states: turn.states,
    entered: turn.entered,
    trace: traceOf(turn),
    verdicts,
    context: plain(context),
    derived: {},
  };
}

export const idsTakenIn = ({ trace }: Frame): string[] =>
  trace.flatMap(({ transitions }) => transitions.map(({ id }) => id));
