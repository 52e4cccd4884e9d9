import { today } from '../../../app/calendar.js';
import type { GameSource } from '../../../app/game-source.js';
import { LIVE } from '../../../app/scenario/live-run.js';
import { quoteWord } from '../../../app/scenario/option-line.js';
import { typedLine } from '../../../app/scenario/recorder.js';
import { printable } from '../../../game/text.js';
import type { Start } from '../../../machines/plan.js';
import type { StepLines } from '../../../statechart/page/engine/api.js';

/** The scenario lines for one input: `live`, any failures that are switched on, and then the input. */
export const stepLinesOf = (line: string, failures: StepLines = []): StepLines => [
  LIVE,
  ...failures,
  line.startsWith('> ') ? typedLine(line.slice(2)) : line,
];

export function openingOf(options: GameSource['options'], start: Start, failures?: StepLines): StepLines {
  const all = { ...options, date: today(), seed: options.seed ?? String(Math.random()) };
  const flags = Object.entries(all).map(([name, value]) => `--${name}=${quoteWord(printable(value))}`);
  return [...stepLinesOf(`options ${flags.join(' ')}`, failures), `start ${start}`];
}
