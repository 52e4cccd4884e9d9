import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { UsageError } from '../../app/options.js';
import { ProblemError } from '../../game/problem.js';
import { missedByClass, type Pupil } from '../../game/record/class.js';
import { momentOf } from '../../game/record/days.js';
import { parseRecord } from '../../game/record/format.js';
import { isFinishedRound } from '../../game/record/stored.js';
import { statsOf } from '../../game/record/tally.js';
import { printable } from '../../game/text.js';
import { catalogueFor } from '../../view/locales/languages.js';
import { say } from '../../view/notices.js';
import { inAscii } from '../../view/spans.js';
import { classLines, statsLines } from '../../view/stats.js';
import { decode } from '../files/bank/encoding.js';
import { toCsv } from '../files/csv.js';
import { fileError } from '../files/file-errors.js';
import { readBytes } from '../files/read-bytes.js';
import { damageNote } from '../files/record/file.js';
import { everyRecord, recordPath } from '../files/record/location.js';
import { lacksUnicode, paint } from '../terminal/colour.js';
import { note, printLines, stdout, toJson } from '../terminal/output.js';
import { uiOf } from './ui-language.js';

interface StatsOptions {
  player?: string;
  json?: boolean;
  csv?: boolean;
  path?: boolean;
  all?: boolean;
  semicolons?: boolean;
  screenReader?: boolean;
  ui?: string;
}

async function read(path: string, unnamed: string | null): Promise<Pupil> {
  try {
    const { text } = await decode(await readBytes(path));
    const { player, rounds, damaged, hasFormatLine } = parseRecord(text, isFinishedRound);
    if (!hasFormatLine && rounds.length === 0 && text.trim() !== '')
      throw new ProblemError({ code: 'not-a-record' });
    if (damaged.length > 0) note(say(damageNote(path, damaged)));
    return { player: player ?? unnamed, rounds };
  } catch (error) {
    throw fileError('read', path, error);
  }
}

async function roundsAsCsv(records: readonly Pupil[], delimiter: string): Promise<string> {
  const fields = ['player', 'time', 'word', 'clue', 'category', 'outcome', 'wrong guesses', 'hints'];
  const data = records.flatMap(({ player, rounds }) =>
    rounds.map(({ ended, word, clue, category, outcome, misses, hints }) => [
      ...[player, ended.slice(0, 19).replace('T', ' '), word, clue, category].map((cell) =>
        printable(cell ?? '').trim(),
      ),
      outcome,
      misses,
      hints.length,
    ]),
  );
  return `\ufeff${await toCsv([fields, ...data], delimiter)}`;
}

/** `hangman stats`. */
export async function stats(named: readonly string[], options: StatsOptions): Promise<void> {
  const files = options.all ? [...everyRecord(), ...named] : named;
  if (options.all && files.length === 0) throw new Error('No one has played with --player yet.');
  const { player = null, json, csv } = options;
  if ([json, csv, options.path].filter(Boolean).length > 1)
    throw new UsageError('Give only one of --json, --csv and --path.');
  if (files.length > 0 && (player !== null || options.path))
    throw new UsageError('Record files go with neither --player nor --path.');
  const path = recordPath(player);
  if (options.path) return printLines([path]);

  const records: Pupil[] = [];
  for (const file of files) records.push(await read(file, parse(file).name));
  if (files.length === 0) records.push(existsSync(path) ? await read(path, player) : { player, rounds: [] });
  if (csv) return void stdout().write(await roundsAsCsv(records, options.semicolons ? ';' : ','));

  const all = records.map((record) => ({
    player: record.player,
    ...statsOf(record.rounds, momentOf(new Date())),
  }));
  if (json) return printLines([toJson(files.length > 0 ? all : { ...all[0], player: undefined })]);
  const isAscii = !process.stdout.isTTY || lacksUnicode(process.env);
  const [width, text] = [process.stdout.columns || 80, await catalogueFor(uiOf(options))];
  const lines = [
    ...all.flatMap((one, at) => [
      ...(at ? [[]] : []),
      ...statsLines(one.player, one, width, text, !options.screenReader),
    ]),
    ...(all.length > 1 ? [[], ...classLines(all, missedByClass(records), width, text)] : []),
  ];
  stdout().write(`${lines.map((line) => paint(isAscii ? inAscii(line) : line)).join('\n')}\n`);
}
