import { hintsUsed, type Round, strokesOf } from '../../game/round.js';
import { HIGHEST_PAR } from '../../game/round-review.js';
import type { Result } from '../../machines/context.js';
import type { DisplayOptions } from '../display-options.js';
import type { Catalogue } from '../locales/en/index.js';
import { type Line, labelled, type Span, span } from '../spans.js';

export function verdictLine({ outcome, round }: Result, { round: words }: Catalogue): Line {
  const verdict =
    outcome === 'won' ? span(words.won, 'win') : span(round.gaveUp ? words.gaveUp : words.ranOut, 'bad');
  return [verdict, span(` ${words.wordWas} `), span(round.entry.word, 'strong')];
}

function lossText({ round, streakLost = 0 }: Result, { par: words }: Catalogue): string {
  return streakLost > 0 ? (round.stamp?.daily ? words.dailyStreakLost : words.streakLost)(streakLost) : '';
}

/** How a win compares with the solver's round. The solver has no hints, so a win with one does not beat it. */
function winSpan(round: Round, par: number, { par: words }: Catalogue): Span {
  const over = strokesOf(round) - par;
  if (over > 0) return span(words.over(over), 'warm');
  if (over === 0) return span(words.level, 'win');
  return span(hintsUsed(round) > 0 || par === HIGHEST_PAR ? words.under(-over) : words.beaten(-over), 'win');
}

/** Such as "3 strokes (1 hint), par 2. 1 over par." A practice shows its clue, so it has no par. */
export function strokesLine(result: Result, { text, parOf }: Pick<DisplayOptions, 'text' | 'parOf'>): Line {
  const { round, outcome } = result;
  const words = text.par;
  const [hints, par] = [hintsUsed(round), round.isPractice ? undefined : parOf?.(round)];
  const isWon = outcome === 'won';
  if (round.isPractice && isWon && strokesOf(round) === 0) return [span(text.practice.flawless, 'win')];
  const remarks = [
    ...(isWon && par !== undefined ? [winSpan(round, par, text)] : []),
    ...(par === HIGHEST_PAR ? [span(isWon ? words.solverHanged : words.solverHangedToo)] : []),
    ...(isWon ? [] : [span(lossText(result, text), 'warm')]),
  ];
  return [
    span(words.strokes(strokesOf(round)), 'strong'),
    span(hints > 0 ? ` (${words.hints(hints)})` : ''),
    span(par === undefined ? '.' : `, ${words.par(par)}.`),
    ...remarks.flatMap((remark) => (remark.text ? [span(' '), remark] : [])),
  ];
}

export function resultLines(result: Result, display: DisplayOptions): Line[] {
  const { clue } = result.round.entry;
  return [
    verdictLine(result, display.text),
    ...(clue ? [labelled(display.text.round.clue, clue)] : []),
    strokesLine(result, display),
  ];
}
