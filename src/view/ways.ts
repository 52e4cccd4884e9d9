import type { WayToRead } from '../game/problem.js';

const SEPARATOR_NAMES: Record<string, string> = {
  '\t': 'tab',
  '\n': 'line',
  '\n\n': 'blank',
  ' ': 'space',
  ',': 'comma',
};

/** A way to read a file, as it is given on the command line. */
export function wayAsFlags({ separator, column }: WayToRead): string[] {
  return [
    ...(separator === undefined ? [] : ['--separator', SEPARATOR_NAMES[separator] ?? separator]),
    ...(column === undefined ? [] : ['--column', column]),
  ];
}
