import { today } from '../../../app/calendar.js';
import type { GameSource } from '../../../app/game-source.js';
import { LIVE } from '../../../app/scenario/live.js';
import { quoteWord } from '../../../app/scenario/option-line.js';
import { typedLine } from '../../../app/scenario/record.js';
import { printable } from '../../../game/text.js';
import type { Start } from '../../../machines/plan.js';
import type { Stanza } from '../../../statechart/page/engine/api.js';

/** A line, after the failures that are waiting to happen. */
export const stanzaOf = (line: string, failures: Stanza = []): Stanza => [
  LIVE,
  ...failures,
  line.startsWith('> ') ? typedLine(line.slice(2)) : line,
];

export function openingOf(options: GameSource['options'], start: Start, failures?: Stanza): Stanza {
  const all = { ...options, date: today(), seed: options.seed ?? String(Math.random()) };
  const flags = Object.entries(all).map(([name, value]) => `--${name}=${quoteWord(printable(value))}`);
  return [...stanzaOf(`options ${flags.join(' ')}`, failures), `start ${start}`];
}
