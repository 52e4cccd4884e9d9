import { DEFAULT_LANGUAGE, hasLetter } from '../game/letters.js';
import type { Position } from '../game/round.js';

/** Any other counts as one more, which suits Japanese, whose words mix three. */
const SCRIPTS = 'Latn Cyrl Grek Armn Geor Hebr Arab Deva Beng Taml Thai Ethi Hang'.split(' ');

function scriptOfLetter(letter: string): string | undefined {
  return SCRIPTS.find((code) => new RegExp(`\\p{Script=${code}}`, 'u').test(letter));
}

function scriptOfLanguage(lang: string): string | undefined {
  const script = new Intl.Locale(lang).maximize().script?.replace('Kore', 'Hang');
  return SCRIPTS.find((code) => code === script);
}

/** Those of the letters that are in the word's script, as far as what is shown or its language tell. */
export function inScriptOf({ slots, lang }: Position, letters: readonly string[]): readonly string[] {
  const shown = slots.flatMap((slot) => (slot !== null && hasLetter(slot) ? slot : []));
  // English tells nothing, since a bank that names no language gets it too.
  if (shown.length === 0 && lang === DEFAULT_LANGUAGE) return letters;
  const scripts = new Set(shown.length > 0 ? shown.map(scriptOfLetter) : [scriptOfLanguage(lang)]);
  return letters.filter((letter) => scripts.has(scriptOfLetter(letter)));
}
