import type { ClassMiss } from '../game/record/class.js';
import type { Stats } from '../game/record/tally.js';
import { excerpt } from '../game/text.js';
import type { Result } from '../machines/context.js';
import type { Catalogue } from './locales/en/index.js';
import { columnWidth, type Line, labelled, padded, span, widthOf } from './spans.js';
import { truncate } from './wrap.js';

const LONGEST_BAR = 40;
const MOST_WORDS = 10;

/** Rounds with this many misses or more share the last bar. */
const LAST_BAR = 10;

const percentWon = ({ won, played }: Stats): number => Math.floor((100 * won) / played);

function barChart(misses: readonly number[], width: number): Line[] {
  const rest = misses.slice(LAST_BAR).reduce((sum, rounds) => sum + rounds, 0);
  const bars = [...misses.slice(0, LAST_BAR), ...(rest ? [rest] : [])];
  const scale = Math.max(1, Math.min(LONGEST_BAR, width - 14)) / Math.max(...bars);
  return bars.map((rounds, count) => [
    span(`${count}${count === LAST_BAR ? '+' : ''}`.padStart(3).padEnd(5)),
    span('█'.repeat(Math.ceil(rounds * scale)), 'accent'),
    span(`${rounds ? ' ' : ''}${rounds}`),
  ]);
}

/** What `hangman stats` shows of one player. */
export function statsLines(
  player: string | null,
  stats: Stats,
  width: number,
  { stats: words }: Catalogue,
  hasBars = true,
): Line[] {
  const name = player === null ? [] : [[span(player, 'strong')]];
  if (stats.played === 0) return [...name, [span(words.none)]];
  const worst = stats.missed.slice(0, MOST_WORDS);
  const column = columnWidth(worst.map(({ word }) => word));
  const missed = worst.map(({ word, clue, times }) =>
    truncate(
      [span(`${String(times).padStart(3)}  ${padded(word, column)}`), span(clue ? `  ${clue}` : '', 'dim')],
      width,
    ),
  );
  return [
    ...name,
    labelled(words.played, words.rounds(stats, percentWon(stats))),
    labelled(words.streak, words.best(stats)),
    ...(stats.daily.played ? [labelled(words.daily, words.dailies(stats.daily))] : []),
    [],
    [span(words.missesPerRound, 'strong')],
    ...(hasBars
      ? barChart(stats.misses, width)
      : stats.misses.flatMap((rounds, misses) => (rounds ? [[span(`${misses}: ${rounds}`)]] : []))),
    ...(missed.length ? [[], [span(words.missedMost, 'strong')], ...missed] : []),
  ];
}

/** A row for each pupil, and the words that most of them lost. */
export function classLines(
  pupils: readonly (Stats & { player: string | null })[],
  missed: readonly ClassMiss[],
  width: number,
  { stats: words }: Catalogue,
): Line[] {
  const worst = missed.slice(0, MOST_WORDS);
  const names = columnWidth(pupils.map(({ player }) => player ?? ''));
  const column = columnWidth(worst.map(({ word }) => word));
  const counts = columnWidth(worst.map(({ players }) => words.pupils(players.length)));
  return [
    [span(words.wholeClass(pupils.length), 'strong')],
    ...pupils.map((pupil) => [
      span(`  ${padded(pupil.player ?? '', names)}  `),
      span(pupil.played ? words.rounds(pupil, percentWon(pupil)) : words.none),
    ]),
    ...(worst[0] ? [[], [span(words.missedByClass, 'strong')]] : []),
    ...worst.map(({ word, clue, players }) => [
      span(`  ${padded(word, column)}  ${padded(words.pupils(players.length), counts)}  `),
      span(`${clue ? `(${excerpt(clue, 24)})  ` : ''}${players.join(', ')}`, 'dim'),
    ]),
  ].map((line) => truncate(line, width));
}

/** The sitting's words, for the screen that stays after the game. */
export function sittingLines(sitting: readonly Result[], width: number, { stats: words }: Catalogue): Line[] {
  const column = columnWidth(sitting.map(({ round }) => round.entry.word));
  const verdicts = Math.max(widthOf(words.won), widthOf(words.lost));
  return sitting.map(({ outcome, round: { entry } }) => {
    const verdict = span(`  ${padded(words[outcome], verdicts)}  `, outcome === 'won' ? 'good' : 'bad');
    if (!entry.clue) return [verdict, span(entry.word, 'strong')];
    const line = [verdict, span(padded(entry.word, column), 'strong'), span(`  ${entry.clue}`, 'dim')];
    return truncate(line, Math.max(width, widthOf(entry.word) + verdicts + 9));
  });
}
