import { CommanderError } from 'commander';
import manifest from '../../../../package.json' with { type: 'json' };
import { UsageError } from '../../../app/options.js';
import { errorText } from '../../../view/notices.js';
import { encodingNamed } from '../../files/bank/encoding.js';
import { note, stdout } from '../../../statechart/node/output.js';
import { surviveHangUp, tidyEnvironment } from '../../../statechart/node/signals.js';
import { HangmanCommand } from '../../../statechart/commands/command-line.js';
import { addGameCommands } from './game-commands.js';
import { addToolCommands } from './tool-commands.js';

/** Settles the bank's options that no one option's parser can. */
async function checkBankOptions(command: HangmanCommand): Promise<void> {
  const { encoding, bank: used } = command.optsWithGlobals<{ encoding?: string; bank?: string }>();
  const unused = command.lineage.flatMap(({ banks }) => banks.filter((bank) => bank !== used)).join(', ');
  if (unused) command.setOptionValue('overridden', { code: 'bank-overridden', facts: { used, unused } });
  if (!encoding) return;
  const name = await encodingNamed(encoding);
  if (name === null)
    throw new UsageError(
      `--encoding "${encoding}" is not known. Try utf-8, utf-16le, windows-1252, windows-1251 or macintosh.`,
    );
  // An outer command's value wins over this one's, so each is set.
  for (const one of command.lineage) one.setOptionValue('encoding', name);
}

function noteUnusedMachines({ machines }: HangmanCommand): void {
  const used = machines.at(-1);
  const unused = [...new Set(machines)].filter((machine) => machine !== used).join(', ');
  if (unused) note(`hangman: Only the last --machine counts, so ${used} is used, and not ${unused}.`);
}

/** Declares every command. A tool's code is loaded only when it runs. */
function createProgram(): HangmanCommand {
  const program = new HangmanCommand('hangman');
  program.configureOutput({ writeOut: (text) => stdout().write(text) });
  program.hook('preAction', (_, command) => checkBankOptions(command as HangmanCommand));
  program.hook('preAction', (_, command) => noteUnusedMachines(command as HangmanCommand));
  addGameCommands(program);
  program
    .description('Hangman, driven by a statechart. With no command, it opens the menu.')
    .allowExcessArguments()
    .helpCommand('help [command]', "show a command's help")
    .version(manifest.version, '-V, --version', 'show the version');
  addToolCommands(program);
  return program;
}

/** Runs the command line and gives the exit code. */
export async function run(args: readonly string[]): Promise<number> {
  tidyEnvironment(process.env);
  surviveHangUp();
  try {
    await createProgram().parseAsync(args, { from: 'user' });
    return Number(process.exitCode ?? 0);
  } catch (error) {
    // All that commander still throws itself is the end of --help and --version.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    note(`hangman: ${errorText(error)}`);
    return error instanceof UsageError ? 2 : 1;
  }
}
