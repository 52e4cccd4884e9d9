import { baseLanguage, DEFAULT_LANGUAGE, hasLetter } from '../game/letters/letters.js';
import { shareScript } from '../game/letters/scripts.js';
import type { Position } from '../game/round.js';

/** Those of the letters that are in the word's script, as far as what is shown or its language tell. */
export function inScriptOf({ slots, lang }: Position, letters: readonly string[]): readonly string[] {
  const shown = slots.flatMap((slot) => (slot !== null && hasLetter(slot) ? slot : []));
  // English tells nothing, since a bank that names no language gets it too.
  if (shown.length === 0 && baseLanguage(lang) === DEFAULT_LANGUAGE) return letters;
  // A language's name for itself is in its script.
  const samples = shown[0]
    ? shown
    : [new Intl.DisplayNames(lang, { type: 'language' }).of(baseLanguage(lang)) ?? ''];
  return letters.filter((letter) => samples.some((sample) => shareScript(letter, sample)));
}
