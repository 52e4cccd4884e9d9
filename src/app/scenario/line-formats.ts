import * as v from 'valibot';
import type { Entry } from '../../game/entry.js';
import { formatEntry, parseEntry } from '../../game/notation.js';
import { excerpt } from '../../game/text.js';
import { parseJson } from '../../statechart/scenario/json.js';
import { firstWord, known } from '../../statechart/scenario/syntax.js';
import { say } from '../../view/problems.js';

/** Reads and writes one value of a scenario's line. `read` throws, with the reason, if the text is wrong. */
export interface LineFormat<Value> {
  read(text: string): Value;
  write(value: Value): string;
}

function number(pattern: RegExp, wanted: string): LineFormat<number> {
  const read = (text: string): number => {
    if (pattern.test(text)) return Number(text);
    throw new Error(`A number ${wanted} should stand where "${excerpt(text)}" does.`);
  };
  return { read, write: String };
}

export const fromZero = number(/^\d+$/, 'from 0 up');
export const fromOne = number(/^[1-9]\d*$/, 'from 1 up');
export const probability = number(/^[01](\.\d+)?(e-\d+)?$/, 'from 0 to 1');

export const word: LineFormat<string> = { read: String, write: String };

export const oneOf = <Name extends string>(kind: string, names: readonly Name[]): LineFormat<Name> => ({
  read: (text) => known(kind, text, names),
  write: String,
});

export const entry: LineFormat<Entry> = {
  read: (text) => {
    const read = parseEntry(text);
    if ('problem' in read) throw new Error(`That cannot be an entry: ${say(read.problem)}.`);
    return read.entry;
  },
  write: formatEntry,
};

/** The same format, in which `sign` stands for null. */
export const orNull = <Value>(format: LineFormat<Value>, sign: string): LineFormat<Value | null> => ({
  read: (text) => (text === sign ? null : format.read(text)),
  write: (value) => (value === null ? sign : format.write(value)),
});

/** `toJson` is needed where the schema turns what it reads into something else. */
export function json<Value>(
  schema: v.GenericSchema<unknown, Value>,
  example: string,
  toJson: (value: Value) => unknown = (value) => value,
): LineFormat<Value> {
  return {
    read: (text) => {
      const read = v.safeParse(schema, parseJson(text));
      if (!read.success) throw new Error(`Write it as: ${example}`);
      return read.output;
    },
    write: (value) => JSON.stringify(toJson(value)),
  };
}

/** Fields in order, with spaces between them. The last one takes the rest of the line. */
export function fields<Value extends object>(
  formats: { [Key in keyof Value]: LineFormat<Value[Key]> },
): LineFormat<Value> {
  const keys = Object.keys(formats) as (keyof Value)[];
  return {
    read: (text) => {
      const value = {} as Value;
      let rest = text;
      for (const key of keys) {
        const [own, others] = key === keys.at(-1) ? [rest, ''] : firstWord(rest);
        value[key] = formats[key].read(own);
        rest = others;
      }
      return value;
    },
    write: (value) => keys.map((key) => formats[key].write(value[key])).join(' '),
  };
}
