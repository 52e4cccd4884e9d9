import type { Command, Help, Option } from 'commander';

/**
 * Headings for a long list of options. A command uses a heading only if it has that heading's first option.
 * Any other option goes under "Options".
 */
export type OptionGroups = Readonly<Record<string, readonly string[]>>;

const SHORT_LIST = 15;

/** The usage, then the commands, then the options in groups. The examples follow. */
export function formatHelp(command: Command, helper: Help, groups: OptionGroups): string {
  const options = helper.visibleOptions(command);
  const has = (name: string | undefined): boolean => options.some((option) => option.name() === name);
  const groupOf = (option: Option): string =>
    (options.length > SHORT_LIST &&
      Object.entries(groups).find(([, names]) => has(names[0]) && names.includes(option.name()))?.[0]) ||
    'Options';
  const list = (title: string, rows: readonly (readonly [string, string])[]): string[] => {
    const width = Math.max(
      title === 'Commands' ? 0 : helper.longestOptionTermLength(command, helper),
      ...rows.map(([term]) => term.length),
    );
    const items = rows.map(([term, text]) => helper.formatItem(term, width, text, helper));
    return helper.formatItemList(`${title}:`, items, helper);
  };
  const commands = helper
    .visibleCommands(command)
    .map((one) => [helper.subcommandTerm(one).replace(' [options]', ''), one.description()] as const);
  const titles = command.parent ? ['Options', ...Object.keys(groups)] : [...Object.keys(groups), 'Options'];
  return [
    `Usage: ${helper.commandUsage(command)}`,
    '',
    command
      .description()
      .replace(/^./, (first) => first.toUpperCase())
      .replace(/\.?$/, '.'),
    '',
    ...list('Commands', commands),
    ...titles.flatMap((title) =>
      list(
        title,
        options
          .filter((option) => groupOf(option) === title)
          .map((option) => [option.flags, option.description]),
      ),
    ),
  ].join('\n');
}
