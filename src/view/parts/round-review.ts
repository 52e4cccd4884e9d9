import { BLANK, maskOf, positionOf, type Round } from '../../game/round.js';
import {
  isAsGood,
  parOf,
  type ReviewedGuess,
  type RoundReview,
  reviewedGuesses,
  skillAndLuck,
} from '../../game/round-review.js';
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
const BAR = 5;
/** About one round in five is luckier than this, and one in five as unlucky. */
const LUCK = 0.85;
/** A miss is pointed out only if the solver's odds were better by more than this. */
const WORTH_SAYING = 0.2;
const WIDEST_MASK = 21;

/** The odds are estimates, so they never show as 0% or 100%. */
export function percentText(odds: number | null, words: Words): string {
  return odds === null ? '?' : words.percent(Math.min(99, Math.max(1, Math.round(odds * 100))));
}

/** What the solver would have tried, or that the guess was as good. */
export function solversChoice(guess: ReviewedGuess, words: Words): string | null {
  if (guess.move.text === guess.best.letter) return words.same;
  return isAsGood(guess) ? words.asGood : null;
}

/** The words that were left before a guess, unless the guess before had the same. */
export function newlyLeft(guess: ReviewedGuess, at: number, all: readonly ReviewedGuess[]): string {
  const { words, best } = guess;
  const isNew = words.length > 0 && words.join() !== all[at - 1]?.words.join();
  return isNew ? [...words, ...(words.length < best.candidates ? ['...'] : [])].join(', ') : '';
}

/** Pads each cell to the width of its column. */
function aligned(rows: readonly (readonly Line[])[]): Line[] {
  const widths = (rows[0] ?? []).map((_, at) =>
    Math.max(...rows.map((row) => widthOf(textOf(row[at] ?? [])))),
  );
  // Spaces at the end of a row would count against its width.
  return rows.map((row) =>
    row
      .slice(0, row.findLastIndex((cell) => textOf(cell) !== '') + 1)
      .flatMap((cell, at) => [...cell, span(padded('', (widths[at] ?? 0) - widthOf(textOf(cell)) + 2))])
      .slice(0, -1),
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
  const agreement = solversChoice(guess, words);
  if (agreement) return [span(agreement, 'good')];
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
    const rows = guesses.map((guess, at) => [
      maskCell(guess.before),
      [span(String(guess.best.candidates).padStart(widthOf(fitting)), 'dim')],
      ...cellsOf(guess, BAR),
      [span(newlyLeft(guess, at, guesses), 'dim')],
    ]);
    return aligned([head(seen, fitting, you, odds, solver, ''), ...rows]);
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

/** Points out the miss that passed up the best odds, or the first of those that were about as costly. */
export function costliestMiss(
  guesses: readonly ReviewedGuess[],
  words: Words,
  nameOf = (letter: string): string => letter,
): string[] {
  const cost = ({ odds, best }: ReviewedGuess): number => (best.odds ?? 0) - (odds ?? 1);
  const [miss] = guesses
    .filter((guess) => guess.move.hits === 0 && cost(guess) > WORTH_SAYING)
    .sort((a, b) => Math.round(20 * cost(b)) - Math.round(20 * cost(a)));
  const said = (text: string | null, odds: number | null): [string, string] => [
    nameOf(excerpt(text ?? '', 20)),
    percentText(odds, words),
  ];
  return miss
    ? [words.costliest(...said(miss.move.text, miss.odds), ...said(miss.best.letter, miss.best.odds))]
    : [];
}

/** The end of a review, which tells skill from luck. */
export function conclusionsOf(guesses: readonly ReviewedGuess[], words: Words): string[] {
  const judged = skillAndLuck(guesses);
  if (!judged) return [];
  const { skill, hits, expected, luck } = judged;
  const verdict = luck >= LUCK ? words.lucky : luck <= -LUCK ? words.unlucky : words.evenLuck;
  return [
    words.skill(Math.round(skill * 100), guesses.filter(isAsGood).length, guesses.length),
    `${words.luck(hits, Math.round(expected * 10) / 10)} ${verdict}`,
  ];
}

/** The screen of `/review`. The solver sees no clue, so a practice is not compared with its round. */
export function reviewParts(
  result: Result,
  review: RoundReview,
  text: Catalogue,
): Record<'banner' | 'table' | 'messages', Line[]> {
  const words = text.review;
  const guesses = reviewedGuesses(result.round, review);
  const own = review.solver.map(guessSpan).map(({ text, style }) => span(` ${text.trim()}`, style));
  const comparison = [
    ...costliestMiss(guesses, words).map((line) => [span(line)]),
    [span(words.solver, 'dim'), ...own],
    ...conclusionsOf(guesses, words).map((line) => [span(line)]),
  ];
  return {
    banner: [verdictLine(result, text), strokesLine(result, { text, parOf: () => parOf(review) })],
    table: guesses.length > 0 ? tableOf(guesses, words) : [],
    messages: result.round.isPractice ? [] : comparison,
  };
}
