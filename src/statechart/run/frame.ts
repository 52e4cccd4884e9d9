import { type Json, plain } from '../plain.js';
import type { Observed } from './observer.js';
import { type TraceEntry, traceOf } from './trace.js';

/** All that the chart page draws of a turn, as JSON. */
export interface Frame {
  /** What caused it, in a few words. */
  readonly input: string;
  readonly states: readonly string[];
  readonly entered: readonly string[];
  readonly trace: readonly TraceEntry[];
  /** By transition id, for each guard that was tried. A guard that was ever true in the turn counts as true. */
  readonly verdicts: Readonly<Record<string, boolean>>;
  readonly context: Json;
  /** What is derived from the context, and worth showing beside it. */
  readonly derived: Readonly<Record<string, string>>;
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
