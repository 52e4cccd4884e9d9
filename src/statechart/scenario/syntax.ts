import { closest } from 'fastest-levenshtein';

/** A scenario that cannot be run, as opposed to one whose check fails. */
export class Malformed extends Error {
  readonly line: number;

  constructor(line: number, message: string) {
    super(message);
    this.line = line;
  }
}

const LONGEST_QUOTE = 40;

export const cut = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).replace(/[\ud800-\udbff]$/, '')}...` : text;

/** Says that a name is unknown, and suggests the nearest valid one. */
export function unknown(kind: string, name: string, valid: readonly string[]): string {
  const completions = valid.filter(
    (candidate) => name !== '' && (candidate.startsWith(name) || candidate.endsWith(`.${name}`)),
  );
  const advice =
    valid.length > 0
      ? `Did you mean "${closest(cut(name), completions.length > 0 ? completions : valid)}"?`
      : 'There is none.';
  return `Unknown ${kind} "${cut(name)}". ${advice}`;
}

/** Returns the name if it is valid, and otherwise throws. */
export function known<Name extends string>(kind: string, name: string, valid: readonly Name[]): Name {
  const found = valid.find((candidate) => candidate === name);
  if (found !== undefined) return found;
  throw new Error(/\s#/.test(name) ? 'A comment needs a line of its own.' : unknown(kind, name, valid));
}

/** Splits off the first word. */
export function firstWord(text: string): [word: string, rest: string] {
  const [word = ''] = text.split(/\s/, 1);
  return [word, text.slice(word.length).trim()];
}

/** The lines of a text, each with its own line end. */
export function linesOf(text: string): string[] {
  return text.split(/(?<=\n|\r(?!\n))/);
}

/** The same lines, with no indentation and no line ends. */
export function contentsOf(text: string): string[] {
  return linesOf(text).map((line) => line.trimStart().replace(/\r?\n?$/, ''));
}
