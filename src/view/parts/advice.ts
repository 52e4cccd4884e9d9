import type { Advice } from '../../game/round.js';
import type { Catalogue } from '../locales/en/index.js';

/** Words the solver's advice. `isOpen` says that the word may be one that the solver does not know. */
export function adviceText(
  { letter, candidates, odds }: Advice,
  isOpen: boolean,
  { advice }: Catalogue,
): string {
  if (letter === null) return advice.nothingLeft;
  if (odds === null) return advice.noneFits(letter);
  // The percentage is rounded down, so that 100% means certain. An estimate never shows 100%.
  const percent = Math.floor(odds * 100 + 1e-9);
  if (isOpen) return advice.open(letter, Math.min(99, percent));
  return candidates === 1 ? advice.oneFits(letter) : advice.manyFit(letter, percent, candidates);
}
