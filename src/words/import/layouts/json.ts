import { ProblemError } from '../../../game/problem.js';
import { excerpt, messageOf } from '../../../game/text.js';
import type { Collector } from '../../collector.js';
import { checkNesting, type Reading } from '../../layout.js';
import { type Columns, columnsNamed, roleOf } from '../column-names.js';
import { hasExtension, type Source, wordCount } from '../source.js';

type Fields = Record<string, unknown>;

/** Keys that hold the list and name no category. */
const CONTAINER =
  /^(\d+|words?|word_?(list|bank)s?|data|entries|items|list|results|categories|cards|terms|questions|puzzles)$/i;
const ABOUT_THE_FILE = /^(meta(data)?|info|settings|config|tags|sources?|licen[cs]e|authors?|credits)$/i;

const isNested = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const isText = (value: unknown): value is string => typeof value === 'string';

/** A clue may be a list of hints. */
function textIn(value: unknown): string | null {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  return isText(first) ? first : null;
}

/** Of two keys that we do not know, the one with far more words holds the clue. */
function isClueFirst(keys: readonly string[], [first, second]: readonly unknown[]): boolean {
  const areUnknown = keys.length === 2 && keys.every((key) => roleOf(key) === null);
  return areUnknown && isText(first) && isText(second) && wordCount(first) >= wordCount(second) + 2;
}

function reader(
  into: Collector,
  column: string | undefined,
): (value: unknown, category: string | null) => void {
  const columnsByKeys = new Map<string, Columns>();
  const columnsOf = (keys: string[], values: unknown[]): Columns => {
    const chosen = /^\d+$/.test(column ?? '')
      ? Number(column) - 1
      : keys.findIndex((key) => key.toLowerCase() === column?.toLowerCase());
    const columns =
      columnsByKeys.get(keys.join()) ??
      columnsNamed(keys, chosen < 0 && isClueFirst(keys, values) ? 1 : chosen);
    columnsByKeys.set(keys.join(), columns);
    return column !== undefined && chosen < 0 ? { ...columns, word: -1 } : columns;
  };

  /** An object that is one entry. `name` is its key in the object around it, which may be its word. */
  const readRecord = (record: Fields, category: string | null, name: string | null): void => {
    const [keys, values] = [Object.keys(record), Object.values(record)];
    const at = columnsOf(keys, values);
    const isSure =
      column !== undefined ||
      keys.length <= 2 ||
      keys.filter((key) => roleOf(key) === null).length === 1 ||
      roleOf(keys[at.word] ?? '') !== null;
    const word = isSure && at.word >= 0 ? values[at.word] : name;
    if (isText(word)) into.add(null, word, textIn(values[at.clue]), textIn(values[at.category]) ?? category);
    else if (into.entries.length > 0 || (isSure && at.word >= 0))
      into.skip(null, JSON.stringify(record), 'its word is missing', true);
    else throw new ProblemError({ code: 'unclear-key', facts: { names: excerpt(keys.join(', '), 120) } });
  };

  /** Whether an object holds a list of entries, rather than being one. */
  const listsIn = (object: Fields): [string, unknown][] =>
    Object.entries(object).filter(([key, value]) => isNested(value) && !ABOUT_THE_FILE.test(key));
  const isRecord = (object: Fields, inArray: boolean): boolean => {
    const hasWord = Object.entries(object).some(
      ([key, value]) => isText(value) && /^(word|term|answer)$/i.test(key),
    );
    const holdsList = listsIn(object).some(([key]) => roleOf(key) !== 'clue' && roleOf(key) !== 'other');
    const isDescribed =
      Object.keys(object).every((key) => roleOf(key) !== null) && Object.keys(object).length > 0;
    return (hasWord && (inArray || isDescribed)) || (!holdsList && (inArray || isDescribed));
  };

  const readObject = (object: Fields, category: string | null, inArray = false): void => {
    const lists = listsIn(object);
    if (lists.length === 0) {
      // A map of words to clues or counts, or of numbers to words.
      for (const [key, value] of Object.entries(object)) {
        if (/^\d+$/.test(key) && isText(value)) into.add(null, value, null, category);
        else if (!isNested(value)) into.add(null, key, textIn(value), category);
      }
      return;
    }
    const language = textIn(object.language ?? object.lang);
    if (language && /^\w\w([-_]|$)/.test(language)) into.setLanguage(language);
    // In an array of groups, the one text beside a group's one list is its name, whatever the keys.
    const texts = Object.values(object).filter(isText);
    const groupName = inArray && lists.length === 1 && texts.length === 1 ? texts[0] : undefined;
    const title = textIn(object.category ?? object.name ?? object.topic ?? object.theme ?? groupName);
    for (const [key, value] of lists) {
      if (isNested(value) && !Array.isArray(value) && isRecord(value, false))
        readRecord(value, category, key);
      else read(value, CONTAINER.test(key) || groupName ? (title ?? category) : key);
    }
  };

  const read = (value: unknown, category: string | null): void => {
    if (!Array.isArray(value)) {
      if (isNested(value)) readObject(value, category);
      return;
    }
    const arePairs = value.every(
      (item) => Array.isArray(item) && item.length === 2 && isText(item[0]) && !isNested(item[1]),
    );
    for (const item of value as unknown[]) {
      if (isText(item)) into.add(null, item, null, category);
      else if (!isNested(item)) into.skip(null, String(item), 'it is not text', true);
      else if (arePairs) into.add(null, String(item[0]), textIn(item[1]), category);
      else if (Array.isArray(item)) read(item, category);
      else if (isRecord(item, true)) readRecord(item, category, null);
      else readObject(item, category, true);
    }
  };
  return read;
}

function depthOf(text: string): number {
  let [depth, deepest, inString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += Number(character === '\\');
    else if (character === '[' || character === '{') deepest = Math.max(deepest, ++depth);
    else if (character === ']' || character === '}') depth--;
  }
  return deepest;
}

function parse(text: string): unknown {
  // JSON Lines: one object a line.
  const isLines = /^\s*\{[^\r\n]*\}[\r\n]+\{/.test(text);
  try {
    return JSON.parse(isLines ? `[${text.trim().replace(/\}[\r\n]+\{/g, '},\n{')}]` : text);
  } catch (error) {
    const [, position] = /position (\d+)/.exec(messageOf(error)) ?? [];
    const line = position === undefined ? null : text.slice(0, Number(position)).split('\n').length;
    const detail = excerpt(messageOf(error), 100);
    throw new ProblemError({ code: 'broken', facts: { format: 'JSON', line, detail } });
  }
}

export function json({ text, options }: Source): Reading | null {
  const start = hasExtension(options, 'json')
    ? /^\s*[[{]/
    : /^\s*(\{\s*["}]|\[\s*([[{]|\]\s*$|"[^"]*"\s*(,|\]\s*$)))/;
  if (!start.test(text)) return null;
  checkNesting(depthOf(text));
  const value = parse(text);
  return {
    layout: 'JSON',
    reason: 'it parses as JSON',
    read: (into) => reader(into, options.column)(value, null),
  };
}
