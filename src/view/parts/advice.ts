import type { Advice } from '../../game/round.js';
import type { Catalogue } from '../locales/en/index.js';

/** An open word is one that the solver may not know. */
export function adviceText(
  { letter, candidates, odds }: Advice,
  isOpen: boolean,
  { advice }: Catalogue,
): string {
  if (letter === null) return advice.nothingLeft;
  if (odds === null) return advice.noneFits(letter);
  // Rounded down, so that 100% is a promise. An estimate never makes one.
  const percent = Math.floor(odds * 100 + 1e-9);
  if (isOpen) return advice.open(letter, Math.min(99, percent));
  return candidates === 1 ? advice.oneFits(letter) : advice.manyFit(letter, percent, candidates);
}
