import { inAscii } from './pictures.js';
import { type Choice, GIVE_UP, HINT, type Prompt } from './prompts.js';
import type { Screen } from './screen.js';
import { type Line, padded, span, textOf, truncate, widthOf, wrap } from './spans.js';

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

function beside(picture: readonly Line[], body: readonly Line[], width: number): Line[] {
  const indent = picture[0] ? widthOf(textOf(picture[0])) + GAP : 0;
  if (indent === 0 || width - indent < NARROWEST_BODY) return body.flatMap((line) => wrap(line, width));
  const rows = [[], ...body.flatMap((line) => wrap(line, width - indent))];
  return Array.from({ length: Math.max(picture.length, rows.length) }, (_, at) => [
    ...(picture[at] ? [...picture[at], span(' '.repeat(GAP))] : [span(' '.repeat(indent))]),
    ...(rows[at] ?? []),
  ]);
}

function header({ title, score }: Screen, width: number): Line[] {
  const spare = width - widthOf(title) - widthOf(score);
  if (spare < 2) return [truncate([span(title, 'strong')], width), truncate([span(score)], width)];
  return [[span(title, 'strong'), span(' '.repeat(spare)), span(score)]];
}

/** The keys on offer, as a terminal has them or as lines to type. */
export function keysText(prompt: Prompt, mode: 'terminal' | 'lines'): string {
  const inRound =
    prompt.kind === 'text' && prompt.event === 'GUESS' ? [`${HINT} hint`, `${GIVE_UP} give up`] : [];
  const arrows =
    prompt.kind === 'menu'
      ? ['Arrows or a number, then Enter']
      : prompt.entry === 'search'
        ? ['Arrows pick a match']
        : [];
  return [
    ...inRound,
    ...(mode === 'terminal' ? [...arrows, 'Esc back', 'Ctrl-D quit'] : ['/back', '/quit']),
  ].join('   ');
}

/** Fits the screen, less its prompt, to a size. Spacing goes first, then the picture, then what matters least. */
export function renderFitted(screen: Screen, { width, height }: Size): Line[] {
  const wrapped = (lines: readonly Line[]): Line[] => lines.flatMap((line) => wrap(line, width));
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
  return [...byNeed.slice(0, height - 1), truncate([span('(More needs a taller window.)', 'dim')], width)];
}

export function choiceLabels(choices: readonly Choice[]): string[] {
  const width = choices.reduce((most, { name, summary }) => Math.max(most, summary ? widthOf(name) : 0), 0);
  return choices.map(({ name, summary }) => span(`${padded(name, width)}  ${summary}`.trimEnd()).text);
}

function promptLines(prompt: Prompt | null): Line[] {
  if (prompt === null) return [];
  if (prompt.kind === 'text') return [[span(keysText(prompt, 'lines'))], [span(prompt.message)]];
  return [
    [span(`${prompt.message}:`)],
    ...choiceLabels(prompt.choices).map((label, at) => [span(`${at + 1}. ${label}`)]),
  ];
}

/** The screen as line mode prints it: nothing wrapped, one fact a line, and the prompt last. */
export function renderText(screen: Screen): string {
  const heading = screen.prompt ? [inAscii([span(screen.title)])] : [];
  const lines = stack(
    screen.banner,
    [...heading, [span(screen.score)]],
    screen.picture.map(inAscii).filter((row) => textOf(row).trim()),
    screen.body.filter((line) => line.length > 0),
    screen.table,
    screen.messages,
    promptLines(screen.prompt),
  );
  return lines.map((line) => textOf(line).trimEnd()).join('\n');
}
