import { BLANK, maskOf, positionOf, type Round } from '../../game/round.js';
import { parOf, type ReviewedGuess, type RoundReview, reviewedGuesses } from '../../game/round-review.js';
import { excerpt } from '../../game/text.js';
import type { Result } from '../../machines/context.js';
import { padded, widthOf } from '../../statechart/text.js';
import type { Catalogue } from '../locales/en/index.js';
import { type Line, type Span, span, textOf } from '../spans.js';
import { strokesLine, verdictLine } from './result-lines.js';

type Words = Catalogue['review'];

/** A longer round gets brief rows, side by side, so that it still fits 80 by 24. */
const MOST_ROWS = 11;
const SIDE_BY_SIDE = 3;
const BAR = 10;
const LONG_ODDS = 1 / 3;
/** A miss is pointed out only if the solver's odds were better by more than this. */
const WORTH_SAYING = 0.1;
const WIDEST_MASK = 21;

/** Rounding never gives 0% or 100%, so that both mean certain. */
export function percentText(odds: number | null, words: Words): string {
  if (odds === null) return '?';
  return words.percent(
    odds === 0 || odds === 1 ? odds * 100 : Math.min(99, Math.max(1, Math.round(odds * 100))),
  );
}

export const isSolversChoice = ({ move, best }: ReviewedGuess): boolean => move.text === best.letter;

/** Pads each cell to the width of its column. */
function aligned(rows: readonly (readonly Line[])[]): Line[] {
  const widths = (rows[0] ?? []).map((_, at) =>
    Math.max(...rows.map((row) => widthOf(textOf(row[at] ?? [])))),
  );
  return rows.map((row) =>
    row.flatMap((cell, at) => [...cell, span(padded('', (widths[at] ?? 0) - widthOf(textOf(cell)) + 2))]),
  );
}

function maskCell(before: Round): Line {
  const mask = maskOf(before);
  const close = positionOf(before).slots.map((slot) => slot ?? BLANK);
  return [span(widthOf(mask) <= WIDEST_MASK ? mask : excerpt(close.join(''), WIDEST_MASK - 3))];
}

const guessSpan = ({ text, hits }: RoundReview['solver'][number]): Span =>
  hits > 0 ? span(`[${excerpt(text, 9)}]`, 'win') : span(` ${excerpt(text, 9)}×`, 'bad');

function oddsCell({ move, odds }: ReviewedGuess, words: Words, width: number): Line {
  const full = Math.round((odds ?? 0) * width);
  return [
    span('■'.repeat(full), move.hits > 0 ? 'good' : 'bad'),
    span('·'.repeat(width - full), 'dim'),
    span(percentText(odds, words).padStart(5)),
  ];
}

function solverCell(guess: ReviewedGuess, words: Words): Line {
  const { letter, odds } = guess.best;
  if (isSolversChoice(guess)) return [span(words.same, 'good')];
  return [span(letter ?? '', 'accent'), span(` ${percentText(odds, words).padStart(4)}`, 'dim')];
}

function tableOf(guesses: readonly ReviewedGuess[], words: Words): Line[] {
  const head = (...titles: string[]): Line[] => titles.map((title) => [span(title, 'dim')]);
  const cellsOf = (guess: ReviewedGuess, bar: number): Line[] => [
    [guessSpan(guess.move)],
    oddsCell(guess, words, bar),
    solverCell(guess, words),
  ];
  const { seen, fitting, you, odds, solver } = words.columns;
  if (guesses.length <= MOST_ROWS) {
    const rows = guesses.map((guess) => [
      maskCell(guess.before),
      [span(String(guess.best.candidates).padStart(widthOf(fitting)), 'dim')],
      ...cellsOf(guess, BAR),
    ]);
    return aligned([head(seen, fitting, you, odds, solver), ...rows]);
  }
  const height = Math.ceil(guesses.length / SIDE_BY_SIDE);
  const rows = Array.from({ length: height }, (_, row) =>
    guesses.filter((_, at) => at % height === row).flatMap((guess) => cellsOf(guess, 0)),
  );
  return aligned([
    Array<Line[]>(SIDE_BY_SIDE)
      .fill(head(you, odds, solver))
      .flat(),
    ...rows,
  ]);
}

/** Describes the least likely hit, and the miss that passed up the best odds. */
export function highlightsOf(
  guesses: readonly ReviewedGuess[],
  words: Words,
  nameOf = (letter: string): string => letter,
): string[] {
  const most = (
    some: readonly ReviewedGuess[],
    measure: (guess: ReviewedGuess) => number,
  ): ReviewedGuess | undefined =>
    some.filter((guess) => measure(guess) > 0).toSorted((a, b) => measure(b) - measure(a))[0];
  const hit = most(
    guesses.filter(({ move }) => move.hits > 0),
    ({ odds }) => LONG_ODDS - (odds ?? 1),
  );
  const miss = most(
    guesses.filter(({ move }) => move.hits === 0),
    ({ odds, best }) => (best.odds ?? 0) - (odds ?? 1) - WORTH_SAYING,
  );
  const said = (text: string | null, odds: number | null): [string, string] => [
    nameOf(excerpt(text ?? '', 20)),
    percentText(odds, words),
  ];
  return [
    ...(hit ? [words.boldest(...said(hit.move.text, hit.odds))] : []),
    ...(miss
      ? [words.costliest(...said(miss.move.text, miss.odds), ...said(miss.best.letter, miss.best.odds))]
      : []),
  ];
}

/** The screen of `/review`: how the round ended, a row for each guess, and the highlights. */
export function reviewParts(
  result: Result,
  review: RoundReview,
  text: Catalogue,
): Record<'banner' | 'table' | 'messages', Line[]> {
  const words = text.review;
  const guesses = reviewedGuesses(result.round, review);
  const agreed =
    guesses.length > 0 ? words.agreed(guesses.filter(isSolversChoice).length, guesses.length) : '';
  return {
    banner: [verdictLine(result, text), strokesLine(result, { text, parOf: () => parOf(review) })],
    table: guesses.length > 0 ? tableOf(guesses, words) : [],
    messages: [
      ...[...highlightsOf(guesses, words), agreed].filter(Boolean).map((line) => [span(line)]),
      [
        span(words.solver, 'dim'),
        ...review.solver.map(guessSpan).map(({ text, style }) => span(` ${text.trim()}`, style)),
      ],
    ],
  };
}
