import { mistakeIn } from '../../game/guess.js';
import { hasLetter } from '../../game/letters/letters.js';
import { keysFor } from '../../game/letters/marks.js';
import { signedLetters } from '../../game/letters/signs.js';
import { missedLetters, type Reverse, reversePosition } from '../../game/reverse.js';
import { type Move, missCount, type Position, placesOf, positionOf, type Round } from '../../game/round.js';
import { parOf, type RoundReview, reviewedGuesses } from '../../game/round-review.js';
import { graphemes } from '../../game/text.js';
import type { Context, Result } from '../../machines/context.js';
import type { DisplayOptions } from '../display-options.js';
import { type Catalogue, en } from '../locales/en/index.js';
import { mistakeText } from '../notices.js';
import { type Line, textOf } from '../spans.js';
import { progressText } from './practice.js';
import { strokesLine, verdictLine } from './result-lines.js';
import { conclusionsOf, costliestMiss, newlyLeft, percentText, solversChoice } from './round-review.js';
import { guessLines, roundViewOf } from './round-view.js';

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

/** A catalogue, and whether letters go by their names in its spelling alphabet. */
export type SpokenCatalogue = Catalogue & { readonly spells?: boolean | undefined };

/** A letter's name in the spelling alphabet, if spelling is on and the alphabet has a name for it. */
export function letterName(letter: string, { spoken, spells }: SpokenCatalogue): string {
  const names = spells ? `${spoken.alphabet} ${en.spoken.alphabet}`.split(' ') : [];
  return names.find((name) => name.charAt(0).toLowerCase() === letter.toLowerCase()) ?? letter;
}

function nameOf(character: string | null, text: SpokenCatalogue): string {
  const { spoken } = text;
  if (character === null) return spoken.blank;
  if (hasLetter(character) || /\d/.test(character)) return letterName(character, text);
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

/** For each word of the entry, the places in it that a guess uncovers. */
function placesByWord(round: Round, guess: string): number[][] {
  const words = round.entry.word.split(' ').filter(hasLetter);
  return words.map((word) => placesOf({ ...round, entry: { ...round.entry, word } }, guess));
}

export function moveText({ kind, text: guess, hits }: Move, round: Round, text: SpokenCatalogue): string {
  const { spoken } = text;
  const letter = letterName(guess, text);
  if (kind === 'word') return hits > 0 ? '' : (mistakeText(mistakeIn(guess, round), text) ?? spoken.wordMiss);
  if (hits === 0) return spoken.miss(letter);
  const words = placesByWord(round, guess);
  const [only = []] = words;
  if (words.length === 1)
    return (only.length > 1 ? spoken.hits : spoken.hit)(letter, listed(only, spoken.and));
  const where = words.flatMap((places, at) =>
    places.length > 0
      ? (places.length > 1 ? spoken.places : spoken.place)(at + 1, listed(places, spoken.and))
      : [],
  );
  return spoken.hitInPhrase(letter, where.join('; '));
}

export function spokenSigns(letters: readonly string[], text: Catalogue): string {
  const spelt = (letter: string): string =>
    `${[...keysFor(letter)].map((key) => nameOf(key, text)).join(' ')}, ${letter}`;
  return letters.length > 0 ? sentence(text.round.signs(letters.map(spelt).join('; '))) : '';
}

/**
 * Describes a whole round. A mask of nothing but blanks is left out, since the word's length says as much.
 */
export function wholeRound(
  round: Round,
  {
    dealing: {
      plan: { practice },
    },
    sitting,
    record: { playerStatus },
  }: Context,
  text: Catalogue,
): string[] {
  const position = positionOf(round);
  const roundView = roundViewOf(round, false, text.round);
  const named = (letters: readonly string[]): string[] => letters.map((letter) => letterName(letter, text));
  const said = {
    ...roundView,
    missed: named(roundView.missed),
    position: { ...position, used: named(position.used) },
  };
  const { category } = round.entry;
  const title = practice
    ? progressText(practice, round, false, text)
    : round.stamp?.daily
      ? text.round.daily(round.stamp.daily)
      : '';
  return [
    sentence(title.charAt(0).toUpperCase() + title.slice(1)),
    round.stamp?.daily && playerStatus ? sentence(text.screen.dailyStreak(playerStatus.dailyStreak)) : '',
    shapeText(position, text),
    position.slots.some(Boolean) ? maskText(position, text) : '',
    category ? text.spoken.category(category) : '',
    ...sentences([...roundView.wordNotes, ...(round.moves.length > 0 ? guessLines(said, text.round) : [])]),
    attemptsText(position, missCount(round), text),
    round.timer ? `${text.round.timeLimit}: ${sentence(text.round.seconds(round.timer))}` : '',
    sitting.length + round.moves.length === 0 ? spokenSigns(signedLetters(round), text) : '',
  ];
}

export function resultText(result: Result, { score }: Context, { text, parOf }: DisplayOptions): string[] {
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
    ...sentences([strokesLine(result, { text, parOf })]),
    sentence(text.screen.score(score)),
  ];
}

/** A line for each guess. */
export function reviewText(result: Result, review: RoundReview, text: SpokenCatalogue): string[] {
  const words = text.review;
  const named = (letter: string): string => letterName(letter, text);
  const outcome = ({ text: guess, hits }: Pick<Move, 'text' | 'hits'>): string =>
    `${named(guess)}, ${text.page[hits > 0 ? 'hit' : 'miss']}`;
  const guesses = reviewedGuesses(result.round, review);
  const rows = guesses.map((guess, at) => {
    const { move, odds, best } = guess;
    const left = newlyLeft(guess, at, guesses);
    const own =
      odds === null
        ? `${outcome(move)}.`
        : (move.hits > 0 ? words.spokenHit : words.spokenMiss)(named(move.text), percentText(odds, words));
    const solver =
      solversChoice(guess, words) ?? `${named(best.letter ?? '')}, ${percentText(best.odds, words)}`;
    return `${left && `${words.columns.fitting}: ${left}. `}${own} ${words.columns.solver}: ${solver}.`;
  });
  const comparison = [
    ...costliestMiss(guesses, words, named),
    `${words.solver} ${review.solver.map(outcome).join('; ')}.`,
    ...conclusionsOf(guesses, words),
  ];
  return [
    ...sentences([strokesLine(result, { text, parOf: () => parOf(review) })]),
    ...rows,
    ...(result.round.isPractice ? [] : comparison),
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
    reply?.places.length === 0 ? text.spoken.miss(letterName(reply.letter, text)) : shown,
    isWhole && missed[0] ? `${text.round.missed}: ${missed.join(', ')}.` : '',
    attemptsText(position, missed.length, text),
  ];
}
