import { widthOf } from '../statechart/text.js';
import { LARGE, largePicture } from './art/large.js';
import { picture } from './art/small.js';
import { TITLE_WIDTH, title } from './art/title.js';
import { header, renderFitted, type Size } from './fitted.js';
import { boardCells, guessLines, livesLine, maskLine, type RoundView } from './parts/round-view.js';
import type { RoundPanel, Screen } from './screen.js';
import { centred, type Line, labelled, type Style, span, textOf, withMarks } from './spans.js';
import { wrap } from './wrap.js';

/** The frame grows no wider, so that the eye need not travel. */
const WIDEST = 88;
const NARROWEST_FRAME = 68;
const MESSAGE_ROWS = 3;
const MOST_HEARTS = 12;
const TIME_BAR = 20;

const spaces = (count: number): Line => [{ text: ' '.repeat(Math.max(0, count)), style: 'plain' }];
const filled = (line: Line, width: number): Line => line.concat(spaces(width - widthOf(textOf(line))));

/** Rows in a border, which is given as its six glyphs. A caption stands in its top. */
function boxed(rows: readonly Line[], inner: number, glyphs: string, style: Style, caption = ''): Line[] {
  const [topLeft, topRight, bottomLeft, bottomRight, across = '', side = ''] = glyphs;
  const rule = (width: number): string => across.repeat(Math.max(0, width));
  const half = Math.floor((inner - widthOf(caption)) / 2);
  const edge: Line = [span(side, style)];
  return [
    [span(`${topLeft}${rule(half)}${caption}${rule(inner - half - widthOf(caption))}${topRight}`, style)],
    ...rows.map((row) => edge.concat(filled(row, inner), edge)),
    [span(`${bottomLeft}${rule(inner)}${bottomRight}`, style)],
  ];
}

/** The lives and the time, in words and at a glance. */
function counters(
  { roundView }: RoundPanel,
  { text }: Screen,
  width: number,
  secondsLeft: number | null,
): Line[] {
  const { lives, missCount, timer } = roundView;
  const beside = (line: Line, full: number, all: number, glyphs: string, style: Style): Line => {
    const counter = [
      span('  '),
      span(glyphs.repeat(full), style),
      span('· '.slice(0, glyphs.length).repeat(all - full), 'dim'),
    ];
    return widthOf(textOf([...line, ...counter])) <= width ? [...line, ...counter] : line;
  };
  const left = livesLine(roundView, text.round);
  const hearts =
    lives !== null && lives <= MOST_HEARTS ? beside(left, lives - missCount, lives, '♥ ', 'bad') : left;
  if (timer === null) return [hearts];
  const seconds = Math.min(secondsLeft ?? timer, Math.ceil(timer));
  const style = seconds <= 3 ? 'bad' : 'accent';
  const time = labelled(
    text.round.timeLeft,
    text.round.seconds(seconds).padEnd(text.round.seconds(timer).length),
    style,
  );
  return [
    hearts,
    beside(time, Math.min(TIME_BAR, Math.ceil((TIME_BAR * seconds) / timer)), TIME_BAR, '■', style),
  ];
}

function board(roundView: RoundView, width: number): Line[] {
  const cells = boardCells(roundView);
  const rows = Math.max(
    2,
    Math.ceil(cells.length / Math.max(1, Math.floor(width / widthOf(cells[0]?.text ?? ' a ')))),
  );
  const perRow = Math.ceil(cells.length / rows);
  return Array.from({ length: cells.length && rows }, (_, row) =>
    cells.slice(row * perRow, (row + 1) * perRow),
  );
}

function wordBox({ roundView, caption }: RoundPanel, width: number): Line[] {
  const rows = wrap(maskLine(roundView, true), width - 4).flatMap((row) =>
    withMarks(centred(row, width - 2)),
  );
  const style = caption ? (caption.isGood ? 'win' : 'bad') : 'accent';
  return boxed(rows, width - 2, '╔╗╚╝═║', style, caption ? ` ${caption.text} ` : '');
}

/** The round in its frame, or null when it needs more room. */
function framed(
  screen: Screen,
  roundPanel: RoundPanel,
  { width, height }: Size,
  secondsLeft: number | null,
): Line[] | null {
  const { roundView, share, caption } = roundPanel;
  const art = largePicture(screen.art, roundView.lives, roundView.missCount, roundView.mood);
  const left = art.length > 0 ? LARGE.width + 1 : 8;
  const room = width - 2 - left - (art.length > 0 ? 2 : left);
  const wrapped = (lines: readonly Line[]): Line[] =>
    lines.flatMap((line) => wrap(line, room - 2)).map((line) => [span(' '), ...line]);
  const top = [...wordBox(roundPanel, room), ...wrapped(roundView.wordNotes)];
  const facts = wrapped([
    ...counters(roundPanel, screen, room - 2, secondsLeft),
    ...guessLines(roundView, screen.text.round),
  ]);
  const bottom = share.length > 0 ? wrapped(share) : board(roundView, room);
  // The facts stay where they are when a clue comes, for as long as there is room.
  const spare = LARGE.height - top.length - facts.length - bottom.length;
  const messages = roundPanel.messages.flatMap((line) => wrap(line, width));
  const rowsBelow = Math.min(Math.max(messages.length, MESSAGE_ROWS), height - LARGE.height - 3);
  if (spare < 0 || rowsBelow < messages.length) return null;

  const blank = (count: number): Line[] => Array<Line>(count).fill([]);
  const above = blank(Number(spare > 2));
  const lower = [...facts, ...blank(Number(spare > 0)), ...bottom, ...blank(Number(spare > 3))];
  const panel = [
    ...above,
    ...top,
    ...blank(LARGE.height - above.length - top.length - lower.length),
    ...lower,
  ];
  const rows = panel.map((row, y) => filled(art[y] ?? [], left).concat(row));
  return [
    ...header(screen, width),
    ...boxed(rows, width - 2, '╭╮╰╯─│', caption?.isGood ? 'good' : 'dim'),
    ...Array.from({ length: rowsBelow }, (_, at) => messages[at] ?? []),
  ];
}

/** The round with no frame and a small picture, and with its board while that fits. */
function compact(screen: Screen, roundPanel: RoundPanel, size: Size, secondsLeft: number | null): Line[] {
  const { roundView, share } = roundPanel;
  const small = picture(screen.art, roundView.lives, roundView.missCount);
  const art = size.height >= small.length + 2 ? small : [];
  const room = size.width - (art[0] ? widthOf(textOf(art[0])) + 3 : 0);
  const body = [
    maskLine(roundView, true),
    [],
    ...guessLines(roundView, screen.text.round),
    ...counters(roundPanel, screen, room, secondsLeft),
  ];
  const [news = [], ...rest] = roundPanel.messages;
  const plain = {
    ...screen,
    banner: [],
    picture: art,
    body,
    messages: [news, ...roundView.wordNotes, ...share, ...rest].filter((line) => line.length > 0),
  };
  const roomy = renderFitted(
    { ...plain, table: board(roundView, size.width) },
    { ...size, height: Number.POSITIVE_INFINITY },
  );
  return roomy.length <= size.height ? roomy : renderFitted(plain, size);
}

function home(screen: Screen, { width, height }: Size): Line[] | null {
  const margin = spaces(Math.floor((width - TITLE_WIDTH) / 2));
  const rest = [...screen.body, ...screen.messages].flatMap((line) => wrap(line, width));
  const lines = [
    ...header({ ...screen, title: screen.player }, width),
    ...title().map((row) => [...margin, ...row]),
    [],
    ...rest,
    [],
  ];
  const tight = lines.filter((line) => line.length > 0);
  if (width < TITLE_WIDTH) return null;
  return [lines.toSpliced(1, 0, []), lines, tight].find(({ length }) => length <= height) ?? null;
}

/** A terminal's screen, less its prompt: the richest that the size allows, with a margin of one column. */
export function compose(given: Screen, outer: Size, secondsLeft: number | null = null): Line[] {
  const screen = { ...given, title: given.roundPanel?.title ?? given.title };
  const size = { width: Math.max(1, Math.min(outer.width - 2, WIDEST)), height: outer.height };
  const { roundPanel, question } = screen;
  const lines = roundPanel
    ? ((size.width >= NARROWEST_FRAME ? framed(screen, roundPanel, size, secondsLeft) : null) ??
      compact(screen, roundPanel, size, secondsLeft))
    : ((question?.prompt.id === 'menu' ? home(screen, size) : null) ?? renderFitted(screen, size));
  const margin = spaces(1);
  return lines.map((line) => margin.concat(line));
}
