import { keyOf } from '../entry.js';
import { groupBy } from '../group-by.js';
import { dayOf, isInFuture } from './days.js';
import type { Pupil } from './pupils.js';
import { type Stats, statsOf } from './tally.js';
import { wordResults } from './words.js';

/** A pupil, under a name that no other in the class has. */
export type NamedPupil = Pupil & { readonly name: string };

export interface PupilRow {
  readonly name: string;
  readonly stats: Stats;
  readonly lastDay: string | null;
}

/** How a class has done on one word. The lists are of pupils' names. */
export interface ClassWord {
  readonly word: string;
  readonly clue: string | null;
  readonly metBy: readonly string[];
  readonly rightFirstTime: readonly string[];
  /** The commonest first. */
  readonly wrongAnswers: readonly { readonly answer: string; readonly by: readonly string[] }[];
}

export interface ClassReport {
  /** The sums of everyone's rounds, in which neither a streak nor `words` means anything. */
  readonly whole: Stats;
  /** In the order of their names. */
  readonly pupils: readonly PupilRow[];
  /** Every word that was met. Those that most pupils did not have right first time come first. */
  readonly words: readonly ClassWord[];
}

function rowOf({ name, rounds, left }: NamedPupil, now: string): PupilRow {
  const days = rounds.filter((round) => !isInFuture(round, now)).map(({ ended }) => dayOf(ended));
  return { name, stats: statsOf(rounds, now, left.length), lastDay: days.sort().at(-1) ?? null };
}

export const wrongAtFirst = ({ metBy, rightFirstTime }: ClassWord): string[] =>
  metBy.filter((name) => !rightFirstTime.includes(name));

function classWords(pupils: readonly NamedPupil[]): ClassWord[] {
  const all = pupils.flatMap(({ name, rounds }) =>
    wordResults(rounds).map((result) => ({ ...result, name })),
  );
  const namesOf = (some: readonly { name: string }[]): string[] => some.map(({ name }) => name);
  const words = [...groupBy(all, ({ word }) => keyOf(word)).values()].map((results): ClassWord => {
    const typed = results.flatMap(({ name, wrongAnswers }) =>
      wrongAnswers.map((answer) => ({ answer, name })),
    );
    return {
      word: results[0]?.word ?? '',
      clue: results.find(({ clue }) => clue !== null)?.clue ?? null,
      metBy: namesOf(results),
      rightFirstTime: namesOf(results.filter(({ isRightFirstTime }) => isRightFirstTime)),
      wrongAnswers: [...groupBy(typed, ({ answer }) => answer)]
        .map(([answer, same]) => ({ answer, by: namesOf(same) }))
        .sort((a, b) => b.by.length - a.by.length),
    };
  });
  const wrongCount = ({ metBy, rightFirstTime }: ClassWord): number => metBy.length - rightFirstTime.length;
  return words.sort((a, b) => wrongCount(b) - wrongCount(a) || b.wrongAnswers.length - a.wrongAnswers.length);
}

export function classReport(named: readonly NamedPupil[], now: string): ClassReport {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const sorted = named.toSorted((a, b) => compare(a.name, b.name));
  const everyRound = named.flatMap(({ rounds }) => rounds);
  const unfinished = named.reduce((sum, { left }) => sum + left.length, 0);
  return {
    whole: statsOf(everyRound, now, unfinished),
    pupils: sorted.map((pupil) => rowOf(pupil, now)),
    words: classWords(sorted),
  };
}
