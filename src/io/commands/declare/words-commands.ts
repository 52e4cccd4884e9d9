import { PLAY_OPTIONS } from '../../../app/options.js';
import type { CommandLine } from '../../../statechart/commands/command-line.js';
import { BANK_OPTIONS } from '../bank-options.js';

const { lang, lives } = PLAY_OPTIONS;

export function addWordsCommands(program: CommandLine): void {
  const load = (): Promise<typeof import('../words.js')> => import('../words.js');
  const words = program
    .subcommand('words', 'read and edit the word bank')
    .withOptions(BANK_OPTIONS)
    .withExamples({
      'words check class.csv': 'see how a file is read',
      'words import class.csv': 'add its entries to the bank',
      'words add "polar bear"': 'add one entry',
    });
  const command = (usage: string, description: string, example: string): CommandLine =>
    words
      .subcommand(usage, description)
      .withOptions(BANK_OPTIONS)
      .withExamples({ [`words ${example}`]: '' });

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

export function addSolveCommand(program: CommandLine): void {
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
      'solve _a__ et': 'after e and t have missed',
      'solve "___ _a__" --bank class.txt': 'a phrase, from your own words',
      'solve --json': 'one PATTERN [MISSED] a line from standard input',
    })
    .action(async (pattern, missed, _, self) =>
      (await import('../solve.js')).solve(pattern, missed, self.optsWithGlobals()),
    );
}
