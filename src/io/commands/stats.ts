import { parse } from 'node:path';
import fs from 'fs-extra';
import { UsageError } from '../../app/options.js';
import { ProblemError, reasonOf } from '../../game/problem.js';
import { missedByClass, type Pupil, withoutCopies } from '../../game/record/class.js';
import { momentOf } from '../../game/record/days.js';
import { parseRecord } from '../../game/record/format.js';
import { isFinishedRound } from '../../game/record/shape.js';
import { statsOf } from '../../game/record/tally.js';
import { messageOf, printable } from '../../game/text.js';
import type { Catalogue } from '../../view/locales/en/index.js';
import { catalogueFor } from '../../view/locales/languages.js';
import { say } from '../../view/problems.js';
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

async function read(path: string, unnamed: string | null, text: Catalogue): Promise<Pupil> {
  try {
    const { text: content } = await decode(await readBytes(path));
    const { player, rounds, damaged, hasFormatLine } = parseRecord(content, isFinishedRound);
    if (!hasFormatLine && rounds.length === 0 && content.trim() !== '')
      throw new ProblemError({ code: 'not-a-record' });
    if (damaged.length > 0) note(say(damageNote(path, damaged), text));
    return { player: player ?? unnamed, rounds };
  } catch (error) {
    throw new Error(say(reasonOf(fileError('read', path, error)), text));
  }
}

/** One pupil's bad file does not cost the teacher the rest. A record with no name goes by its file's. */
async function readAll(files: readonly string[], text: Catalogue): Promise<Pupil[]> {
  const pupils: Pupil[] = [];
  const names: string[] = files.map((file) => parse(file).name);
  for (const [at, file] of files.entries()) {
    const name = names.filter((other) => other === names[at])[1] ? file : (names[at] ?? file);
    try {
      pupils.push(await read(file, name, text));
    } catch (error) {
      if (files.length === 1) throw error;
      note(`hangman: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  }
  return pupils;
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
  if (options.semicolons && !csv) throw new UsageError('--semicolons goes with --csv.');
  if (files.length > 0 && (player !== null || options.path))
    throw new UsageError('Record files and --all go with neither --player nor --path.');
  const path = recordPath(player);
  if (options.path) return printLines([path]);

  const text = await catalogueFor(uiOf(options));
  const found =
    files.length > 0
      ? await readAll(files, text)
      : [fs.existsSync(path) ? await read(path, player, text) : { player, rounds: [] }];
  const records = json ? found : withoutCopies(found);
  if (csv) return void stdout().write(await roundsAsCsv(records, options.semicolons ? ';' : ','));

  const all = records.map((record) => ({
    player: record.player,
    ...statsOf(record.rounds, momentOf(new Date())),
  }));
  if (json) return printLines([toJson(files.length > 0 ? all : { ...all[0], player: undefined })]);
  const isAscii = !process.stdout.isTTY || lacksUnicode(process.env);
  const width = process.stdout.columns || 80;
  const lines = [
    ...all.flatMap((one, at) => [
      ...(at ? [[]] : []),
      ...statsLines(one.player, one, width, text, !options.screenReader),
    ]),
    ...(all.length > 1 ? [[], ...classLines(all, missedByClass(records), width, text)] : []),
  ];
  stdout().write(`${lines.map((line) => paint(isAscii ? inAscii(line) : line)).join('\n')}\n`);
}
