import { parseJson } from '../scenario/json.js';

/** A line for a user's machine: `> EVENT`, `resolve ID`, `reject ID` or `input`, with optional JSON. */
export interface ParsedLine {
  readonly verb: string;
  readonly name: string;
  readonly value: unknown;
}

/** Where JSON starts after a name, which may have spaces. An event's payload is always an object. */
const JSON_START = /(?<=^|\s)(?:["[{]|(?:-?\d[\d.e+-]*|true|false|null)$)/;

export function parseLine(line: string): ParsedLine {
  const [, verb = '', rest = ''] = /^(>|\S+)\s*(.*)/s.exec(line.trimEnd()) ?? [];
  const at = verb === 'input' ? 0 : rest.search(verb === '>' ? /\{/ : JSON_START);
  if (at < 0 || rest === '' || verb === 'wait') return { verb, name: rest, value: undefined };
  return { verb, name: rest.slice(0, at).trim(), value: parseJson(rest.slice(at)) };
}

export function formatLine({ verb, name, value }: ParsedLine): string {
  return [verb, name, JSON.stringify(value)].filter(Boolean).join(' ');
}
