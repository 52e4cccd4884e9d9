import { CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { UsageError } from '../errors.js';
import { nameCommand, warn } from '../node/output.js';
import { surviveHangUp } from '../node/signals.js';
import { removeWebStorage } from '../node/web-storage.js';
import { messageOf } from '../plain.js';
import type { CommandLine } from './command-line.js';

/** Runs the command line, and returns the exit code. `textOf` turns a thrown error into a message. */
export async function runProgram(
  program: CommandLine,
  args: readonly string[],
  textOf = messageOf,
): Promise<number> {
  nameCommand(program.name());
  surviveHangUp();
  removeWebStorage();
  program
    .helpCommand('help [command]', "show a command's help")
    .version(manifest.version, '-V, --version', 'show the version');
  try {
    await program.parseAsync(args, { from: 'user' });
    return Number(process.exitCode ?? 0);
  } catch (error) {
    // Commander itself now throws only to end --help and --version.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    warn(textOf(error));
    return error instanceof UsageError ? 2 : 1;
  }
}
