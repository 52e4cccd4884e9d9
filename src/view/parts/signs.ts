import { keysFor } from '../../game/letters/marks.js';
import type { Catalogue } from '../locales/en/index.js';

/** How to type those letters. Empty when there are none. */
export const signsText = (letters: readonly string[], { round }: Catalogue): string =>
  letters.length > 0 ? round.signs(letters.map((letter) => `${keysFor(letter)}→${letter}`).join('  ')) : '';
