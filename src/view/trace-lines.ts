import { eventLabel } from '../statechart/names.js';
import { outcomeText, type TraceEntry } from '../statechart/trace.js';
import { type Line, span, truncate, wrap } from './spans.js';

const MOST_ROWS = 6;

export function traceLine(entry: TraceEntry): Line {
  const { event, guards, left, entered } = entry;
  const tried = guards.filter(({ verdict }) => verdict !== null);
  const moves = [
    left.length ? `left ${left.join(', ')}` : '',
    entered.length ? `entered ${entered.join(', ')}` : '',
  ].filter(Boolean);
  return [
    span(eventLabel(event), 'accent'),
    ...tried.map(({ name, verdict }) => span(` ${name}=${verdict}`, verdict ? 'good' : 'plain')),
    span(`: ${outcomeText(entry)}`, 'strong'),
    span(moves.length ? ` (${moves.join('; ')})` : '', 'dim'),
  ];
}

/** The trace in at most six rows. What does not fit gives way in order of how little it tells. */
export function fittedTrace(trace: readonly TraceEntry[], width: number): Line[] {
  const eventful = trace.filter(({ event, transition }) => event !== null || transition !== null);
  const brief = eventful.map((entry) => ({
    ...entry,
    left: [],
    entered: entry.transition ? [] : entry.entered,
  }));
  const fitting = [trace, eventful, brief]
    .map((entries) => entries.flatMap((entry) => wrap(traceLine(entry), width)))
    .find((rows) => rows.length <= MOST_ROWS);
  return fitting ?? brief.slice(-MOST_ROWS).map((entry) => truncate(traceLine(entry), width));
}
