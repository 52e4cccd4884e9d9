import { hasLetter, isExact } from '../../game/letters/letters.js';
import { keysFor } from '../../game/letters/marks.js';
import { missedLetters, type Reverse, reversePosition } from '../../game/reverse.js';
import { type Move, missCount, type Position, placesOf, positionOf, type Round } from '../../game/round.js';
import { graphemes } from '../../game/text.js';
import type { Context, Result } from '../../machines/context.js';
import type { Catalogue } from '../locales/en/index.js';
import { type Line, textOf } from '../spans.js';
import { progressText } from './practice.js';
import { verdictLine } from './result-lines.js';
import { signExamples } from './signs.js';
import { guessLines, roundTableau } from './tableau.js';

// The parts of a round, as sentences. An empty one is left out.

export const sentence = (text: string): string => (text === '' || /[.!?:]$/.test(text) ? text : `${text}.`);
export const sentences = (lines: readonly Line[]): string[] =>
  lines.map((line) =>
    sentence(
      textOf(line)
        .trim()
        .replace(/ {2,}(?!\s*\()/g, ', ')
        .replace(/ +/g, ' '),
    ),
  );

/** Such as "2, 5 and 7". */
const listed = (numbers: readonly number[], and: string): string =>
  [numbers.slice(0, -1).join(', '), numbers.at(-1)].filter(Boolean).join(` ${and} `);

const LOOK_ALIKES = { "'": '‘’ʼ', '-': '–—‐', '"': '“”„«»', '?': '¿', '!': '¡' };

function nameOf(character: string | null, { spoken }: Catalogue): string {
  if (character === null || hasLetter(character) || /\d/.test(character)) return character ?? spoken.blank;
  const names: Partial<Record<string, string>> = spoken.punctuation;
  const plain = Object.entries(LOOK_ALIKES).find(([, others]) => others.includes(character))?.[0];
  return names[plain ?? character] ?? spoken.symbol;
}

export function maskText({ slots }: Position, text: Catalogue): string {
  const mask = `${slots.map((slot) => nameOf(slot, text)).join(', ')}.`;
  // A letter keeps its case, which may be all that tells two words apart.
  return hasLetter(slots[0] ?? '') ? mask : mask.charAt(0).toUpperCase() + mask.slice(1);
}

function shapeText({ slots }: Position, { spoken }: Catalogue): string {
  const words = slots
    .map((slot) => (slot === null || hasLetter(slot) ? '_' : slot === ' ' ? ' ' : ''))
    .join('');
  const lengths = words.split(' ').flatMap((word) => word.length || []);
  return lengths.length > 1
    ? spoken.phrase(lengths.length, listed(lengths, spoken.and))
    : spoken.word(lengths[0] ?? 0);
}

export function attemptsText({ livesLeft }: Position, misses: number, { spoken }: Catalogue): string {
  return livesLeft === null ? spoken.misses(misses) : spoken.attemptsLeft(livesLeft);
}

export function moveText({ kind, text: guess, hits }: Move, round: Round, { spoken }: Catalogue): string {
  if (kind === 'word') return hits > 0 ? '' : spoken.wordMiss;
  if (hits === 0) return spoken.miss(guess);
  const places = placesOf(round, guess);
  return (places.length > 1 ? spoken.hits : spoken.hit)(guess, listed(places, spoken.and));
}

export function spokenSigns({ lang }: Round, text: Catalogue): string {
  const spelt = (letter: string): string =>
    `${[...keysFor(letter)].map((key) => nameOf(key, text)).join(' ')}, ${letter}`;
  return isExact(lang) ? sentence(text.round.signs(signExamples(lang).map(spelt).join('; '))) : '';
}

/** All of a round. A mask of nothing but blanks says no more than the word's length. */
export function wholeRound(
  round: Round,
  { plan: { practice }, sitting }: Context,
  text: Catalogue,
): string[] {
  const position = positionOf(round);
  const tableau = roundTableau(round, false, text.round);
  const { category } = round.entry;
  const title = practice
    ? progressText(practice, round, false, text)
    : round.stamp?.daily
      ? text.round.daily(round.stamp.daily)
      : '';
  return [
    sentence(title.charAt(0).toUpperCase() + title.slice(1)),
    shapeText(position, text),
    position.slots.some(Boolean) ? maskText(position, text) : '',
    category ? text.spoken.category(category) : '',
    ...sentences([...tableau.standing, ...(round.moves.length > 0 ? guessLines(tableau, text.round) : [])]),
    attemptsText(position, missCount(round), text),
    round.timer ? `${text.round.timeLimit}: ${sentence(text.round.seconds(round.timer))}` : '',
    sitting.length + round.moves.length === 0 ? spokenSigns(round, text) : '',
  ];
}

export function resultText(result: Result, { score }: Context, text: Catalogue): string[] {
  const { word, clue } = result.round.entry;
  const spelt = text.spoken.spelt(
    graphemes(word)
      .map((character) => nameOf(character, text))
      .join(', '),
  );
  const told = clue && !result.round.isClueShown ? `${text.round.clue}: ${sentence(clue)}` : '';
  return [
    ...sentences([verdictLine(result, text)]),
    result.outcome === 'lost' ? spelt : '',
    told,
    sentence(text.screen.score(score)),
  ];
}

/** A reverse round after a reply, or all of it when `isWhole`. */
export function reverseText(
  game: Reverse,
  before: Reverse | null,
  isWhole: boolean,
  text: Catalogue,
): string[] {
  const position = reversePosition(game);
  const missed = missedLetters(game);
  const reply = game.replies[before?.replies.length ?? 0];
  const shown = (position.slots.some(Boolean) ? maskText : shapeText)(position, text);
  return [
    reply?.places.length === 0 ? text.spoken.miss(reply.letter) : shown,
    isWhole && missed[0] ? `${text.round.missed}: ${missed.join(', ')}.` : '',
    attemptsText(position, missed.length, text),
  ];
}
