import { Command, InvalidArgumentError, Option } from 'commander';
import { type OptionSpec, UsageError } from '../../app/options.js';
import { messageOf, printable } from '../../game/text.js';
import { formatHelp } from './help.js';

export type OptionSpecs = Record<string, OptionSpec<unknown>>;

/** A commander command whose usage errors suggest what was meant, and end in a throw rather than an exit. */
export class HangmanCommand extends Command {
  /** Every `--bank` that this command was given, of which commander keeps the last. */
  readonly banks: string[] = [];
  /** And every `--machine`. */
  readonly machines: string[] = [];

  constructor(name?: string) {
    super(name);
    this.on('option:bank', (bank: string) => this.banks.push(bank));
    this.on('option:machine', (machine: string) => this.machines.push(machine));
    this.exitOverride()
      .enablePositionalOptions()
      .configureHelp({ formatHelp })
      .helpOption('-h, --help', 'show this help');
  }

  override createCommand(name?: string): HangmanCommand {
    return new HangmanCommand(name);
  }

  override error(message: string, details?: { code?: string }): never {
    const [fault = '', suggestion] = message
      .replace(/^error: (.)/, (_, first: string) => first.toUpperCase())
      .split(/\n(?=\(Did you mean .*\)$)/);
    const names =
      details?.code === 'commander.unknownCommand'
        ? ` Commands: ${this.commands.map((command) => command.name()).join(', ')}.`
        : '';
    const fullName = this.lineage.map((command) => command.name()).join(' ');
    const help = details?.code === 'commander.unknownOption' ? ` See: ${fullName} --help` : names;
    throw new UsageError(
      `${printable(fault).replace(/\.?$/, '.')}${suggestion ? ` ${suggestion.slice(1, -1)}` : help}`,
    );
  }

  /** This command and those that it is inside, the outermost first. */
  get lineage(): HangmanCommand[] {
    return this.parent instanceof HangmanCommand ? [...this.parent.lineage, this] : [this];
  }

  /** Commander checks this only where a command has no action of its own. */
  refuseArguments(): void {
    if (this.args.length > 0) Object(this).unknownCommand();
  }

  subcommand(usage: string, description: string): HangmanCommand {
    return (this.command(usage) as HangmanCommand).description(description).allowExcessArguments(false);
  }

  /** Adds options from a table. */
  withOptions(specs: OptionSpecs): this {
    for (const { flags, help, parse, isHidden = false } of Object.values(specs)) {
      const option = new Option(flags, help).hideHelp(isHidden);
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
