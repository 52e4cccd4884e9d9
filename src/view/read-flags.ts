import type { WayToRead } from '../game/problem.js';

/** The names that `--separator` takes. Of several for one separator, the first is the one shown. */
export const SEPARATORS = new Map([
  ['tab', '\t'],
  ['\\t', '\t'],
  ['space', ' '],
  ['comma', ','],
  ['semicolon', ';'],
  ['line', '\n'],
  ['newline', '\n'],
  ['\\n', '\n'],
  ['blank', '\n\n'],
]);

/** A way to read a file, as it is given on the command line. */
export function wayAsFlags({ separator, column, clueColumn, sheet }: WayToRead): string[] {
  const [name] = [...SEPARATORS].find(([, text]) => text === separator) ?? [];
  return [
    ...(sheet === undefined ? [] : ['--sheet', sheet]),
    ...(separator === undefined ? [] : ['--separator', name ?? separator]),
    ...(column === undefined ? [] : ['--column', column]),
    ...(clueColumn === undefined ? [] : ['--clue-column', clueColumn]),
  ];
}
