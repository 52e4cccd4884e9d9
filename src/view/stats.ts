import type { AgainstPar, Stats } from '../game/record/tally.js';
import type { Result } from '../machines/context.js';
import { columnWidth, padded, widthOf } from '../statechart/text.js';
import type { Catalogue } from './locales/en/index.js';
import { type Line, labelled, span } from './spans.js';
import { truncate, wrap } from './wrap.js';

const LONGEST_BAR = 40;
export const MOST_WORDS = 10;

/** Rounds with this many misses or more share the last bar. */
const LAST_BAR = 10;

export const percentWon = ({ won, played }: Stats): number => Math.floor((100 * won) / played);

/** The strokes over par in an average round, as golf writes them: less is better. */
function toPar({ strokes, par, rounds }: AgainstPar): string {
  const tenths = Math.round((10 * Math.abs(strokes - par)) / rounds);
  return `${tenths === 0 ? '' : strokes > par ? '+' : '-'}${(tenths / 10).toFixed(1)}`;
}

export const firstTimeText = ({ words: { met, rightFirstTime } }: Stats): string =>
  `${rightFirstTime} (${Math.floor((100 * rightFirstTime) / met)}%)`;

/** How many words one player has met, and how many were right first time. */
export const wordsLine = (stats: Stats, { stats: words }: Catalogue): Line => [
  ...labelled(words.words, `${stats.words.met}. `),
  ...labelled(words.rightFirstTime, firstTimeText(stats)),
];

/** The figures that a player and a class both have. */
export function sumLines(stats: Stats, { stats: words }: Catalogue): Line[] {
  const { played, againstPar, unfinished } = stats;
  return [
    ...(played ? [labelled(words.played, words.rounds(stats, percentWon(stats)))] : [[span(words.none)]]),
    ...(againstPar.rounds ? [labelled(words.strokes, words.againstPar(againstPar, toPar(againstPar)))] : []),
    ...(unfinished ? [labelled(words.unfinished, String(unfinished))] : []),
  ];
}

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
  text: Catalogue,
  hasBars = true,
): Line[] {
  const words = text.stats;
  const name = player === null ? [] : [[span(player, 'strong')]];
  if (stats.played === 0) return [...name, ...sumLines(stats, text)];
  const worst = stats.missed.slice(0, MOST_WORDS);
  const column = columnWidth(worst.map(({ word }) => word));
  const missed = worst.map(({ word, clue, times }) =>
    truncate(
      [span(`${String(times).padStart(3)}  ${padded(word, column)}`), span(clue ? `  ${clue}` : '', 'dim')],
      width,
    ),
  );
  const answered = stats.wrongAnswers.slice(0, MOST_WORDS);
  const answers = answered.map(({ word, answers: all }) =>
    truncate(
      [
        span(`  ${padded(word, columnWidth(answered.map((one) => one.word)))}  `),
        span(all.join(', '), 'bad'),
      ],
      width,
    ),
  );
  const figures = [
    ...name,
    ...sumLines(stats, text),
    ...(stats.words.met ? [wordsLine(stats, text)] : []),
    labelled(words.streak, words.best(stats)),
    ...(stats.daily.played ? [labelled(words.daily, words.dailies(stats.daily))] : []),
  ];
  return [
    ...figures.flatMap((line) => wrap(line, width)),
    [],
    [span(words.missesPerRound, 'strong')],
    ...(hasBars
      ? barChart(stats.misses, width)
      : stats.misses.flatMap((rounds, misses) => (rounds ? [[span(`${misses}: ${rounds}`)]] : []))),
    ...(missed.length ? [[], [span(words.missedMost, 'strong')], ...missed] : []),
    ...(answers.length ? [[], [span(words.wrongAnswers, 'strong')], ...answers] : []),
  ];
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
