import { graphemes } from '../text.js';
import { isHangul, jamoOf } from './hangul.js';

export const DEFAULT_LANGUAGE = 'en';

/** Unicode counts U+02B9 to U+02BF as letters, but they are typed and read as apostrophes. */
const LETTER = /(?![\u02b9-\u02bf])\p{L}/u;

const EXACT = '-x-exact';

/** Marks a language tag to say that accents count, so that the setting goes wherever the tag does. */
export const exactly = (lang: string): string => (isExact(lang) ? lang : lang + EXACT);
export const isExact = (lang: string): boolean => lang.endsWith(EXACT);
export const baseLanguage = (lang: string): string => lang.toLowerCase().replace(/[-_.@].*/, '');

const collators = new Map<string, Intl.Collator>();

function collatorFor(lang: string): Intl.Collator {
  const collator =
    collators.get(lang) ?? new Intl.Collator(lang, { sensitivity: isExact(lang) ? 'accent' : 'base' });
  collators.set(lang, collator);
  return collator;
}

const ENGLISH = /^[A-Za-z]*$/;

/** Plain English needs no collator, whose first use is a large share of start-up. */
function isPlainEnglish(a: string, b: string, lang: string): boolean {
  return lang === DEFAULT_LANGUAGE && ENGLISH.test(a) && ENGLISH.test(b);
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
  // Decomposing first makes a Turkish Î an I, whose small letter has no dot.
  if (/^(tr|az)\b/i.test(lang)) return text.normalize('NFD').toLocaleLowerCase(lang).normalize('NFC');
  return lang === DEFAULT_LANGUAGE ? text.toLowerCase() : text.toLocaleLowerCase(lang);
}

/** Alphabetical order in the language, whatever the case. */
export function compareLetters(a: string, b: string, lang: string): number {
  if (!isPlainEnglish(a, b, lang)) return collatorFor(lang).compare(a, b);
  const first = a.toLowerCase();
  const second = b.toLowerCase();
  return first === second ? 0 : first < second ? -1 : 1;
}

/** Whether two letters, or two runs of letters, are the same in the language's alphabet. */
export function sameLetters(a: string, b: string, lang: string): boolean {
  return compareLetters(a, b, lang) === 0;
}

/** Whether a guess is that letter, or the first of the two that it sorts as (s, ß). */
export function standsFor(guess: string, letter: string, lang: string): boolean {
  if (isPlainEnglish(guess, letter, lang)) return guess.toLowerCase() === letter.toLowerCase();
  const { compare } = collatorFor(lang);
  // A letter that sorts as nothing, such as Arabic's stretching stroke, would stand for every other.
  if (compare(guess, '') === 0) return guess === letter;
  if (isExact(lang)) return compare(guess, letter) === 0;
  // U+FFFF sorts after everything, so this range holds exactly what starts with the guess.
  return compare(letter, guess) >= 0 && compare(letter, `${guess}\uffff`) < 0;
}

/** Whether a guess uncovers a position: it stands for it, or for one of the letters that it is written with. */
export function reveals(guess: string, position: string, lang: string): boolean {
  if (isPlainEnglish(guess, position, lang)) return guess.toLowerCase() === position.toLowerCase();
  if (standsFor(guess, position, lang)) return true;
  if (lowerCase(position, lang).includes(guess)) return true;
  // Outside Europe's alphabets, a letter under a mark is plain to see, as ا is in أ.
  const written =
    position < '\u0590' || /^[\u1e00-\u1fff]/.test(position) || isExact(lang)
      ? position
      : position.normalize('NFD');
  if (written.length === 1 && !isHangul(written)) return false;
  return partsOf(isHangul(position) ? position : written).some((part) => standsFor(guess, part, lang));
}

/** The letters that one position is written with: ㅎ, ㅏ and ㄴ for 한, or स and त for स्ते. */
export function partsOf(position: string): string[] {
  // Tibetan has a second form of each letter, for the bottom of a stack.
  const unstacked = position.replace(/[\u0f90-\u0fb9]/g, (low) =>
    String.fromCharCode(low.charCodeAt(0) - 0x50),
  );
  return isHangul(position) ? jamoOf(position) : [...unstacked].filter(hasLetter);
}
