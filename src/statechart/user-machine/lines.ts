import { parseJson } from '../scenario/json.js';

/** A line for a user's machine, such as `> EVENT`, `resolve ID` or `input`, with optional JSON. */
export interface ParsedLine {
  readonly verb: string;
  readonly name: string;
  readonly value: unknown;
  /** The child that an event is sent to, as in `to CHILD > EVENT`. */
  readonly to?: string | undefined;
}

/** Stands in a suggested line where the user must write a value. */
export const BLANK = '...';

/** Where JSON starts after a name, which may have spaces. An event's payload is always an object. */
const JSON_START = /(?<=^|\s)(?:["[{]|(?:-?\d[\d.e+-]*|true|false|null)$)/;

export function parseLine(line: string): ParsedLine {
  const [, to, event] = /^to\s+(.+?)\s*(>.*)/s.exec(line) ?? [];
  if (event !== undefined) return { ...parseLine(event), to };
  const [, verb = '', rest = ''] = /^(>|\S+)\s*(.*)/s.exec(line.trimEnd()) ?? [];
  const at = verb === 'input' ? 0 : rest.search(verb === '>' ? /\{/ : JSON_START);
  if (at < 0 || rest === '' || verb === 'wait') return { verb, name: rest, value: undefined };
  return { verb, name: rest.slice(0, at).trim(), value: parseJson(rest.slice(at)) };
}

export function formatLine({ verb, name, value, to }: ParsedLine): string {
  return [to && `to ${to}`, verb, name, JSON.stringify(value)].filter(Boolean).join(' ');
}

/** The names on a line. One that has a space is written in double quotes. */
export const wordsIn = (text: string): string[] =>
  [...text.matchAll(/"([^"]+)"|\S+/g)].map(([word, quoted]) => quoted ?? word);

export const wordFor = (name: string): string => (/\s/.test(name) ? `"${name}"` : name);

export const isWildcard = (event: string): boolean => event.endsWith('*');

/** Whether an event of that name is taken by a transition on `event`, which may be a wildcard. */
export const fits = (name: string, event: string): boolean =>
  isWildcard(event) ? `${name}.`.startsWith(event.slice(0, -1)) : name === event;
