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
import type { Result } from '../machines/context.js';
import type { Catalogue } from './locales/en.js';
import { type Line, labelled, span } from './spans.js';

type Words = Catalogue['round'];

function maskLine(round: Round, isSpoken: boolean, { space, blank }: Words): Line {
  const slots = slotsOf(round);
  if (isSpoken) return [span(slots.map((slot) => (slot === ' ' ? space : (slot ?? blank))).join(', '))];
  return slots.map((slot, at) =>
    span((at ? ' ' : '') + (slot ?? BLANK), slot && hasLetter(slot) ? 'strong' : 'plain'),
  );
}

/** The mask and the facts that stand beside the picture. */
export function roundPanel(round: Round, isSpoken: boolean, words: Words): Line[] {
  const missed = misses(round);
  const left = livesLeft(round);
  const hasWords = round.moves.some((move) => move.kind === 'word');
  return [
    maskLine(round, isSpoken, words),
    [],
    labelled(words.used, usedLetters(round).join(' ') || words.none),
    labelled(words.missed, missed.join(hasWords ? ', ' : ' ') || words.none, missed.length ? 'bad' : 'plain'),
    left === null
      ? labelled(words.misses, String(missed.length))
      : labelled(words.attemptsLeft, String(left), left <= 2 ? 'bad' : 'strong'),
  ];
}

/** What stays under a round in play. */
export function standingLines(round: Round, words: Words): Line[] {
  if (round.keeper) return [[span(words.keeper(round.keeper.wordsLeft), 'dim')]];
  return round.isClueShown ? [labelled(words.clue, safeClue(round) ?? '')] : [];
}

export function resultLines({ outcome, round }: Result, words: Words): Line[] {
  const { word, clue } = round.entry;
  const verdict =
    outcome === 'won' ? span(words.won, 'good') : span(round.gaveUp ? words.gaveUp : words.ranOut, 'bad');
  return [
    [verdict, span(` ${words.wordWas} `), span(word, 'strong')],
    ...(clue ? [labelled(words.clue, clue)] : []),
    labelled(words.hintsUsed, String(hintsUsed(round))),
  ];
}
