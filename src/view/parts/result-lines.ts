import { hintsUsed } from '../../game/round.js';
import type { Result } from '../../machines/context.js';
import type { Catalogue } from '../locales/en/index.js';
import { type Line, labelled, span } from '../spans.js';

export function verdictLine({ outcome, round }: Result, { round: words }: Catalogue): Line {
  const verdict =
    outcome === 'won' ? span(words.won, 'win') : span(round.gaveUp ? words.gaveUp : words.ranOut, 'bad');
  return [verdict, span(` ${words.wordWas} `), span(round.entry.word, 'strong')];
}

export const hintsLine = ({ round }: Result, text: Catalogue): Line =>
  labelled(text.round.hintsUsed, String(hintsUsed(round)));

export function resultLines(result: Result, text: Catalogue): Line[] {
  const { clue } = result.round.entry;
  return [
    verdictLine(result, text),
    ...(clue ? [labelled(text.round.clue, clue)] : []),
    hintsLine(result, text),
  ];
}
