import { isAbsolute } from 'node:path';
import { CommandLine } from '../../../statechart/commands/command-line.js';
import { addToolCommands } from '../../../statechart/commands/declare.js';
import type { OptionGroups } from '../../../statechart/commands/help.js';
import { runProgram } from '../../../statechart/commands/program.js';
import { UsageError } from '../../../statechart/errors.js';
import { encodingNamed } from '../../../statechart/node/files/encoding.js';
import { errorText } from '../../../view/notices.js';
import { HANGMAN } from '../built-in.js';
import { addGameCommands } from './game-commands.js';
import { addSolveCommand, addWordsCommands } from './words-commands.js';

/** Checks the bank's options in the ways that a single option's parser cannot. */
async function checkBankOptions(command: CommandLine): Promise<void> {
  const { encoding, bank: used } = command.optsWithGlobals<{ encoding?: string; bank?: string }>();
  const unused = command.overridden('bank').join(', ');
  if (unused) command.setOptionValue('overridden', { code: 'bank-overridden', facts: { used, unused } });
  if (!encoding) return;
  const name = await encodingNamed(encoding);
  if (name === null)
    throw new UsageError(
      `--encoding "${encoding}" is not known. Try utf-8, utf-16le, windows-1252, windows-1251 or macintosh.`,
    );
  // An outer command's value would win over this command's, so the value is set on all of them.
  for (const one of command.lineage) one.setOptionValue('encoding', name);
}

/**
 * Unsets variables whose values their specifications say to ignore. Node and our libraries would obey them.
 */
function tidyEnvironment(env: NodeJS.ProcessEnv): void {
  for (const name of ['NO_COLOR', 'FORCE_COLOR', 'HANGMAN_BANK']) if (env[name] === '') delete env[name];
  if (!isAbsolute(env.XDG_DATA_HOME ?? '')) delete env.XDG_DATA_HOME;
}

const GROUPS: OptionGroups = {
  'The rules': ['rules', 'lives', 'timer', 'evil', 'lang', 'exact', 'one-alphabet', 'whole-words'],
  'What is dealt': ['word', 'category', 'length', 'difficulty', 'dictionary', 'seed'],
  'The word bank': ['bank', 'builtin', 'encoding', 'separator', 'column', 'clue-column', 'sheet'],
  'The screen': ['ui', 'art', 'plain', 'screen-reader', 'spell'],
  'Your record': ['player', 'no-save'],
  'Teaching and scripting': ['json', 'trace', 'watch', 'port', 'record', 'force'],
};

/** Declares every command, runs the one that is given, and gives the exit code. A command's code is loaded only when it runs. */
export function run(args: readonly string[]): Promise<number> {
  tidyEnvironment(process.env);
  const program = new CommandLine('hangman', GROUPS);
  program.hook('preAction', (_, command) => checkBankOptions(command as CommandLine));
  addGameCommands(program);
  program
    .description('Hangman, driven by a statechart. With no command, it opens the menu.')
    .allowExcessArguments();
  addWordsCommands(program);
  addToolCommands(program, HANGMAN);
  addSolveCommand(program);
  return runProgram(program, args, errorText);
}
