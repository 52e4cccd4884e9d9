import type { TraceEntry } from '../statechart/run/trace.js';
import { widthOf } from '../statechart/text.js';
import { stack } from './render.js';
import type { Screen } from './screen.js';
import { type Line, span, textOf, withMarks } from './spans.js';
import { traceLine } from './trace-lines.js';
import { truncate, wrap } from './wrap.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

const GAP = 3;
const NARROWEST_BODY = 18;
const MOST_TRACE_ROWS = 6;

const wrappedTo = (width: number, lines: readonly Line[]): Line[] =>
  lines.flatMap((line) => wrap(line, width)).flatMap(withMarks);

function beside(picture: readonly Line[], body: readonly Line[], width: number): Line[] {
  const indent = picture[0] ? widthOf(textOf(picture[0])) + GAP : 0;
  if (indent === 0 || width - indent < NARROWEST_BODY) return wrappedTo(width, body);
  const rows = [[], ...wrappedTo(width - indent, body)];
  return Array.from({ length: Math.max(picture.length, rows.length) }, (_, at) => [
    ...(picture[at] ? [...picture[at], span(' '.repeat(GAP))] : [span(' '.repeat(indent))]),
    ...(rows[at] ?? []),
  ]);
}

/**
 * The header. When room is short it drops the streak (or for a daily word the score), and then cuts the
 * title.
 */
export function header({ title, score, streak, isDaily }: Screen, width: number): Line[] {
  const hasRoom = streak !== '' && widthOf(`${title}  ${streak}   ${score}`) <= width;
  const right = hasRoom
    ? [span(`${streak}   `, 'warm'), span(score)]
    : [streak && isDaily ? span(streak, 'warm') : span(score)];
  const room = width - widthOf(textOf(right));
  if (room < 12) return [truncate([span(title, 'strong')], width), truncate([span(score)], width)];
  const left = truncate([span(title, 'strong')], room - 2);
  return [[...left, span(' '.repeat(room - widthOf(textOf(left)))), ...right]];
}

/** Fits the screen, less its prompt, to a size. Spacing goes first, then the picture, then what matters least. */
export function renderFitted(screen: Screen, { width, height }: Size): Line[] {
  const table = screen.table.map((row) => truncate(row, width));
  const draw = (picture: readonly Line[]): Line[] => [
    ...header(screen, width),
    [span('─'.repeat(width), 'dim')],
    ...stack(
      wrappedTo(width, screen.banner),
      beside(picture, screen.body, width),
      table,
      // A round keeps its message row, so that the prompt does not jump.
      screen.messages.length || !screen.picture.length ? wrappedTo(width, screen.messages) : [[]],
    ),
    [],
  ];
  const tight = (lines: Line[]): Line[] => lines.filter((line) => /[^ ─]/.test(textOf(line)));
  const roomy = draw(screen.picture);
  if (roomy.length <= height) return roomy;
  const fitting = [tight(roomy), tight(draw([]))].find((lines) => lines.length <= height);
  if (fitting) return fitting;

  const { body, messages, banner } = screen;
  const byNeed = tight([
    ...wrappedTo(width, [...body.slice(0, 1), ...messages, ...body.slice(1).reverse(), ...banner]),
    ...table,
  ]);
  if (byNeed.length <= height || height < 2) return byNeed.slice(0, Math.max(1, height));
  return [...byNeed.slice(0, height - 1), truncate([span(screen.text.screen.tooShort, 'dim')], width)];
}

/** The trace in at most six rows. When it does not fit, the least informative parts are dropped first. */
export function fittedTrace(trace: readonly TraceEntry[], width: number): Line[] {
  const eventful = trace.filter(({ event, transition }) => event !== null || transition !== null);
  const brief = eventful.map((entry) => ({
    ...entry,
    left: [],
    entered: entry.transition ? [] : entry.entered,
  }));
  const fitting = [trace, eventful, brief]
    .map((entries) => entries.flatMap((entry) => wrap(traceLine(entry), width)))
    .find((rows) => rows.length <= MOST_TRACE_ROWS);
  return fitting ?? brief.slice(-MOST_TRACE_ROWS).map((entry) => truncate(traceLine(entry), width));
}
