import { keysText, type Question } from './question.js';
import type { Screen } from './screen.js';
import { inAscii, type Line, padded, span, textOf, truncate, widthOf, withMarks, wrap } from './spans.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

const GAP = 3;
const NARROWEST_BODY = 18;

/** Joins the blocks that are not empty, with a blank line between. */
function stack(...blocks: (readonly Line[])[]): Line[] {
  return blocks.filter((block) => block.length > 0).flatMap((block, at) => (at ? [[], ...block] : block));
}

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

/** The streak gives way first, and then the end of the title. */
export function header({ title, score, streak }: Screen, width: number): Line[] {
  const hasRoom = streak !== '' && widthOf(`${title}  ${streak}   ${score}`) <= width;
  const right = [span(hasRoom ? `${streak}   ` : '', 'warm'), span(score)];
  const room = width - widthOf(textOf(right));
  if (room < 12) return [truncate([span(title, 'strong')], width), truncate([span(score)], width)];
  const left = truncate([span(title, 'strong')], room - 2);
  return [[...left, span(' '.repeat(room - widthOf(textOf(left)))), ...right]];
}

/** Fits the screen, less its prompt, to a size. Spacing goes first, then the picture, then what matters least. */
export function renderFitted(screen: Screen, { width, height }: Size): Line[] {
  const wrapped = (lines: readonly Line[]): Line[] => wrappedTo(width, lines);
  const draw = (picture: readonly Line[]): Line[] => [
    ...header(screen, width),
    [span('─'.repeat(width), 'dim')],
    ...stack(
      wrapped(screen.banner),
      beside(picture, screen.body, width),
      screen.table.map((row) => truncate(row, width)),
      // A round keeps its message row, so that the prompt does not jump.
      screen.messages.length || !screen.picture.length ? wrapped(screen.messages) : [[]],
    ),
    [],
  ];
  const tight = (lines: Line[]): Line[] => lines.filter((line) => /[^ ─]/.test(textOf(line)));
  const roomy = draw(screen.picture);
  if (roomy.length <= height) return roomy;
  const fitting = [tight(roomy), tight(draw([]))].find((lines) => lines.length <= height);
  if (fitting) return fitting;

  const { body, messages, banner, table } = screen;
  const byNeed = tight([
    ...wrapped([...body.slice(0, 1), ...messages, ...body.slice(1).reverse(), ...banner]),
    ...table.map((row) => truncate(row, width)),
  ]);
  if (byNeed.length <= height || height < 2) return byNeed.slice(0, Math.max(1, height));
  return [...byNeed.slice(0, height - 1), truncate([span(screen.text.screen.tooShort, 'dim')], width)];
}

export function choiceLabels({ choices }: Question): string[] {
  const width = choices.reduce((most, { id, summary }) => Math.max(most, summary ? widthOf(id) : 0), 0);
  return choices.map(({ id, summary }) => span(`${padded(id, width)}  ${summary}`.trimEnd()).text);
}

export const menuHeading = (message: string): string => message.replace(/(?<!\?)$/, ':');

function questionLines({ question, text }: Screen): Line[] {
  if (question === null) return [];
  const { prompt, message } = question;
  if (prompt.kind === 'text') return [[span(keysText(question, 'lines', text))], [span(message)]];
  return [
    [span(menuHeading(message))],
    ...choiceLabels(question).map((label, at) => [span(`${at + 1}. ${label}`)]),
  ];
}

/** Most inputs leave the picture as it was. */
const plainPictures = new WeakMap<readonly Line[], Line[]>();

function plainPicture(picture: readonly Line[]): Line[] {
  const rows = plainPictures.get(picture) ?? picture.map(inAscii).filter((row) => textOf(row).trim());
  plainPictures.set(picture, rows);
  return rows;
}

/** The screen as line mode prints it: nothing wrapped, one fact a line, and the prompt last. */
export function renderText(screen: Screen): string {
  const heading = screen.question ? [inAscii([span(screen.title)])] : [];
  const lines = stack(
    screen.banner,
    [...heading, [span(screen.score)], ...(screen.streak ? [[span(screen.streak)]] : [])],
    plainPicture(screen.picture),
    screen.body.filter((line) => line.length > 0).flatMap(withMarks),
    screen.table,
    screen.messages,
    screen.scene?.share.map(inAscii) ?? [],
    questionLines(screen),
  );
  return lines.map((line) => textOf(line).trimEnd()).join('\n');
}
