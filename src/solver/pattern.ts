import { isTooLong, MAX_WORD_LENGTH } from '../game/entry.js';
import { hasLetter, lowerCase, reveals, sameLetters } from '../game/letters/letters.js';
import { BLANK, type Position } from '../game/round.js';
import { count, graphemes, hasControls, tidy } from '../game/text.js';

/** A mask copied from the game has a space after every position. */
function withoutSpacing(pattern: string): string {
  const characters = isTooLong(pattern) ? [] : graphemes(pattern);
  const isMask =
    characters.length > 3 && characters.every((character, at) => at % 2 === 0 || character === ' ');
  return isMask ? characters.filter((_, at) => at % 2 === 0).join('') : pattern;
}

/** Reads `_a__` and `et` as a position. `lives` is the round's total. Throws with the cause. */
export function parsePattern(pattern: string, missed: string, lives: number | null, lang: string): Position {
  const text = tidy(withoutSpacing(pattern.trim()));
  if (isTooLong(text) || isTooLong(missed))
    throw new Error(`A pattern, or its missed letters, can be at most ${MAX_WORD_LENGTH} characters.`);
  if (hasControls(text)) throw new Error('The pattern has a control character.');
  // A mark that ends a phrase is punctuation. Anywhere else it was meant as a wildcard.
  const isBlankless = !text.includes(BLANK) && (!hasLetter(text) || /^[.-]|[.-]{2}|\.\p{Ll}/u.test(text));
  if (isBlankless || /\*|\?\S/.test(text)) {
    throw new Error(`The pattern needs ${BLANK} for each hidden letter, as in ${BLANK}a${BLANK}${BLANK}.`);
  }
  const slots = graphemes(text).map((character) => (character === BLANK ? null : character));
  const shown = slots.flatMap((slot) => (slot !== null && hasLetter(slot) ? lowerCase(slot, lang) : []));

  const given = graphemes(lowerCase(missed, lang).replace(/[\s,]/g, ''));
  for (const letter of given) {
    if (!hasLetter(letter)) throw new Error(`"${letter}" is not a letter, so it cannot have been missed.`);
    if (shown.some((other) => reveals(letter, other, lang)))
      throw new Error(`"${letter}" is in the pattern, so it cannot have been missed.`);
  }
  const wrong = given.filter(
    (letter, at) => given.findIndex((other) => sameLetters(letter, other, lang)) === at,
  );
  if (lives !== null && wrong.length >= lives && slots.includes(null)) {
    throw new Error(
      `No life is left of ${lives} after ${count(wrong.length, 'missed letter')}. Give more with --lives.`,
    );
  }
  return {
    slots,
    used: [...shown, ...wrong],
    wrongWords: [],
    livesLeft: lives && lives - wrong.length,
    lang,
  };
}
