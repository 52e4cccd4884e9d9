import { now } from '../../../app/calendar.js';
import type { OnNote, Problem } from '../../../game/problem.js';
import { isInFuture } from '../../../game/record/days.js';
import type { RecordText } from '../../../game/record/format.js';
import type { FinishedRound } from '../../../game/record/stored.js';

const about = (name: string, reason: Problem): Problem => ({ code: 'about-file', facts: { name, reason } });

export function noteDamage(path: string, damaged: readonly number[], onNote: OnNote): void {
  const [first] = damaged;
  if (first) onNote(about(path, { code: 'damaged-lines', facts: { count: damaged.length, first } }));
}

/** Reports a record's damaged lines, and its rounds that are dated in the future. */
export function noteFlaws(path: string, { damaged, parts }: RecordText<FinishedRound>, onNote: OnNote): void {
  noteDamage(path, damaged, onNote);
  const moment = now();
  const count = parts.flatMap(({ rounds }) => rounds).filter((round) => isInFuture(round, moment)).length;
  if (count > 0) onNote(about(path, { code: 'future-rounds', facts: { count } }));
}
