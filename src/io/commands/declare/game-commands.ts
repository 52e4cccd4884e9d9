import { PLAY_OPTIONS } from '../../../app/options.js';
import { label } from '../../../game/entry.js';
import type { Start } from '../../../machines/plan.js';
import type { CommandLine, OptionSpecs } from '../../../statechart/commands/command-line.js';
import { UsageError } from '../../../statechart/errors.js';
import { nonEmpty, PORT_OPTION } from '../../../statechart/options.js';
import { BANK_OPTIONS } from '../bank-options.js';
import { play } from '../play/command.js';
import { addStatsCommand } from './stats-command.js';

const RUN_OPTIONS: OptionSpecs = {
  watch: { flags: '--watch', help: 'serve a chart page that follows the game' },
  port: PORT_OPTION,
  record: { flags: '--record <file>', help: 'save the run as a scenario', parse: nonEmpty },
  force: { flags: '--force', help: 'let --record replace a file' },
};

const RECORD_OPTIONS = {
  player: PLAY_OPTIONS.player,
  noSave: { flags: '--no-save', help: 'keep no record' },
};

const { date, count, wholeWords, ...ROUND_OPTIONS } = PLAY_OPTIONS;
const { art, lang, lives, plain, screenReader, spell, json, trace, ui, oneAlphabet } = PLAY_OPTIONS;
const DISPLAY_OPTIONS = { ui, art, plain, screenReader, spell, json, trace };
const EVERY_OPTION = { ...ROUND_OPTIONS, ...BANK_OPTIONS, ...RECORD_OPTIONS };
const DAILY_OPTIONS = { date, oneAlphabet, ...DISPLAY_OPTIONS, ...RECORD_OPTIONS };
const RESUME_OPTIONS = { oneAlphabet, ...DISPLAY_OPTIONS, ...BANK_OPTIONS, ...RECORD_OPTIONS };
const REVERSE_OPTIONS = { lives, lang, ...DISPLAY_OPTIONS, ...BANK_OPTIONS, ...RECORD_OPTIONS };
const review = { flags: '--review', help: 'only the words that are due, by your record' };
const evil = { ...PLAY_OPTIONS.evil, isHidden: true };
const PRACTICE_OPTIONS = { review, count, wholeWords, ...EVERY_OPTION, evil };

/** The menu takes every option of `play`, but its help shows only these. */
const COMMONEST = ['rules', 'bank', 'ui', 'art', 'screenReader', 'player'];

function playing(command: CommandLine, start: Start, options: OptionSpecs): CommandLine {
  return command.withOptions(options).action(async () => {
    command.refuseArguments();
    const options = command.optsWithGlobals();
    await play(options.review ? 'review' : start, options);
  });
}

const LONGEST_TITLE = 200;

function parseTitle(text: string): string {
  const title = label(text);
  if (title && title.length <= LONGEST_TITLE) return title;
  throw new UsageError(`Give a title of 1 to ${LONGEST_TITLE} characters.`);
}

function addPageCommand(program: CommandLine): void {
  const { json, trace, player, ...options } = ROUND_OPTIONS;
  // These two are accepted but hidden, because a page already works with a screen reader.
  const [asLines, asSpeech] = [
    { ...plain, isHidden: true },
    { ...screenReader, isHidden: true },
  ];
  program
    .subcommand('page', "write a practice as one file for a pupil's browser")
    .requiredOption('-o, --output <file>', 'the file to write', nonEmpty)
    .withOptions({
      title: {
        flags: '--title <text>',
        help: "its heading (default: the category, or the file's name)",
        parse: parseTitle,
      },
      force: { flags: '--force', help: 'replace a file that is there' },
      ...options,
      ...BANK_OPTIONS,
      count: { ...count, help: 'the most words of a sitting (default: 20, if there are over 40)' },
      oneAlphabet: { ...oneAlphabet, isHidden: true },
      spell: { ...spell, help: 'tell a screen reader letters as Alfa, Bravo and so on' },
      plain: asLines,
      screenReader: asSpeech,
      evil,
    })
    .withExamples({ 'page -o unit3.html --bank german.xlsx --category "Unit 3" --ui de': '' })
    .action(async (_, self) => (await import('../page.js')).page(self.optsWithGlobals()));
}

/** Declares a player's commands. */
export function addGameCommands(program: CommandLine): void {
  const menuOptions = Object.entries({ ...EVERY_OPTION, ...RUN_OPTIONS }).map(([name, spec]) => [
    name,
    { ...spec, isHidden: !COMMONEST.includes(name) },
  ]);
  playing(program, 'menu', Object.fromEntries(menuOptions)).withExamples({
    '': 'open the menu',
    'play --rules arcade': 'go straight into a round',
    'play --help': 'list every option of the game',
  });
  const game = (name: Start, description: string, options: OptionSpecs): CommandLine =>
    playing(program.subcommand(name, description), name, { ...options, ...RUN_OPTIONS });

  game('play', 'go straight into a round', EVERY_OPTION).withExamples({
    'play --rules casual --category animals': 'guess letters or words',
    'play --art balloons --lives 8': 'no hanging',
    'play --word cat --json < moves.txt': 'for programs',
  });
  game('practice', 'learn a list: each word once, with its clue', PRACTICE_OPTIONS).withExamples({
    'practice --bank unit3.xlsx --exact --player Ann': 'accents count',
    'practice --bank unit3.xlsx --review --player Ann': 'what is due',
  });
  game('daily', "play the day's word", DAILY_OPTIONS).withExamples({
    daily: 'one try a day, and a result to share',
    'daily --date 2026-12-24': 'an earlier word, outside the streak',
  });
  game('resume', 'go on with the round that was left', RESUME_OPTIONS).withExamples({
    'resume --player Ann': '',
  });
  game('reverse', 'think of a word for the program to guess', REVERSE_OPTIONS).withExamples({
    'reverse --lives 8': '',
  });
  addPageCommand(program);
  addStatsCommand(program);
}
