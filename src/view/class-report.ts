import { type ClassReport, type ClassWord, type PupilRow, wrongAtFirst } from '../game/record/class.js';
import { excerpt } from '../game/text.js';
import { columnWidth, padded, widthOf } from '../statechart/text.js';
import type { Catalogue } from './locales/en/index.js';
import { type Line, labelled, span, textOf } from './spans.js';
import { firstTimeText, MOST_WORDS, percentWon, sumLines, wordsLine } from './stats.js';
import { truncate, wrap } from './wrap.js';

const widest = (texts: readonly string[]): number =>
  texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);

function rightAligned(cells: readonly string[]): string[] {
  const width = widest(cells);
  return cells.map((cell) => ' '.repeat(width - widthOf(cell)) + cell);
}

/** A line for each pupil. An empty column is left out, and a name too long for its column has a line of its own. */
function table(pupils: readonly PupilRow[], width: number, { stats: words }: Catalogue): Line[] {
  const columns = [
    [words.words, ...pupils.map(({ stats }) => String(stats.words.met))],
    [words.rightFirstTime, ...pupils.map(({ stats }) => (stats.played ? firstTimeText(stats) : ''))],
    [words.played, ...pupils.map(({ stats }) => String(stats.played))],
    [words.percentWon, ...pupils.map(({ stats }) => (stats.played ? `${percentWon(stats)}%` : ''))],
    [words.unfinished, ...pupils.map(({ stats }) => String(stats.unfinished || ''))],
    [words.lastPlayed, ...pupils.map(({ lastDay }) => lastDay ?? '')],
  ]
    .filter(([, ...cells]) => cells.some(Boolean))
    .map(rightAligned);
  const figuresAt = (row: number): string => columns.map((cells) => `  ${cells[row]}`).join('');
  const names = [words.pupil, ...pupils.map(({ name }) => name)];
  const room = width - widthOf(figuresAt(0));
  const column = widest(names.filter((name) => widthOf(name) <= room));
  return names.flatMap((name, row) => {
    const lines =
      widthOf(name) > column
        ? [name, padded('', column) + figuresAt(row)]
        : [padded(name, column) + figuresAt(row)];
    return lines.map((line) => [span(line.trimEnd(), row === 0 ? 'strong' : 'plain')]);
  });
}

/** A pupil's row as a sentence, for a screen reader, which would lose a table's headings. */
function sentence({ name, stats, lastDay }: PupilRow, text: Catalogue): Line {
  const figures = [
    ...(stats.played ? [wordsLine(stats, text)] : []),
    ...sumLines(stats, text),
    ...(lastDay ? [labelled(text.stats.lastPlayed, lastDay)] : []),
  ];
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

const answersText = ({ wrongAnswers }: ClassWord): string =>
  wrongAnswers.map(({ answer, by }) => (by.length > 1 ? `${answer} (${by.length})` : answer)).join(', ');

/** For each word, who had it wrong at first, and below that what they typed. */
function missedLines(worst: readonly ClassWord[], width: number, text: Catalogue): Line[] {
  const column = columnWidth(worst.map(({ word }) => word));
  const counts = rightAligned(
    worst.map((one) => text.stats.ofPupils(wrongAtFirst(one).length, one.metBy.length)),
  );
  const clues = worst.map(({ clue }) => (clue ? `(${excerpt(clue, 19)})  ` : ''));
  return worst.flatMap((one, at) => {
    const head = `  ${padded(one.word, column)}  ${counts[at]}  `;
    const clue = padded(clues[at] ?? '', widest(clues));
    const names = namesWithin(wrongAtFirst(one), width - widthOf(head + clue));
    const answers = answersText(one);
    return [
      [span(head), span((clue + names).trimEnd(), 'dim')],
      ...(answers ? [[span(`    ${text.practice.wrong(answers)}`, 'bad')]] : []),
    ].map((line) => truncate(line, width));
  });
}

/** What `stats --words` shows: each word, and below it all that is known of it, with nothing cut short. */
export function wordLines({ words: all }: ClassReport, width: number, { stats: words }: Catalogue): Line[] {
  return all.flatMap(({ word, clue, metBy, rightFirstTime, wrongAnswers }) => {
    const named = (names: readonly string[]): string => (names[0] ? ` (${names.join(', ')})` : '');
    const answers = wrongAnswers.map(({ answer, by }) => answer + named(by)).join(', ');
    const facts = [
      labelled(words.metBy, metBy.length + named(metBy)),
      labelled(words.rightFirstTime, rightFirstTime.length + named(rightFirstTime)),
      ...(answers ? [labelled(words.wrongAnswers, answers, 'bad')] : []),
    ];
    return [
      ...wrap([span(word, 'strong'), span(clue ? `  (${clue})` : '', 'dim')], width),
      ...facts.flatMap((line) => wrap(line, width - 2)).map((line) => [span('  '), ...line]),
    ];
  });
}

/** The class's sums, the words that most pupils had wrong, and a line for each pupil. */
export function classLines(
  { whole, pupils, words: met }: ClassReport,
  width: number,
  text: Catalogue,
  hasTable: boolean,
): Line[] {
  const words = text.stats;
  const worst = missedLines(
    met.filter((one) => wrongAtFirst(one).length > 0).slice(0, MOST_WORDS),
    width,
    text,
  );
  return [
    [span(words.wholeClass(pupils.length), 'strong')],
    ...sumLines(whole, text).flatMap((line) => wrap(line, width)),
    ...(worst.length > 0 ? [[], [span(words.missedByClass, 'strong')], ...worst] : []),
    [],
    ...(hasTable ? table(pupils, width, text) : pupils.map((pupil) => sentence(pupil, text))),
    ...(whole.played ? [[], ...wrap([span(words.firstTimeMeans, 'dim')], width)] : []),
  ];
}
