import { hintsUsed, missCount } from '../game/round.js';
import type { Result } from '../machines/context.js';
import type { Catalogue } from './locales/en/index.js';

/** The lines to paste to friends after a daily word, which give away no letter. Null for any other round. */
export function shareText({ outcome, round }: Result, { share, screen }: Catalogue): string | null {
  if (!round.stamp?.daily) return null;
  const marks = round.moves.map(({ hits }) => (hits > 0 ? '🟩' : '⬛')).join('');
  const hints = hintsUsed(round);
  const verdict = share[outcome](missCount(round)) + (hints > 0 ? ` ${share.andHints(hints)}` : '');
  return [`${screen.title} ${round.stamp.daily}`, marks, verdict].filter(Boolean).join('\n');
}
