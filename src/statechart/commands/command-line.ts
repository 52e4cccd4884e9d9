import { Command, InvalidArgumentError, Option } from 'commander';
import { UsageError } from '../errors.js';
import { stdout } from '../node/output.js';
import type { OptionSpec } from '../options.js';
import { messageOf } from '../plain.js';
import { printable } from '../text.js';
import { formatHelp, type OptionGroups } from './help.js';

export type OptionSpecs = Record<string, OptionSpec<unknown>>;

/** A commander command whose usage errors suggest what was meant, and end in a throw rather than an exit. */
export class CommandLine extends Command {
  readonly #groups: OptionGroups;
  readonly #given = new Map<string, string[]>();

  constructor(name?: string, groups: OptionGroups = {}) {
    super(name);
    this.#groups = groups;
    this.exitOverride()
      .enablePositionalOptions()
      .configureOutput({ writeOut: (text) => stdout().write(text) })
      .configureHelp({ formatHelp: (command, helper) => formatHelp(command, helper, groups) })
      .helpOption('-h, --help', 'show this help');
  }

  override createCommand(name?: string): CommandLine {
    return new CommandLine(name, this.#groups);
  }

  /** The values of a repeated option that are ignored, since commander keeps only the last. */
  overridden(name: string): string[] {
    const used = this.optsWithGlobals()[name];
    const given = this.lineage.flatMap((command) => command.#given.get(name) ?? []);
    return [...new Set(given)].filter((value) => value !== used);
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

  /** This command and its ancestors, the outermost first. */
  get lineage(): CommandLine[] {
    return this.parent instanceof CommandLine ? [...this.parent.lineage, this] : [this];
  }

  /** Rejects an unknown subcommand, which commander does only for a command that has no action. */
  refuseArguments(): void {
    if (this.args.length > 0) Object(this).unknownCommand();
  }

  subcommand(usage: string, description: string): CommandLine {
    return (this.command(usage) as CommandLine).description(description).allowExcessArguments(false);
  }

  /** Adds options from a table. */
  withOptions(specs: OptionSpecs): this {
    for (const { flags, help, parse, isHidden = false } of Object.values(specs)) {
      const option = new Option(flags, help).hideHelp(isHidden);
      // A negated option would default to true, and an outer command's default would then undo it.
      option.negate = false;
      if (parse) {
        option.argParser((text: string, previous: unknown) => {
          if (!this.#given.get(option.name())?.push(text)) this.#given.set(option.name(), [text]);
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

  /** Ends the help with examples. Each maps the program's arguments to what they do. */
  withExamples(examples: Record<string, string>): this {
    const width = Math.max(...Object.keys(examples).map((args) => args.length));
    const rows = Object.entries(examples).map(([args, effect]) =>
      `  ${this.lineage[0]?.name()} ${args.padEnd(width)}  ${effect}`.trimEnd(),
    );
    return this.addHelpText('after', `\nExamples:\n${rows.join('\n')}`);
  }
}
