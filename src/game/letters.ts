import { graphemes } from './text.js';

export const DEFAULT_LANGUAGE = 'en';

/** Unicode counts U+02B9 to U+02BF as letters, but they are typed and read as apostrophes. */
const LETTER = /(?![\u02b9-\u02bf])\p{L}/u;

const collators = new Map<string, Intl.Collator>();

function collatorFor(lang: string): Intl.Collator {
  const collator = collators.get(lang) ?? new Intl.Collator(lang, { sensitivity: 'base' });
  collators.set(lang, collator);
  return collator;
}

/** Plain English needs no collator, whose first use is a large share of start-up. */
function isPlainEnglish(a: string, b: string, lang: string): boolean {
  return lang === DEFAULT_LANGUAGE && !/[^A-Za-z]/.test(a + b);
}

/** `Intl` silently uses the system's locale for a tag it does not know, so such a tag is never used. */
export function isKnownLanguage(tag: string): boolean {
  try {
    return tag === DEFAULT_LANGUAGE || Intl.Collator.supportedLocalesOf(tag).length > 0;
  } catch {
    return false;
  }
}

/** Given one grapheme, says whether it is a letter. */
export function hasLetter(text: string): boolean {
  return /[A-Za-z]/.test(text) || (/[^ -~]/.test(text) && LETTER.test(text));
}

export function lettersOf(text: string): string[] {
  return graphemes(text).filter(hasLetter);
}

export function lowerCase(text: string, lang: string): string {
  return lang === DEFAULT_LANGUAGE ? text.toLowerCase() : text.toLocaleLowerCase(lang);
}

/** Alphabetical order in the language, whatever the case. */
export function compareLetters(a: string, b: string, lang: string): number {
  if (!isPlainEnglish(a, b, lang)) return collatorFor(lang).compare(a, b);
  const [first, second] = [a.toLowerCase(), b.toLowerCase()];
  return first === second ? 0 : first < second ? -1 : 1;
}

/** Whether two letters, or two runs of letters, are the same in the language's alphabet. */
export function sameLetters(a: string, b: string, lang: string): boolean {
  return compareLetters(a, b, lang) === 0;
}

/** Whether a guess uncovers a letter: the same one, or one that collates as two and starts with it (s, ß). */
export function reveals(guess: string, letter: string, lang: string): boolean {
  if (isPlainEnglish(guess, letter, lang)) return guess.toLowerCase() === letter.toLowerCase();
  const { compare } = collatorFor(lang);
  // U+FFFF sorts after everything, so this range holds exactly what starts with the guess.
  return compare(letter, guess) >= 0 && compare(letter, `${guess}\uffff`) < 0;
}
