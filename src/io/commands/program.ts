import { type Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { numberIn, type OptionSpec, oneOf, PLAY_OPTIONS, UsageError } from '../../app/options.js';
import { hasControls, tidy } from '../../game/text.js';
import type { Input } from '../../machines/context.js';
import { errorText } from '../../view/notices.js';
import { encodingNamed } from '../files/encoding.js';
import { note, stdout } from '../terminal/output.js';
import { BANK_OPTIONS, nonEmpty } from './bank-options.js';
import { HangmanCommand } from './command-line.js';
import { surviveHangUp, tidyEnvironment } from './process.js';

const RUN_OPTIONS: Record<string, OptionSpec<unknown>> = {
  watch: { flags: '--watch', help: 'serve a chart page that follows the game' },
  port: {
    flags: '--port <n>',
    help: 'the port for --watch (default: a free one)',
    parse: (text) => Math.floor(numberIn(0, 65535)(text)),
  },
  record: { flags: '--record <file>', help: 'save the run as a scenario', parse: nonEmpty },
  force: { flags: '--force', help: 'let --record replace a file' },
};

/** No longer, so that any name makes a file's name. */
const LONGEST_NAME = 30;

function parsePlayer(text: string): string {
  const name = tidy(text);
  if (name !== '' && [...name].length <= LONGEST_NAME && !hasControls(name)) return name;
  throw new UsageError(`Give a name of 1 to ${LONGEST_NAME} characters.`);
}

const player = { flags: '--player <name>', help: 'whose record to use', parse: parsePlayer };
const RECORD_OPTIONS = { player, noSave: { flags: '--no-save', help: 'keep no record' } };

const { date, ...ROUND_OPTIONS } = PLAY_OPTIONS;
const { art, seed, lang, lives, plain, screenReader, json, trace } = PLAY_OPTIONS;
const DISPLAY_OPTIONS = { art, plain, screenReader, json, trace };

function playing(
  command: HangmanCommand,
  start: Input['start'],
  options: Record<string, OptionSpec<unknown>>,
): HangmanCommand {
  return command.withOptions({ ...options, ...RUN_OPTIONS }).action(async () => {
    const [stray] = command.args;
    if (stray !== undefined)
      command.error(`Unknown command '${stray}'`, { code: 'commander.unknownCommand' });
    await (await import('./play.js')).play(start, command.optsWithGlobals());
  });
}

function addWordsCommands(program: HangmanCommand): void {
  const load = (): Promise<typeof import('./words.js')> => import('./words.js');
  const words = program
    .subcommand('words', 'read and edit the word bank')
    .withOptions(BANK_OPTIONS)
    .withExamples({
      'hangman words check class.csv': 'see how a file is read',
      'hangman words import class.csv': 'add its entries to the bank',
      'hangman words add "polar bear"': 'add one entry',
    });
  const command = (usage: string, description: string, example: string): HangmanCommand =>
    words
      .subcommand(usage, description)
      .withOptions(BANK_OPTIONS)
      .withExamples({ [`hangman words ${example}`]: '' });

  command('list', 'print every entry', 'list --bank class.csv --json')
    .option('--json', 'print one array of {word, clue, category}')
    .action(async (_, self) => (await load()).list(self.optsWithGlobals()));
  command(
    'add <word...>',
    'add entries, each taken literally',
    'add okapi --clue "forest giraffe" --category Animals',
  )
    .option('--clue <text>', 'their clue')
    .option('--category <name>', 'their category')
    .action(async (added, _, self) => (await load()).add(added, self.optsWithGlobals()));
  command('remove <word...>', 'remove whole entries', 'remove yak "polar bear"').action(
    async (removed, _, self) => (await load()).remove(removed, self.optsWithGlobals()),
  );
  command('import <source>', "add a file's new entries to the bank", 'import class.csv --bank class.txt')
    .withOptions({ lang: { ...PLAY_OPTIONS.lang, help: 'the language of the bank, if this creates it' } })
    .action(async (source, _, self) => (await load()).importList(source, self.optsWithGlobals()));
  command('check [file]', 'say how a file is read, and what is skipped', 'check class.csv --column 2').action(
    async (file, _, self) => (await load()).check(file, self.optsWithGlobals()),
  );
  command('path', 'print where the bank is', 'path').action(async (_, self) =>
    (await load()).path(self.optsWithGlobals()),
  );
}

function addTestCommand(program: HangmanCommand): void {
  program
    .subcommand('test [path...]', 'run scenario files and folders; - is standard input')
    .withOptions({
      reporter: {
        flags: '--reporter <name>',
        help: 'text, tap or junit (default: text)',
        parse: oneOf(['text', 'tap', 'junit']),
      },
      update: { flags: '--update', help: 'rewrite screen blocks that differ' },
      coverage: { flags: '--coverage', help: 'list the transitions never taken' },
      minCoverage: {
        flags: '--min-coverage <n>',
        help: 'fail below this percentage',
        parse: numberIn(0, 100),
      },
      examples: { flags: '--examples', help: 'run the examples that ship with hangman' },
    })
    .withExamples({
      'hangman test --examples --coverage': 'run the shipped scenarios',
      'hangman test game.scenario': 'replay a run saved with --record',
      'hangman test tests --reporter junit': 'report for a CI system',
    })
    .action(async (paths, options) => (await import('./test.js')).testScenarios(paths, options));
}

function addChartCommand(program: HangmanCommand): void {
  program
    .subcommand('chart', 'draw the statechart')
    .withOptions({
      format: {
        flags: '--format <name>',
        help: 'mermaid, svg, html or json (default: mermaid)',
        parse: oneOf(['mermaid', 'svg', 'html', 'json']),
      },
      output: {
        flags: '-o, --output <file>',
        help: 'write to a file, whose extension picks the format',
        parse: nonEmpty,
      },
      collapsed: { flags: '--collapsed', help: 'top-level states only (mermaid and svg)' },
      ...BANK_OPTIONS,
      lang,
      art,
      seed,
    })
    .withExamples({
      'hangman chart -o hangman.html': 'a page to play and teach with, offline',
      'hangman chart --collapsed -o chart.svg': 'a picture for a slide',
      'hangman chart --format json': 'for programs',
    })
    .action(async (_, self) => (await import('./chart.js')).chart(self.optsWithGlobals()));
}

function addSolveCommand(program: HangmanCommand): void {
  program
    .subcommand('solve [pattern] [missed]', 'name the best next letter')
    .withOptions({
      ...BANK_OPTIONS,
      lang,
      lives: { ...lives, help: "the round's total, or unlimited (default: 6)" },
      open: { flags: '--open', help: 'the word may be one that the solver does not know' },
      json: { flags: '--json', help: 'print {letter, candidates, odds}' },
    })
    .withExamples({
      'hangman solve _a__ et': 'after e and t have missed',
      'hangman solve "___ _a__" --bank class.txt': 'a phrase, from your own words',
      'hangman solve --json': 'one PATTERN [MISSED] a line from standard input',
    })
    .action(async (pattern, missed, _, self) =>
      (await import('./solve.js')).solve(pattern, missed, self.optsWithGlobals()),
    );
}

function addStatsCommand(program: HangmanCommand): void {
  program
    .subcommand('stats [file...]', 'show your record, or the record files given')
    .withOptions({ player })
    .option('--json', 'print the sums as JSON')
    .option('--csv', 'print a row for each round')
    .option('--path', "print the record's file")
    .withExamples({
      'hangman stats': 'wins, streaks and the words missed most',
      'hangman stats --player Ann --csv > ann.csv': 'for a spreadsheet',
    })
    .action(async (files, _, self) => (await import('./stats.js')).stats(files, self.optsWithGlobals()));
}

/** Declares every command. Each one's code is loaded only when it runs. */
function createProgram(args: readonly string[]): HangmanCommand {
  const program = new HangmanCommand('hangman', args);
  program.configureOutput({ writeOut: (text) => stdout().write(text) });
  program.hook('preAction', async (_, command) => {
    const { encoding } = command.optsWithGlobals<{ encoding?: string }>();
    const name = encoding && (await encodingNamed(encoding));
    if (name === null)
      throw new UsageError(
        `--encoding "${encoding}" is not known. Try utf-8, utf-16le, windows-1252, windows-1251 or macintosh.`,
      );
    // An outer command's value wins over this one's, so each is set.
    for (let outer: Command | null = command; name && outer; outer = outer.parent)
      outer.setOptionValue('encoding', name);
  });

  const everyOption = { ...ROUND_OPTIONS, ...BANK_OPTIONS, ...RECORD_OPTIONS };
  playing(program, 'menu', everyOption)
    .description('Hangman, driven by a statechart. With no command, it opens the menu.')
    .allowExcessArguments()
    .helpCommand('help [command]', "show a command's help")
    .version(manifest.version, '-V, --version', 'show the version')
    .withExamples({
      hangman: 'open the menu',
      'hangman play --rules arcade': 'go straight into a round',
    });

  playing(program.subcommand('play', 'go straight into a round'), 'play', everyOption).withExamples({
    'hangman play --rules casual --category animals': 'guess letters or words',
    'hangman play --art balloons --lives 8': 'no hanging',
    'hangman play --word cat --json < moves.txt': 'for programs',
  });
  playing(program.subcommand('daily', "play the day's word"), 'daily', {
    date,
    ...DISPLAY_OPTIONS,
    ...RECORD_OPTIONS,
  }).withExamples({
    'hangman daily': 'one try a day, and a result to share',
    'hangman daily --date 2026-12-24': 'an earlier word, which does not count for the streak',
  });
  playing(program.subcommand('resume', 'go on with the round that was left'), 'resume', {
    ...DISPLAY_OPTIONS,
    ...BANK_OPTIONS,
    ...RECORD_OPTIONS,
  }).withExamples({ 'hangman resume --player Ann': '' });
  playing(program.subcommand('reverse', 'think of a word for the program to guess'), 'reverse', {
    lives,
    lang,
    ...DISPLAY_OPTIONS,
    ...BANK_OPTIONS,
    ...RECORD_OPTIONS,
  }).withExamples({ 'hangman reverse --lives 8': '' });
  addStatsCommand(program);
  addWordsCommands(program);
  addTestCommand(program);
  addChartCommand(program);
  addSolveCommand(program);
  return program;
}

/** Runs the command line and gives the exit code. */
export async function run(args: readonly string[]): Promise<number> {
  tidyEnvironment(process.env);
  surviveHangUp();
  try {
    await createProgram(args).parseAsync(args, { from: 'user' });
    return Number(process.exitCode ?? 0);
  } catch (error) {
    // All that commander still throws itself is the end of --help and --version.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    note(`hangman: ${errorText(error)}`);
    return error instanceof UsageError ? 2 : 1;
  }
}
