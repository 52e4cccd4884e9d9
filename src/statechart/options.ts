import { UsageError } from './errors.js';

export interface OptionSpec<Value> {
  /** The flags as commander reads them, such as `--lives <n>`. */
  readonly flags: string;
  readonly help: string;
  /** Hides from the help an option that is accepted only so that it can be refused with a reason. */
  readonly isHidden?: boolean;
  /** Absent for a switch. Throws a UsageError that names the valid values. */
  parse?(text: string, previous: Value | undefined): Value;
}

export function oneOf<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string = String,
): (text: string) => Item {
  return (text) => {
    const found = items.find((item) => nameOf(item) === text.toLowerCase());
    if (found === undefined) throw new UsageError(`Choose from: ${items.map(nameOf).join(', ')}.`);
    return found;
  };
}

export function numberIn(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+(\.\d+)?$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new UsageError(`Give a number from ${least} to ${most}.`);
  };
}

export function nonEmpty(text: string): string {
  if (text === '') throw new UsageError('It cannot be empty.');
  return text;
}

export const PORT_OPTION = {
  flags: '--port <n>',
  help: 'the port for --watch (default: a free one)',
  parse: (text: string): number => Math.floor(numberIn(0, 65535)(text)),
};
