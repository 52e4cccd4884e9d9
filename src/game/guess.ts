import { answersTo, withoutArticle } from './answers.js';
import { isTooLong } from './entry.js';
import { DEFAULT_LANGUAGE, hasLetter, isExact, lowerCase } from './letters/letters.js';
import { markedLetter } from './letters/marks.js';
import { foreignLetters } from './letters/scripts.js';
import { isOver, isRepeat, makeMove, placesOf, type Round, spells } from './round.js';
import { graphemes, printable, tidy } from './text.js';

export type Refusal =
  'not-a-letter' | 'too-many-letters' | 'too-long' | 'wrong-alphabet' | 'incomplete' | 'synonym';

/** What is wrong with an answer that is otherwise the right word. */
export type Mistake = 'accent' | 'article' | 'both';

/** What a line means under a rule set. `readGuess` builds this, and `applyGuess` plays it. */
export interface Guess {
  readonly kind: 'letter' | 'word';
  /** The letters in order, or the one word. Empty when refused. */
  readonly parts: readonly string[];
  readonly refusal: Refusal | null;
}

const refuse = (refusal: Refusal): Guess => ({ kind: 'letter', parts: [], refusal });

interface GuessOptions {
  /** Whether the line is a guess at the whole entry, whatever the rules take as one guess. */
  readonly isWhole?: boolean | undefined;
  /** Whether a letter of another script is refused, as when the keyboard was left on Latin. */
  readonly isOneAlphabet?: boolean | undefined;
}

export function readGuess(line: string, round: Round, { isWhole, isOneAlphabet }: GuessOptions = {}): Guess {
  const guess = isWhole ? readAnswer(tidy(line), round) : readAnyGuess(line, round);
  const foreign = isOneAlphabet ? foreignLetters(guess.parts.join(' '), round.entry.word) : [];
  return foreign.some((letter) => placesOf(round, letter).length === 0) ? refuse('wrong-alphabet') : guess;
}

const wordGuess = (text: string, { lang }: Round): Guess => ({
  kind: 'word',
  parts: [printable(lowerCase(text, lang))],
  refusal: null,
});

/**
 * Reads a whole-word guess. Any right answer becomes the entry's own word, so that a recorded move can be
 * judged by its letters alone.
 */
function readAnswer(text: string, round: Round): Guess {
  if (isTooLong(text)) return refuse('too-long');
  if (!hasLetter(text)) return refuse('not-a-letter');
  const answers = answersTo(round.entry.word);
  const isRight = (part: string): boolean => answers.some((answer) => spells(part, answer, round.lang));
  if (isRight(text) || text.split('/').every(isRight)) return wordGuess(round.entry.word, round);
  const lacksArticle = answers.some((answer) => spells(text, withoutArticle(answer), round.lang));
  return lacksArticle ? refuse('incomplete') : otherWord(text, round);
}

/** A pupil cannot know which of two words with one clue is meant, so the other is free. */
function otherWord(text: string, round: Round): Guess {
  const { entry, lang, synonyms = [] } = round;
  const isSynonym =
    !spells(text, entry.word, lang) &&
    synonyms
      .flatMap(answersTo)
      .some((one) => [one, withoutArticle(one)].some((form) => spells(text, form, lang)));
  return isSynonym ? refuse('synonym') : wordGuess(text, round);
}

/** Says how a wrong answer in a practice differs from a right one, if it is only by its accents or its article. */
export function mistakeIn(text: string, { entry, lang, isPractice }: Round): Mistake | null {
  const answers = isPractice ? answersTo(entry.word) : [];
  const unaccented = (word: string): string => word.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
  const fits = (as: (word: string) => string, tag: string): boolean =>
    answers.some((answer) => spells(as(text), as(answer), tag));
  if (fits(unaccented, DEFAULT_LANGUAGE)) return 'accent';
  if (fits(withoutArticle, lang)) return 'article';
  return fits((word) => unaccented(withoutArticle(word)), DEFAULT_LANGUAGE) ? 'both' : null;
}

function readAnyGuess(line: string, round: Round): Guess {
  const { rules } = round;
  // An Arabic keyboard may send lam and alef as one character.
  const plain = tidy(line).replace(/[\ufef5-\ufefc]/g, (both) =>
    round.entry.word.includes(both) ? both : both.normalize('NFKC'),
  );
  const text = (isExact(round.lang) && markedLetter(plain)) || plain;
  const keepsFirst = rules.longerInput === 'dropped';
  if (!keepsFirst && isTooLong(text)) return refuse('too-long');
  const typed = keepsFirst ? graphemes(text.slice(0, 32)).slice(0, 1) : graphemes(text);

  if (typed.length <= rules.lettersPerGuess) {
    if (!typed.every(hasLetter)) return refuse('not-a-letter');
    return { kind: 'letter', parts: typed.map((letter) => lowerCase(letter, round.lang)), refusal: null };
  }
  if (rules.longerInput === 'refused') return refuse('too-many-letters');
  // One letter among symbols is a typing mistake, unless it is the whole solution, as in "U2".
  if (typed.filter(hasLetter).length < 2 && !spells(text, round.entry.word, round.lang)) {
    return refuse('not-a-letter');
  }
  return otherWord(text, round);
}

export function isRepeated(guess: Guess, round: Round): boolean {
  return guess.parts.every((part) => isRepeat(round, guess.kind, part));
}

/** Whether the guess is a wrong word, under rules that accept no word but the solution. */
export function isWrongSolution(guess: Guess, round: Round): boolean {
  if (guess.kind !== 'word' || round.rules.longerInput !== 'solution') return false;
  return !guess.parts.every((part) => spells(part, round.entry.word, round.lang));
}

/** Makes the guess's moves in order. A used letter is free, and nothing follows the end of the round. */
export function applyGuess(guess: Guess, round: Round): Round {
  return guess.parts.reduce((now, part, index) => {
    const hasEnded = index > 0 && isOver(now);
    return hasEnded || isRepeat(now, guess.kind, part) ? now : makeMove(now, guess.kind, part);
  }, round);
}
