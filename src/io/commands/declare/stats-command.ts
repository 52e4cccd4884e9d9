import { PLAY_OPTIONS } from '../../../app/options.js';
import type { CommandLine } from '../../../statechart/commands/command-line.js';

const { category, date, player, ui, screenReader } = PLAY_OPTIONS;

export function addStatsCommand(program: CommandLine): void {
  program
    .subcommand('stats [file...]', 'show your record, or the record files and folders given')
    .withOptions({ player, ui, screenReader: { ...screenReader, help: 'draw no bars' } })
    .option('--all', 'every named player on this computer, as a class')
    .option('--detail', "after the class, show each pupil's own figures")
    .option('--words', 'for each word, who met it, who had it right first time, and the wrong answers')
    .withOptions({
      since: {
        ...date,
        flags: '--since <date>',
        help: 'only the rounds from this day on, such as 2026-12-25',
      },
      category: { ...category, help: 'only the rounds of this category (repeatable)' },
    })
    .option('--json', 'print the sums as JSON')
    .option('--csv', 'print a row for each round')
    .option('--semicolons', 'split the CSV by semicolons, as Excel expects in much of Europe')
    .option('--path', "print the record's file")
    .withExamples({
      stats: 'wins, streaks and the words missed most',
      'stats --player Ann --csv > ann.csv': 'for a spreadsheet',
      'stats handed-in': 'the class, with a line for each pupil',
      'stats --all --category "Unit 3"': 'how one unit went',
    })
    .action(async (files, _, self) => (await import('../stats.js')).stats(files, self.optsWithGlobals()));
}
