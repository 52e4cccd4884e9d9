import type { NamedPupil } from '../../../game/record/class.js';
import { type FinishedRound, restoreRound } from '../../../game/record/stored.js';
import { printable } from '../../../game/text.js';
import { toCsv } from '../csv.js';

const FIELDS = [
  'player',
  'time',
  'word',
  'clue',
  'category',
  'outcome',
  'wrong guesses',
  'hints',
  'wrong letters',
];

const cell = (text: string | null): string => printable(text ?? '').trim();

function rowOf(name: string, round: FinishedRound): (string | number)[] {
  const { ended, word, clue, category, outcome, misses, hints } = round;
  const wrong = restoreRound(round).moves.filter(({ kind, hits }) => kind === 'letter' && hits === 0);
  return [
    ...[name, ended.slice(0, 19).replace('T', ' '), word, clue, category].map(cell),
    outcome,
    misses,
    hints.length,
    cell(wrong.map(({ text }) => text).join(' ')),
  ];
}

/** A row for each round, for a spreadsheet. */
export async function roundsAsCsv(pupils: readonly NamedPupil[], delimiter: string): Promise<string> {
  const rows = pupils.flatMap(({ name, rounds }) => rounds.map((round) => rowOf(name, round)));
  return `\ufeff${await toCsv([FIELDS, ...rows], delimiter)}`;
}
