import { closest } from 'fastest-levenshtein';
import { excerpt } from '../../game/text.js';

/** A scenario that cannot be run, as opposed to one whose check fails. */
export class Malformed extends Error {
  readonly line: number;

  constructor(line: number, message: string) {
    super(message);
    this.line = line;
  }
}

/** Returns the name if it is valid, and otherwise throws with the nearest one that is. */
export function known<Name extends string>(kind: string, name: string, valid: readonly Name[]): Name {
  const found = valid.find((candidate) => candidate === name);
  if (found !== undefined) return found;
  if (/\s#/.test(name)) throw new Error('A comment needs a line of its own.');
  const completions = valid.filter(
    (candidate) => name !== '' && (candidate.startsWith(name) || candidate.endsWith(`.${name}`)),
  );
  const nearest = closest(excerpt(name), completions.length > 0 ? completions : valid);
  throw new Error(`Unknown ${kind} "${excerpt(name)}". Did you mean "${nearest}"?`);
}

/** Splits off the first word. */
export function firstWord(text: string): [word: string, rest: string] {
  const [word = ''] = text.split(/\s/, 1);
  return [word, text.slice(word.length).trim()];
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`${excerpt(text) || 'Nothing'} is not JSON. Text needs "double quotes".`);
  }
}
