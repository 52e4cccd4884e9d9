import { keyOf } from '../entry.js';
import { groupBy } from '../group-by.js';
import { dayOf, hoursBetween } from './days.js';
import { playerKey, type RecordPart } from './format.js';
import type { FinishedRound, StoredRound } from './stored.js';

/** One player's rounds, from one file or several. */
export interface Pupil extends RecordPart<FinishedRound> {
  readonly files: readonly string[];
  /** The rounds that were begun and never finished. */
  readonly left: readonly StoredRound[];
}

/** Those of the begun rounds that are not among the finished ones, each once. */
export function stillLeft(begun: readonly StoredRound[], finished: readonly FinishedRound[]): StoredRound[] {
  const left = new Map(begun.map((round) => [round.id, round]));
  for (const { id } of finished) left.delete(id);
  return [...left.values()];
}

/**
 * Fingerprints that only copies of a record share. An id is not enough: all pupils' daily rounds have the
 * same.
 */
function marksOf({ player, rounds, owners = [] }: Pupil): string[] {
  const name = playerKey(player);
  if (rounds.length + owners.length === 0 && player !== null) return [name];
  const marks = rounds.map(({ id, dealt, ended, moves }) => [id, dealt, ended, moves].join('\n'));
  return [...owners, ...marks].map((mark) => `${name}\n${mark}`);
}

function joined(first: Pupil, copies: readonly Pupil[]): Pupil {
  if (copies.length === 1) return first;
  const byId = new Map<string, FinishedRound>();
  const all = copies.flatMap(({ rounds }) => rounds).sort((a, b) => hoursBetween(b.ended, a.ended));
  // A round's first result wins, but a later copy of that result may add its par.
  for (const round of all) {
    const known = byId.get(round.id);
    if (!known || (known.ended === round.ended && known.par === undefined)) byId.set(round.id, round);
  }
  const rounds = [...byId.values()];
  const begun = copies.flatMap(({ left }) => left);
  const files = [...new Set(copies.flatMap(({ files }) => files))];
  return { player: first.player, files, rounds, left: stillLeft(begun, rounds) };
}

/** Records of one name that share a round or an owner, directly or through a third, are one pupil's. */
export function withoutCopies(records: readonly Pupil[]): Pupil[] {
  const marks = new Map(records.map((record) => [record, marksOf(record)]));
  const held = [...marks].flatMap(([record, own]) => own.map((mark) => ({ mark, record })));
  const holders = groupBy(held, ({ mark }) => mark);
  const pupils: Pupil[] = [];
  const waiting = new Set(records);
  for (const first of waiting) {
    // A loop over a set also visits what it adds, and skips what it deletes.
    const copies = new Set([first]);
    for (const copy of copies) {
      waiting.delete(copy);
      for (const mark of marks.get(copy) ?? []) {
        for (const { record } of holders.get(mark) ?? []) copies.add(record);
        holders.delete(mark);
      }
    }
    pupils.push(joined(first, [...copies]));
  }
  return pupils;
}

/** Which rounds a report covers. With no day and no category, it covers them all. */
export interface RoundFilter {
  readonly since: string | null;
  readonly categories: readonly string[];
}

export function filterRounds<One extends Pupil>(pupil: One, { since, categories }: RoundFilter): One {
  const keys = new Set(categories.map((name) => keyOf(name)));
  const isChosen = ({ category }: StoredRound, moment: string): boolean =>
    dayOf(moment) >= (since ?? '') && (keys.size === 0 || (category !== null && keys.has(keyOf(category))));
  return {
    ...pupil,
    rounds: pupil.rounds.filter((round) => isChosen(round, round.ended)),
    left: pupil.left.filter((round) => isChosen(round, round.dealt)),
  };
}
