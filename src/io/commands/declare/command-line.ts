import { Command, InvalidArgumentError, Option } from 'commander';
import { type OptionSpec, UsageError } from '../../../app/options.js';
import { messageOf, printable } from '../../../game/text.js';
import { formatHelp } from './help.js';

/** A commander command whose usage errors suggest what was meant, and end in a throw rather than an exit. */
export class HangmanCommand extends Command {
  readonly #args: readonly string[];

  /** `args` is the whole command line. */
  constructor(name: string | undefined, args: readonly string[]) {
    super(name);
    this.#args = args;
    this.exitOverride()
      .enablePositionalOptions()
      .configureHelp({ formatHelp })
      .helpOption('-h, --help', 'show this help');
  }

  override createCommand(name?: string): HangmanCommand {
    return new HangmanCommand(name, this.#args);
  }

  override error(message: string, details?: { code?: string }): never {
    const [fault = '', suggestion] = message
      .replace(/^error: (.)/, (_, first: string) => first.toUpperCase())
      .split(/\n(?=\(Did you mean .*\)$)/);
    const names =
      details?.code === 'commander.unknownCommand'
        ? ` Commands: ${this.commands.map((command) => command.name()).join(', ')}.`
        : '';
    const help = details?.code === 'commander.unknownOption' ? ` See: ${this.#fullName} --help` : names;
    throw new UsageError(
      `${printable(fault).replace(/\.?$/, '.')}${suggestion ? ` ${suggestion.slice(1, -1)}` : help}`,
    );
  }

  /** Commander checks this only where a command has no action of its own. */
  refuseArguments(): void {
    if (this.args.length > 0) Object(this).unknownCommand();
  }

  get #fullName(): string {
    return this.parent instanceof HangmanCommand ? `${this.parent.#fullName} ${this.name()}` : this.name();
  }

  /** Every value that the command line gives an option, of which commander keeps one. */
  valuesOf(flag: string): string[] {
    return this.#args.flatMap((arg, at) =>
      arg === flag
        ? (this.#args[at + 1] ?? [])
        : arg.startsWith(`${flag}=`)
          ? arg.slice(flag.length + 1)
          : [],
    );
  }

  subcommand(usage: string, description: string): HangmanCommand {
    return (this.command(usage) as HangmanCommand).description(description).allowExcessArguments(false);
  }

  /** Adds options from a table. */
  withOptions(specs: Record<string, OptionSpec<unknown>>): this {
    // Start-up would feel the options of every command. Only one that is named or listed needs its own, and only if any is given.
    const isListed = this.#args.some((arg) => ['help', '--help', '-h'].includes(arg));
    const isUsed =
      this.#args.some((arg) => arg.startsWith('-')) && (!this.parent || this.#args.includes(this.name()));
    if (!isListed && !isUsed) return this;
    for (const { flags, help, parse } of Object.values(specs)) {
      const option = new Option(flags, help);
      // A negated option would default to true, and an outer command's default would then undo it.
      option.negate = false;
      if (parse) {
        option.argParser((text: string, previous: unknown) => {
          try {
            return parse(text, previous);
          } catch (error) {
            throw new InvalidArgumentError(messageOf(error));
          }
        });
      }
      this.addOption(option);
    }
    return this;
  }

  /** Ends the help with examples, each a command and what it does. */
  withExamples(examples: Record<string, string>): this {
    const width = Math.max(...Object.keys(examples).map((command) => command.length));
    const rows = Object.entries(examples).map(([command, effect]) =>
      `  ${command.padEnd(width)}  ${effect}`.trimEnd(),
    );
    return this.addHelpText('after', `\nExamples:\n${rows.join('\n')}`);
  }
}
