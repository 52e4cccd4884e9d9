import { now } from '../../app/calendar.js';
import { keyOf } from '../../game/entry.js';
import { type OnNote, reasonOf } from '../../game/problem.js';
import { classReport, type NamedPupil } from '../../game/record/class.js';
import { filterRounds, type Pupil, type RoundFilter, withoutCopies } from '../../game/record/pupils.js';
import { type Stats, statsOf } from '../../game/record/tally.js';
import { excerpt } from '../../game/text.js';
import { UsageError } from '../../statechart/errors.js';
import { note, printLines, stdout, toJson, warn } from '../../statechart/node/output.js';
import { classLines, wordLines } from '../../view/class-report.js';
import { type Catalogue, en } from '../../view/locales/en/index.js';
import { catalogueFor } from '../../view/locales/languages.js';
import { say } from '../../view/problems.js';
import { inAscii, type Line, labelled, span } from '../../view/spans.js';
import { statsLines } from '../../view/stats.js';
import { wrap } from '../../view/wrap.js';
import { roundsAsCsv, wordsAsCsv } from '../files/record/csv.js';
import { everyRecord, recordPath, recordsAt } from '../files/record/location.js';
import { withNames } from '../files/record/names.js';
import { readOwn, readPupils } from '../files/record/read.js';
import { lacksUnicode, paint } from '../terminal/colour.js';
import { Profile } from './play/profile.js';

interface StatsOptions {
  player?: string;
  json?: boolean;
  csv?: boolean;
  path?: boolean;
  all?: boolean;
  detail?: boolean;
  words?: boolean;
  since?: string;
  category?: string[];
  semicolons?: boolean;
  screenReader?: boolean;
  ui?: string;
}

const notesIn =
  (text: Catalogue): OnNote =>
  (problem) =>
    note(say(problem, text));

/** Reads every file. A bad file is reported and skipped, so that the teacher still gets the rest. */
async function readClass(files: readonly string[], text: Catalogue): Promise<NamedPupil[]> {
  const records: Pupil[][] = [];
  for (const file of files) {
    try {
      records.push(await readPupils(file, notesIn(text)));
    } catch (error) {
      const message = say(reasonOf(error), text);
      if (files.length === 1) throw new Error(message);
      warn(message);
      process.exitCode = 1;
    }
  }
  return withNames(withoutCopies(records.flat()));
}

async function readPlayer(player: string | null, text: Catalogue): Promise<NamedPupil> {
  try {
    const pupil = await readOwn(recordPath(player), player, notesIn(text));
    return { ...pupil, name: pupil.player ?? '' };
  } catch (error) {
    throw new Error(say(reasonOf(error), text));
  }
}

/**
 * Warns of a category that no round has, so that a misspelling does not look like a class that did no work.
 */
function noteUnknown(categories: readonly string[], pupils: readonly Pupil[], text: Catalogue): void {
  const used = pupils.flatMap(({ rounds, left }) =>
    [...rounds, ...left].flatMap(({ category }) => category ?? []),
  );
  const known = new Map(used.map((name) => [keyOf(name), name]));
  const names = excerpt([...known.values()].sort().join(', '), 300);
  for (const name of categories) if (!known.has(keyOf(name))) note(text.stats.noCategory(name, names));
}

/** The parts of the report, between which a line is left empty. */
function reportOf(
  pupils: readonly NamedPupil[],
  filter: RoundFilter,
  options: StatsOptions,
  catalogue: Catalogue,
): Line[][] {
  const words = catalogue.stats;
  const chosen = [
    ...(filter.since ? [labelled(words.since, filter.since)] : []),
    ...(filter.categories.length > 0 ? [labelled(words.category, filter.categories.join(', '))] : []),
  ];
  // With a filter, an empty report must not say that no round was ever recorded.
  const text = chosen.length > 0 ? { ...catalogue, stats: { ...words, none: words.noneChosen } } : catalogue;
  const width = process.stdout.columns || 80;
  const isDrawn = !options.screenReader;
  const report = classReport(pupils, now());
  if (options.words && report.words.length > 0)
    return [chosen, wordLines(report, width, text)].filter((part) => part.length > 0);
  const isClass = pupils.length > 1;
  const detailed = isClass && !options.detail ? [] : report.pupils;
  const advice = [
    ...(pupils.some(({ name, player }) => name !== (player ?? '')) ? [words.namesakes] : []),
    ...(detailed.length === 0 && isClass ? [words.forDetail] : []),
  ];
  return [
    chosen,
    isClass ? classLines(report, width, text, isDrawn) : [],
    advice.flatMap((line) => wrap([span(line, 'dim')], width)),
    ...detailed.map(({ name, stats }) => statsLines(name || null, stats, width, text, isDrawn)),
  ].filter((part) => part.length > 0);
}

/** `hangman stats`. */
export async function stats(named: readonly string[], options: StatsOptions): Promise<void> {
  const files = options.all ? everyRecord() : [];
  files.push(...named.flatMap(recordsAt));
  if (options.all && files.length === 0) throw new Error('No one has played with --player yet.');
  const { json, csv } = options;
  if ([json, csv, options.path].filter(Boolean).length > 1)
    throw new UsageError('Give only one of --json, --csv and --path.');
  if (options.semicolons && !csv) throw new UsageError('--semicolons goes with --csv.');
  if (files.length > 0 && (options.player !== undefined || options.path))
    throw new UsageError('Record files and --all go with neither --player nor --path.');
  const { player, ui } = (await Profile.open(options, notesIn(en))).now;
  if (options.path) return printLines([recordPath(player)]);

  const text = await catalogueFor(ui);
  const found = files.length > 0 ? await readClass(files, text) : [await readPlayer(player, text)];
  const filter: RoundFilter = { since: options.since ?? null, categories: options.category ?? [] };
  noteUnknown(filter.categories, found, text);
  const pupils = found.map((pupil) => filterRounds(pupil, filter));
  const words = options.words && classReport(pupils, now()).words;
  const delimiter = options.semicolons ? ';' : ',';
  if (csv)
    return void stdout().write(await (words ? wordsAsCsv(words, delimiter) : roundsAsCsv(pupils, delimiter)));
  if (json && words) return printLines([toJson(words)]);
  if (json) {
    const sums = ({ rounds, left }: Pupil): Stats => statsOf(rounds, now(), left.length);
    const listed = (pupil: Pupil): object => ({ player: pupil.player, ...sums(pupil), files: pupil.files });
    return printLines([toJson(files.length > 0 ? pupils.map(listed) : pupils.map(sums)[0])]);
  }
  const isAscii = !process.stdout.isTTY || lacksUnicode(process.env);
  const painted = (part: Line[]): string =>
    part.map((line) => paint(isAscii ? inAscii(line) : line)).join('\n');
  stdout().write(`${reportOf(pupils, filter, options, text).map(painted).join('\n\n')}\n`);
}
