import { eventLabel } from '../statechart/model/names.js';
import { outcomeText, type TraceEntry } from '../statechart/run/trace.js';
import { type Line, span } from './spans.js';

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
