import { hasLetter } from '../game/letters.js';
import {
  BLANK,
  hintsUsed,
  livesLeft,
  misses,
  type Round,
  safeClue,
  slotsOf,
  usedLetters,
} from '../game/round.js';
import { count } from '../game/text.js';
import type { Result } from '../machines/context.js';
import { type Line, type Style, span } from './spans.js';

function maskLine(round: Round, isSpoken: boolean): Line {
  const slots = slotsOf(round);
  if (isSpoken) return [span(slots.map((slot) => (slot === ' ' ? 'space' : (slot ?? 'blank'))).join(', '))];
  return slots.map((slot, at) =>
    span((at ? ' ' : '') + (slot ?? BLANK), slot && hasLetter(slot) ? 'strong' : 'plain'),
  );
}

function labelled(label: string, value: string, style: Style = 'plain'): Line {
  return [span(`${label}: `, 'dim'), span(value, style)];
}

export function scoreText({ won, lost }: { won: number; lost: number }): string {
  return `Score: ${won} won, ${lost} lost`;
}

/** The mask and the facts that stand beside the picture. */
export function roundPanel(round: Round, isSpoken: boolean): Line[] {
  const missed = misses(round);
  const left = livesLeft(round);
  const hasWords = round.moves.some((move) => move.kind === 'word');
  return [
    maskLine(round, isSpoken),
    [],
    labelled('Used', usedLetters(round).join(' ') || 'none'),
    labelled('Missed', missed.join(hasWords ? ', ' : ' ') || 'none', missed.length ? 'bad' : 'plain'),
    left === null
      ? labelled('Misses', String(missed.length))
      : labelled('Attempts left', String(left), left <= 2 ? 'bad' : 'strong'),
  ];
}

/** What stays under a round in play. */
export function standingLines(round: Round): Line[] {
  if (round.keeper)
    return [
      [span(`The evil keeper dodges your guesses: ${count(round.keeper.wordsLeft, 'word')} left.`, 'dim')],
    ];
  return round.isClueShown ? [labelled('Clue', safeClue(round) ?? '')] : [];
}

export function resultLines({ outcome, round }: Result): Line[] {
  const { word, clue } = round.entry;
  const verdict =
    outcome === 'won'
      ? span('Congratulations, you won! ', 'good')
      : span(round.gaveUp ? 'You gave up. ' : 'You ran out of attempts. ', 'bad');
  return [
    [verdict, span('The word was: '), span(word, 'strong')],
    ...(clue ? [labelled('Clue', clue)] : []),
    labelled('Hints used', String(hintsUsed(round))),
  ];
}
