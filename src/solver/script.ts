import { baseLanguage, DEFAULT_LANGUAGE, hasLetter } from '../game/letters/letters.js';
import { shareScript } from '../game/letters/scripts.js';
import type { Position } from '../game/round.js';

/** Some text in the word's script: the letters shown, or else what its language tells. Empty when neither does. */
export function scriptSamples({ slots, lang }: Position): string[] {
  const shown = slots.flatMap((slot) => (slot !== null && hasLetter(slot) ? slot : []));
  // English tells nothing, since a bank that names no language gets it too.
  if (shown.length > 0 || baseLanguage(lang) === DEFAULT_LANGUAGE) return shown;
  // A language's name for itself is in its script.
  return [new Intl.DisplayNames(lang, { type: 'language' }).of(baseLanguage(lang)) ?? ''];
}

/** Those of the letters that may be in the word's script. */
export function inScriptOf(position: Position, letters: readonly string[]): readonly string[] {
  const samples = scriptSamples(position);
  if (samples.length === 0) return letters;
  return letters.filter((letter) => samples.some((sample) => shareScript(letter, sample)));
}
