import { parse, resolve, sep } from 'node:path';
import { groupBy } from '../../../game/group-by.js';
import type { NamedPupil } from '../../../game/record/class.js';
import { playerKey } from '../../../game/record/format.js';
import type { Pupil } from '../../../game/record/pupils.js';

const fileOf = ({ files }: Pupil): string => files[0] ?? '';

const stemOf = (pupil: Pupil): string => parse(fileOf(pupil)).name;

/** Each pupil's path, without the folders that all of them share. Pupils in the same file are numbered. */
function shortPaths(namesakes: readonly Pupil[]): [Pupil, string][] {
  const stepsOf = (pupil: Pupil): string[] => resolve(fileOf(pupil)).split(sep);
  const paths = namesakes.map(stepsOf);
  const parting = paths[0]?.findIndex((step, at) => paths.some((steps) => steps[at] !== step));
  const byPath = groupBy(namesakes, (pupil) => stepsOf(pupil).slice(parting).join(sep));
  return [...byPath].flatMap(([path, pupils]) =>
    pupils.map((pupil, at): [Pupil, string] => [pupil, pupils.length > 1 ? `${path}, ${at + 1}` : path]),
  );
}

/**
 * Names each pupil. A record with no name takes its file's name, and namesakes are told apart by their paths.
 */
export function withNames(records: readonly Pupil[]): NamedPupil[] {
  const stems = groupBy([...new Set(records.map(fileOf))], (file) => parse(file).name);
  const pupils = records.map((pupil) => ({
    ...pupil,
    player: pupil.player ?? (stems.get(stemOf(pupil))?.[1] ? fileOf(pupil) : stemOf(pupil)),
  }));
  const groups = [...groupBy(pupils, ({ player }) => playerKey(player)).values()];
  const paths = new Map(groups.filter((group) => group.length > 1).flatMap(shortPaths));
  return pupils.map((pupil) => ({
    ...pupil,
    name: paths.has(pupil) ? `${pupil.player} (${paths.get(pupil)})` : pupil.player,
  }));
}
