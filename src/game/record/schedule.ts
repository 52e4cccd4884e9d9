import { type FSRSState, fsrs, type Grade, Rating } from 'ts-fsrs';
import { dayNumber, dayOf, isInFuture } from './days.js';
import type { FinishedRound } from './stored.js';

/** What FSRS knows of a word, and the days of its last round and of its next. */
interface WordSchedule {
  readonly memory: FSRSState;
  readonly lastDay: number;
  readonly dueDay: number;
}

function gradeOf({ outcome, misses, lives, hints }: FinishedRound): Grade {
  if (outcome === 'lost') return Rating.Again;
  return hints.includes('advice') || misses * 2 > (lives ?? 6) ? Rating.Hard : Rating.Good;
}

function schedulesOf(rounds: readonly FinishedRound[]): Map<string, WordSchedule> {
  const scheduler = fsrs();
  const schedules = new Map<string, WordSchedule>();
  for (const round of rounds) {
    const before = schedules.get(round.word);
    const day = dayNumber(dayOf(round.ended));
    // Only the day's first win, or the first after a loss, shows that the word was remembered.
    if (round.outcome === 'won' && before && day <= before.lastDay && day < before.dueDay) continue;
    const elapsed = Math.max(0, day - (before?.lastDay ?? day));
    const memory = scheduler.next_state(before?.memory ?? null, elapsed, gradeOf(round));
    // A win that comes early tells FSRS little, but still puts the word further off.
    const dueDay =
      round.outcome === 'lost'
        ? 0
        : Math.max(day + scheduler.next_interval(memory.stability, elapsed), (before?.dueDay ?? 0) + 1);
    schedules.set(round.word, { memory, lastDay: day, dueDay });
  }
  return schedules;
}

export function dueWords(rounds: readonly FinishedRound[], now: string): string[] {
  const today = dayNumber(dayOf(now));
  const past = rounds.filter((round) => !isInFuture(round, now));
  return [...schedulesOf(past)].filter(([, { dueDay }]) => dueDay <= today).map(([word]) => word);
}
