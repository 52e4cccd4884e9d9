import { hintsUsed, strokesOf } from '../../game/round.js';
import type { Result } from '../../machines/context.js';
import type { DisplayOptions } from '../display-options.js';
import type { Catalogue } from '../locales/en/index.js';
import { type Line, labelled, type Span, span } from '../spans.js';

export function verdictLine({ outcome, round }: Result, { round: words }: Catalogue): Line {
  const verdict =
    outcome === 'won' ? span(words.won, 'win') : span(round.gaveUp ? words.gaveUp : words.ranOut, 'bad');
  return [verdict, span(` ${words.wordWas} `), span(round.entry.word, 'strong')];
}

/** How a win compares with the solver's round, or what a loss has cost. */
function remark(
  { outcome, round, streakLost = 0 }: Result,
  par: number | undefined,
  { par: words }: Catalogue,
): Span {
  if (outcome === 'lost')
    return span(
      streakLost > 0 ? (round.stamp?.daily ? words.dailyStreakLost : words.streakLost)(streakLost) : '',
      'warm',
    );
  if (par === undefined) return span('');
  const over = strokesOf(round) - par;
  return over > 0 ? span(words.over(over), 'warm') : span(over < 0 ? words.under(-over) : words.level, 'win');
}

/** Such as "3 strokes with 1 hint, par 2. 1 over par." */
export function strokesLine(result: Result, { text, parOf }: Pick<DisplayOptions, 'text' | 'parOf'>): Line {
  const { round } = result;
  const words = text.par;
  const [hints, par] = [hintsUsed(round), parOf?.(round)];
  return [
    span(words.strokes(strokesOf(round)), 'strong'),
    span(hints > 0 ? ` (${words.hints(hints)})` : ''),
    span(par === undefined ? '. ' : `, ${words.par(par)}. `),
    remark(result, par, text),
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
