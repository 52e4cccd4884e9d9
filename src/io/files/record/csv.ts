import { type ClassWord, type NamedPupil, wrongAtFirst } from '../../../game/record/class.js';
import { type FinishedRound, restoreRound } from '../../../game/record/stored.js';
import { isFlawless, roundsByWord, wrongAnswersIn } from '../../../game/record/words.js';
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
  'wrong answers',
  'right first time',
];

const WORD_FIELDS = [
  'word',
  'clue',
  'met by',
  'right first time',
  'who was right',
  'who was not',
  'wrong answers',
];

const cell = (text: string | null): string => printable(text ?? '').trim();

function rowOf(name: string, round: FinishedRound, isFirst: boolean): (string | number)[] {
  const { ended, word, clue, category, outcome, misses, hints } = round;
  const wrong = restoreRound(round).moves.filter(({ kind, hits }) => kind === 'letter' && hits === 0);
  return [
    ...[name, ended.slice(0, 19).replace('T', ' '), word, clue, category].map(cell),
    outcome,
    misses,
    hints.length,
    cell(wrong.map(({ text }) => text).join(' ')),
    cell(wrongAnswersIn(round).join(' | ')),
    isFirst ? (isFlawless(round) ? 'yes' : 'no') : '',
  ];
}

/** A row for each round, for a spreadsheet. */
export async function roundsAsCsv(pupils: readonly NamedPupil[], delimiter: string): Promise<string> {
  const rows = pupils.flatMap(({ name, rounds }) => {
    const firsts = new Set(roundsByWord(rounds).map(([first]) => first));
    return rounds.map((round) => rowOf(name, round, firsts.has(round)));
  });
  return `\ufeff${await toCsv([FIELDS, ...rows], delimiter)}`;
}

/** A row for each word, for a spreadsheet. */
export async function wordsAsCsv(words: readonly ClassWord[], delimiter: string): Promise<string> {
  const rows = words.map((one) => [
    cell(one.word),
    cell(one.clue),
    one.metBy.length,
    one.rightFirstTime.length,
    ...[one.rightFirstTime, wrongAtFirst(one)].map((names) => cell(names.join(' | '))),
    cell(one.wrongAnswers.map(({ answer, by }) => `${answer} (${by.join(', ')})`).join(' | ')),
  ]);
  return `\ufeff${await toCsv([WORD_FIELDS, ...rows], delimiter)}`;
}
