import { numberIn, oneOf, PLAY_OPTIONS } from '../../../app/options.js';
import { BANK_OPTIONS, nonEmpty } from '../bank-options.js';
import { CHART_FORMATS } from '../../../statechart/commands/chart/formats.js';
import type { HangmanCommand } from '../../../statechart/commands/command-line.js';
import { port } from './game-commands.js';

const { art, seed, lang, lives } = PLAY_OPTIONS;

const machine = {
  flags: '--machine <file[#export]>',
  help: 'any XState 5 machine, whose file is run, or an example: hierarchy, guards, regions, history, timers, invoke',
  parse: nonEmpty,
};

const force = { flags: '--force', help: 'replace files that are there' };

function addWordsCommands(program: HangmanCommand): void {
  const load = (): Promise<typeof import('../words.js')> => import('../words.js');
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
    'add kakapo --clue "night parrot" --category Animals',
  )
    .option('--clue <text>', 'their clue')
    .option('--category <name>', 'their category')
    .action(async (added, _, self) => (await load()).add(added, self.optsWithGlobals()));
  command('remove <word...>', 'remove whole entries', 'remove yak "polar bear"').action(
    async (removed, _, self) => (await load()).remove(removed, self.optsWithGlobals()),
  );
  command('edit <word>', 'change one entry', 'edit kakapo --clue "a parrot that cannot fly"')
    .option('--to <word>', 'its new spelling')
    .option('--clue <text>', 'its new clue, or "" for none')
    .option(
      '--category <name>',
      'its new category (repeatable), or "" for none',
      (name, all: string[] = []) => [...all, name],
    )
    .action(async (word, _, self) => (await load()).edit(word, self.optsWithGlobals()));
  command('import <source>', "add a file's new entries to the bank", 'import class.csv --bank class.txt')
    .withOptions({ lang: { ...PLAY_OPTIONS.lang, help: "the file's language, which a new bank takes on" } })
    .option('--category <name>', 'file its entries under this category')
    .option('--update', "also take the file's clues, and its moves between its categories")
    .option('-y, --yes', 'do not ask before writing')
    .action(async (source, _, self) =>
      (await import('../words-import.js')).importList(source, self.optsWithGlobals()),
    );
  command('check [file]', 'say how a file is read, and what is skipped', 'check class.csv --column 2').action(
    async (file, _, self) => (await load()).check(file, self.optsWithGlobals()),
  );
  command('path', 'print where the bank is', 'path').action(async (_, self) =>
    (await load()).path(self.optsWithGlobals()),
  );
}

function addTestCommand(program: HangmanCommand): void {
  program
    .subcommand('test [path...]', 'run scenario files, folders, or - for stdin')
    .withOptions({
      machine,
      reporter: {
        flags: '--reporter <name>',
        help: 'text, tap, junit or json (default: text)',
        parse: oneOf(['text', 'tap', 'junit', 'json']),
      },
      update: { flags: '--update', help: 'rewrite screen blocks that differ' },
      coverage: { flags: '--coverage', help: 'list the transitions never taken' },
      minCoverage: {
        flags: '--min-coverage <n>',
        help: 'fail below this percentage',
        parse: numberIn(0, 100),
      },
      mutate: {
        flags: '--mutate',
        help: 'force each guard true, then false, and name what no scenario notices',
      },
      examples: { flags: '--examples', help: 'run the examples that ship with hangman' },
    })
    .withExamples({
      'hangman test --examples --coverage': 'run the shipped scenarios',
      'hangman test game.scenario': 'replay a run saved with --record',
      'hangman test tests --reporter junit': 'report for a CI system',
      'hangman test --machine door.ts tests --mutate': 'test your own machine, and its tests',
    })
    .action(async (paths, options) => (await import('../../../statechart/commands/test/command.js')).testScenarios(paths, options));
}

function addPathCommand(program: HangmanCommand): void {
  program
    .subcommand('path [target]', 'find the shortest way to a state or transition')
    .withOptions({
      machine,
      all: { flags: '--all', help: 'find scenarios that together take every transition' },
      output: {
        flags: '-o, --output <path>',
        help: 'write to a file, or with --all to a folder',
        parse: nonEmpty,
      },
      force,
      try: {
        flags: '--try <line>',
        help: 'a scenario line for the search to try, with its payload (repeatable)',
        parse: (line, before) => [...((before as string[] | undefined) ?? []), line.trim()],
      },
      limit: {
        flags: '--limit <n>',
        help: 'the most snapshots to search (default: 50000)',
        parse: numberIn(1, 100_000_000),
      },
      json: {
        flags: '--json',
        help: 'print {status, target, scenario or reason}, or with --all a list of them',
      },
    })
    .withExamples({
      'hangman path lost': 'the way into a state',
      'hangman path playing.guessing/GUESS/2': 'through a transition, by the id that --coverage gives',
      'hangman path --machine door.ts --all -o tests': 'through all of your own machine',
    })
    .action(async (target, options) => (await import('../../../statechart/commands/path.js')).path(target, options));
}

function addCheckCommand(program: HangmanCommand): void {
  program
    .subcommand('check [file...]', 'try every run of machines against .claims files')
    .withOptions({
      machine,
      like: {
        flags: '--like <file>',
        help: 'a reference machine, to run beside each on the same inputs',
        parse: nonEmpty,
      },
      limit: {
        flags: '--limit <n>',
        help: 'the most snapshots to search (default: 250000)',
        parse: numberIn(1, 100_000_000),
      },
      examples: {
        flags: '--examples',
        help: 'add the claims that ship with hangman, or with that example machine',
      },
      json: { flags: '--json', help: 'print {machines: [{path, verdict, findings, ...}]}' },
      output: {
        flags: '-o, --output <folder>',
        help: 'write the runs that show a fault, as scenarios',
        parse: nonEmpty,
      },
      force,
    })
    .withExamples({
      'hangman check --examples': "prove Hangman's own claims",
      'hangman check oven.ts': 'look for crashes and dead ends',
      'hangman check oven.claims oven.ts -o runs': 'prove claims, or get a failing run',
      'hangman check --like mine.ts class/*.ts': 'mark a class',
    })
    .action(async (files, options) => (await import('../../../statechart/commands/check/command.js')).checkMachines(files, options));
}

function addChartCommand(program: HangmanCommand): void {
  program
    .subcommand('chart', 'draw the statechart')
    .withOptions({
      machine,
      format: {
        flags: '--format <name>',
        help: `${Object.keys(CHART_FORMATS).join(', ')} (default: mermaid)`,
        parse: oneOf(Object.keys(CHART_FORMATS)),
      },
      output: {
        flags: '-o, --output <file>',
        help: 'write to a file, whose extension picks the format',
        parse: nonEmpty,
      },
      force,
      withImports: { flags: '--with-imports', help: 'let the page hold the files that the machine imports' },
      collapsed: { flags: '--collapsed', help: 'top-level states only, and no actions' },
      state: {
        flags: '--state <path>',
        help: "one state's inside, with the transitions into and out of it",
        parse: nonEmpty,
      },
      watch: { flags: '--watch', help: 'serve the page of --machine, and follow each save' },
      port,
      ...BANK_OPTIONS,
      lang,
      art,
      seed,
    })
    .withExamples({
      'hangman chart -o hangman.html': 'a page to play and teach with, offline',
      'hangman chart --collapsed -o chart.svg': 'a picture for a slide',
      'hangman chart --state playing -o playing.svg': 'one part of it',
      'hangman chart --machine door.ts -o door.html': 'a page for your own machine',
      'hangman chart --machine door.ts --watch': 'the same, as you edit it',
      'hangman chart --format json': 'for programs',
    })
    .action(async (_, self) => (await import('../../../statechart/commands/chart/command.js')).chart(self.optsWithGlobals()));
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
      (await import('../solve.js')).solve(pattern, missed, self.optsWithGlobals()),
    );
}

/** Declares the commands that play no game. */
export function addToolCommands(program: HangmanCommand): void {
  addWordsCommands(program);
  addTestCommand(program);
  addPathCommand(program);
  addCheckCommand(program);
  addChartCommand(program);
  addSolveCommand(program);
}
