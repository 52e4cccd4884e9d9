import { numberOf, type Practice } from '../../game/practice.js';
import type { Round } from '../../game/round.js';
import type { Result } from '../../machines/context.js';
import { columnWidth, padded } from '../../statechart/text.js';
import type { DisplayOptions } from '../display-options.js';
import type { Catalogue } from '../locales/en/index.js';
import { type Line, labelled, span } from '../spans.js';
import { strokesLine, verdictLine } from './result-lines.js';

/** Such as "word 7 of 25". */
export function progressText(practice: Practice, { entry }: Round, isOver: boolean, text: Catalogue): string {
  const lostWord = practice.slips.find((one) => one.entry.word === entry.word);
  const isLostNow = isOver && practice.waiting.some((lost) => lost.entry.word === entry.word);
  const isAgain = (lostWord?.times ?? 0) > Number(isLostNow);
  const progress = text.practice.word(numberOf(practice, entry), practice.total ?? 0);
  return isAgain ? `${progress}, ${text.practice.again}` : progress;
}

function lostWordText(times: number, wrong: readonly string[], { practice: words }: Catalogue): string {
  const guesses = wrong.join(wrong.some((guess) => guess.length > 2) ? ', ' : ' ');
  return [times > 0 && words.lost(times), guesses && words.wrong(guesses)].filter(Boolean).join(', ');
}

/** The end of a practice: how far it got, and a row for each word that was lost or wrongly answered. */
export function practiceSummary(
  { done, rightFirstTime, total, slips }: Practice,
  sitting: readonly Result[],
  display: DisplayOptions,
): Record<'last' | 'head' | 'rows', Line[]> {
  const { text } = display;
  const words = text.practice;
  // Winning the last word ends the practice in the same step, so that word's verdict has not been shown yet.
  const last =
    done === total
      ? sitting.slice(-1).flatMap((result) => [verdictLine(result, text), strokesLine(result, display)])
      : [];
  const column = columnWidth(slips.map(({ entry }) => entry.word));
  const rows = slips.map(({ entry, times, wrong }) => [
    span(`  ${padded(entry.word, column)}  `, 'strong'),
    span(lostWordText(times, wrong, text), 'bad'),
    span(entry.clue ? `  (${entry.clue})` : '', 'dim'),
  ]);
  const verdict = span(words.summary(done, total ?? done), done === total ? 'win' : 'strong');
  const remark = rows.length > 0 ? words.missed : rightFirstTime === done ? words.noneMissed : '';
  const first = labelled(text.stats.rightFirstTime, String(rightFirstTime));
  return { last, head: [[verdict, span(' '), ...first], ...(remark ? [[span(remark)]] : [])], rows };
}
