import { CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { messageOf } from '../game/text.js';
import type { Input } from '../machines/context.js';
import { type OptionSpec, PLAY_OPTIONS, UsageError } from '../runner/options.js';
import { HangmanCommand } from './command-line.js';
import { note, stdout } from './output.js';

const SEPARATOR_NAMES: Record<string, string> = {
  tab: '\t',
  '\\t': '\t',
  space: ' ',
  comma: ',',
  semicolon: ';',
  line: '\n',
  newline: '\n',
  '\\n': '\n',
};

function nonEmpty(text: string): string {
  if (text === '') throw new UsageError('It cannot be empty.');
  return text;
}

function parseColumn(text: string): string {
  if (/^(-\d+|0+|)$/.test(text)) throw new UsageError('Give a name, a number from 1, all or headings.');
  return text;
}

const BANK_OPTIONS: Record<string, OptionSpec<string>> = {
  bank: { flags: '--bank <file>', help: 'the word bank', parse: nonEmpty },
  encoding: {
    flags: '--encoding <name>',
    help: "the file's encoding, such as windows-1251",
    parse: nonEmpty,
  },
  separator: {
    flags: '--separator <text>',
    help: 'what splits its lines: any text, tab, space or line',
    parse: (text) => (Object.hasOwn(SEPARATOR_NAMES, text) ? String(SEPARATOR_NAMES[text]) : nonEmpty(text)),
  },
  column: {
    flags: '--column <name|n>',
    help: 'its column of words, or all, or headings',
    parse: parseColumn,
  },
};

function subcommand(parent: HangmanCommand, usage: string, description: string): HangmanCommand {
  return (parent.command(usage) as HangmanCommand).description(description).allowExcessArguments(false);
}

function playing(command: HangmanCommand, start: Input['start']): HangmanCommand {
  return command.withOptions({ ...PLAY_OPTIONS, ...BANK_OPTIONS }).action(async () => {
    const [stray] = command.args;
    if (stray !== undefined)
      command.error(`Unknown command '${stray}'`, { code: 'commander.unknownCommand' });
    await (await import('./play.js')).play(start, command.optsWithGlobals());
  });
}

/** Declares every command. Each one's code is loaded only when it runs. */
function createProgram(): HangmanCommand {
  const program = new HangmanCommand('hangman');
  program.configureOutput({ writeOut: (text) => stdout().write(text) });
  program.hook('preAction', async (_, command) => {
    const { encoding } = command.optsWithGlobals<{ encoding?: string }>();
    if (encoding !== undefined) (await import('./legacy-encodings.js')).checkEncoding(encoding);
  });

  playing(program, 'menu')
    .description('Hangman, driven by a statechart. With no command, it opens the menu.')
    .allowExcessArguments()
    .helpCommand('help [command]', "show a command's help")
    .version(manifest.version, '-V, --version', 'show the version')
    .withExamples({
      hangman: 'open the menu',
      'hangman play --rules arcade': 'go straight into a round',
    });

  playing(subcommand(program, 'play', 'go straight into a round'), 'play').withExamples({
    'hangman play --rules casual --category animals': 'guess letters or words',
    'hangman play --art balloons --lives 8': 'no hanging',
    'hangman play --word cat --json < moves.txt': 'for programs',
  });
  return program;
}

/** Runs the command line and gives the exit code. */
export async function run(args: readonly string[]): Promise<number> {
  try {
    await createProgram().parseAsync(args, { from: 'user' });
    return Number(process.exitCode ?? 0);
  } catch (error) {
    // All that commander still throws itself is the end of --help and --version.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    note(`hangman: ${messageOf(error)}`);
    return error instanceof UsageError ? 2 : 1;
  }
}
