import { fsrs } from 'ts-fsrs';
import { dayNumber, dayOf } from './days.js';
import type { FinishedRound } from './stored.js';

/** What FSRS knows of a word, and the days of its last round and of its next. A list, since thousands are stored. */
type Card = readonly [stability: number, difficulty: number, last: number, due: number];

/** By word. It is worked out from the rounds alone, and one more round updates it without the rest. */
export type Schedule = ReadonlyMap<string, Card>;

const [AGAIN, HARD, GOOD] = [1, 2, 3] as const;

function gradeOf({ outcome, misses, lives, hints }: FinishedRound): 1 | 2 | 3 {
  if (outcome === 'lost') return AGAIN;
  return hints.includes('advice') || misses * 2 > (lives ?? 6) ? HARD : GOOD;
}

const rounded = (value: number): number => Number(value.toPrecision(5));

export function scheduleOf(rounds: readonly FinishedRound[], before: Schedule = new Map()): Schedule {
  const [cards, scheduler] = [new Map(before), fsrs()];
  for (const round of rounds) {
    const [card, day] = [cards.get(round.word), dayNumber(dayOf(round.ended))];
    const memory = card ? { stability: card[0], difficulty: card[1] } : null;
    const elapsed = Math.max(0, day - (card?.[2] ?? day));
    const { stability, difficulty } = scheduler.next_state(memory, elapsed, gradeOf(round));
    // A win that comes early tells FSRS little, but still puts the word further off.
    const due =
      round.outcome === 'lost'
        ? 0
        : Math.max(day + scheduler.next_interval(stability, elapsed), (card?.[3] ?? 0) + 1);
    cards.set(round.word, [rounded(stability), rounded(difficulty), day, due]);
  }
  return cards;
}

export function dueWords(schedule: Schedule, now: string): string[] {
  const [today, words]: [number, string[]] = [dayNumber(dayOf(now)), []];
  schedule.forEach((card, word) => void (card[3] <= today && words.push(word)));
  return words;
}
