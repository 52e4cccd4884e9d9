import { warn } from '../node/output.js';
import { nonEmpty, numberIn, oneOf, PORT_OPTION } from '../options.js';
import type { BuiltInMachine } from './built-in.js';
import { CHART_FORMATS } from './chart/formats.js';
import type { CommandLine } from './command-line.js';

const machine = {
  flags: '--machine <file[#export]>',
  help: 'any XState 5 machine, whose file is run, or an example: hierarchy, guards, regions, history, timers, invoke, railway, lock',
  parse: nonEmpty,
};

const force = { flags: '--force', help: 'replace files that are there' };

function addTestCommand(program: CommandLine, builtIn?: BuiltInMachine): void {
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
      examples: { flags: '--examples', help: 'run the scenarios that ship with the machine' },
    })
    .withExamples({
      ...builtIn?.helpExamples.test,
      'test --machine regions --examples --coverage': 'run the scenarios of an example',
      'test --machine door.ts tests --reporter junit': 'report for a CI system',
      'test --machine door.ts tests --mutate': 'test your own machine, and its tests',
    })
    .action(async (paths, options) =>
      (await import('./test/command.js')).testScenarios(paths, options, builtIn),
    );
}

function addPathCommand(program: CommandLine, builtIn?: BuiltInMachine): void {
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
      ...builtIn?.helpExamples.path,
      'path --machine door.ts open': 'the way into a state',
      'path --machine door.ts --all -o tests': 'through every transition',
    })
    .action(async (target, options) => (await import('./path.js')).path(target, options, builtIn));
}

function addCheckCommand(program: CommandLine, builtIn?: BuiltInMachine): void {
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
        help: 'add the claims that ship with the machine',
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
      ...builtIn?.helpExamples.check,
      'check oven.ts': 'look for crashes and dead ends',
      'check oven.claims oven.ts -o runs': 'prove claims, or get a failing run',
      'check --like mine.ts class/*.ts': 'mark a class',
    })
    .action(async (files, options) =>
      (await import('./check/command.js')).checkMachines(files, options, builtIn),
    );
}

function addChartCommand(program: CommandLine, builtIn?: BuiltInMachine): void {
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
      port: PORT_OPTION,
      ...builtIn?.pageOptions,
    })
    .withExamples({
      ...builtIn?.helpExamples.chart,
      'chart --machine door.ts -o door.html': 'a page for your own machine',
      'chart --machine door.ts --watch': 'the same, as you edit it',
      'chart --machine door.ts --format json': 'for programs',
    })
    .action(async (_, self) => (await import('./chart/command.js')).chart(self.optsWithGlobals(), builtIn));
}

function noteUnusedMachines(command: CommandLine): void {
  const unused = command.overridden('machine').join(', ');
  if (unused)
    warn(`Only the last --machine counts, so ${command.opts().machine} is used, and not ${unused}.`);
}

/** Declares `test`, `path`, `check` and `chart`. They work on `builtIn` when no machine is named. */
export function addToolCommands(program: CommandLine, builtIn?: BuiltInMachine): void {
  program.hook('preAction', (_, command) => noteUnusedMachines(command as CommandLine));
  for (const add of [addTestCommand, addPathCommand, addCheckCommand, addChartCommand]) add(program, builtIn);
}
