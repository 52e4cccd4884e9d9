import type { ClassMiss, ClassReport, PupilRow } from '../game/record/class.js';
import { excerpt } from '../game/text.js';
import { columnWidth, padded, widthOf } from '../statechart/text.js';
import type { Catalogue } from './locales/en/index.js';
import { type Line, labelled, span, textOf } from './spans.js';
import { MOST_WORDS, percentWon, sumLines, toPar } from './stats.js';
import { truncate, wrap } from './wrap.js';

const widest = (texts: readonly string[]): number =>
  texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);

function rightAligned(cells: readonly string[]): string[] {
  const width = widest(cells);
  return cells.map((cell) => ' '.repeat(width - widthOf(cell)) + cell);
}

function parCells(pupils: readonly PupilRow[]): string[] {
  const sums = pupils.map(({ stats }) => stats.againstPar);
  const counts = rightAligned(sums.map(({ rounds }) => `(${rounds})`));
  return sums.map((sum, at) => (sum.rounds ? `${toPar(sum)} ${counts[at]}` : ''));
}

/** A line for each pupil. An empty column is left out, and a name too long for its column juts out. */
function table(pupils: readonly PupilRow[], width: number, { stats: words }: Catalogue): Line[] {
  const columns = [
    [words.played, ...pupils.map(({ stats }) => String(stats.played))],
    [words.percentWon, ...pupils.map(({ stats }) => (stats.played ? `${percentWon(stats)}%` : ''))],
    [words.toPar, ...parCells(pupils)],
    [words.unfinished, ...pupils.map(({ stats }) => String(stats.unfinished || ''))],
    [words.lastPlayed, ...pupils.map(({ lastDay }) => lastDay ?? '')],
  ]
    .filter(([, ...cells]) => cells.some(Boolean))
    .map(rightAligned);
  const figuresAt = (row: number): string => columns.map((cells) => `  ${cells[row]}`).join('');
  const names = [words.pupil, ...pupils.map(({ name }) => name)];
  const room = width - widthOf(figuresAt(0));
  const column = widest(names.filter((name) => widthOf(name) <= room));
  return names.map((name, row) => {
    // A long name takes what it can of the space before the first figure.
    const figures = figuresAt(row).trimStart();
    const start = column + widthOf(figuresAt(row)) - widthOf(figures);
    return [span(`${padded(`${name}  `, start)}${figures}`.trimEnd(), row === 0 ? 'strong' : 'plain')];
  });
}

/** A pupil's row as a sentence, for a screen reader, which would lose a table's headings. */
function sentence({ name, stats, lastDay }: PupilRow, text: Catalogue): Line {
  const figures = [...sumLines(stats, text), ...(lastDay ? [labelled(text.stats.lastPlayed, lastDay)] : [])];
  return [span([name, ...figures.map(textOf)].join('. '))];
}

/** As many whole names as fit, and the number of the rest. */
function namesWithin(names: readonly string[], room: number): string {
  let fitting = '';
  for (let count = 1; count <= names.length; count++) {
    const list = names.slice(0, count).join(', ');
    if (widthOf(list) > room) break;
    const whole = count < names.length ? `${list} +${names.length - count}` : list;
    if (widthOf(whole) <= room) fitting = whole;
  }
  return fitting;
}

function missedLines(worst: readonly ClassMiss[], width: number, { stats: words }: Catalogue): Line[] {
  const column = columnWidth(worst.map(({ word }) => word));
  const counts = widest(worst.map(({ players }) => words.pupils(players.length)));
  const clues = worst.map(({ clue }) => (clue ? `(${excerpt(clue, 19)})  ` : ''));
  return worst.map(({ word, players }, at) => {
    const head = `  ${padded(word, column)}  ${padded(words.pupils(players.length), counts)}  `;
    const clue = padded(clues[at] ?? '', widest(clues));
    const names = namesWithin(players, width - widthOf(head + clue));
    return truncate([span(head), span((clue + names).trimEnd(), 'dim')], width);
  });
}

/** The class's sums, the words that most pupils lost, and a line for each pupil. */
export function classLines(
  { whole, pupils, missed }: ClassReport,
  width: number,
  text: Catalogue,
  hasTable: boolean,
): Line[] {
  const words = text.stats;
  const worst = missedLines(missed.slice(0, MOST_WORDS), width, text);
  return [
    [span(words.wholeClass(pupils.length), 'strong')],
    ...sumLines(whole, text).flatMap((line) => wrap(line, width)),
    ...(worst.length > 0 ? [[], [span(words.missedByClass, 'strong')], ...worst] : []),
    [],
    ...(hasTable ? table(pupils, width, text) : pupils.map((pupil) => sentence(pupil, text))),
    ...(hasTable && whole.againstPar.rounds ? [[], ...wrap([span(words.toParMeans, 'dim')], width)] : []),
  ];
}
