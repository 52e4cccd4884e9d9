import { printParseErrorCode, visit } from 'jsonc-parser';
import { ProblemError } from '../../../game/problem.js';
import { checkLimits, type Reading } from '../../layout.js';
import type { Collector } from '../../read.js';
import { type Columns, columnsNamed, roleOf } from '../columns.js';
import { hasExtension, type Source, unclear, wordCount } from '../source.js';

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

function reader(source: Source, into: Collector): (value: unknown, category: string | null) => void {
  const { column } = source.options;
  let hasRecord = false;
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
    hasRecord ||= isText(word) || (isSure && at.word >= 0);
    if (!hasRecord)
      throw unclear(
        { ...source, sample: [{ text: JSON.stringify(record), number: 1, start: 0 }] },
        keys
          .filter((key) => isText(record[key]))
          .slice(0, 9)
          .map((key) => ({ column: key })),
      );
    if (!isText(word)) return void into.skip(null, JSON.stringify(record), 'its word is missing', true);
    const categories = Array.isArray(record.categories) ? record.categories.filter(isText) : [];
    for (const one of categories[0] ? categories : [textIn(values[at.category]) ?? category])
      into.add(null, word, textIn(values[at.clue]), one);
  };

  /** Whether an object holds a list of entries, rather than being one. */
  const listsIn = (object: Fields): [string, unknown][] =>
    Object.entries(object).filter(([key, value]) => isNested(value) && !ABOUT_THE_FILE.test(key));
  const isRecord = (object: Fields, inArray: boolean): boolean => {
    const hasWord = Object.entries(object).some(
      ([key, value]) => isText(value) && /^(word|term|answer)$/i.test(key),
    );
    const holdsList = listsIn(object).some(
      ([key]) =>
        !['clue', 'other', 'category'].includes(roleOf(key) ?? '') ||
        (!hasWord && roleOf(key) === 'category'),
    );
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
    // Beside a list of records called words, a list of bare strings is about them.
    const hasRecords = Array.isArray(object.words) && isNested(object.words[0]);
    for (const [key, value] of lists.filter(([, list]) => !hasRecords || textIn(list) === null)) {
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

/** JSON, with the comments and trailing commas that people leave in it. */
function parse(text: string): unknown {
  const top: unknown[] = [];
  const open: (Fields | unknown[])[] = [top];
  let [key, size] = ['', 0];
  const put = (value: unknown): void => {
    const parent = open.at(-1);
    if (Array.isArray(parent)) parent.push(value);
    else if (key !== '__proto__' && parent) parent[key] = value;
    // An object of very many keys is far slower than a list.
    size += Array.isArray(parent) || open.length > 3 ? 2 : 8;
    if (isNested(value)) open.push(value);
    checkLimits(size, open.length - 1);
  };
  const visitor: Parameters<typeof visit>[1] = {
    onObjectBegin: () => put({}),
    onArrayBegin: () => put([]),
    onLiteralValue: put,
    onObjectProperty: (name) => {
      key = name;
    },
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onError: (code, _, __, line) => {
      const detail = printParseErrorCode(code)
        .replace(/\B[A-Z]/g, ' $&')
        .toLowerCase();
      throw new ProblemError({ code: 'broken', facts: { format: 'JSON', line: line + 1, detail } });
    },
  };
  visit(text, visitor, { allowTrailingComma: true });
  return top[0];
}

export function json(source: Source): Reading | null {
  // A chat's fence is blanked rather than cut, so that line numbers hold.
  const text = source.text.replace(/^(\s*)```\w*([\s\S]*)```\s*$/, '$1$2');
  const start = text.slice(0, 20_000).replace(/^(?:\s+|\/\/.*|\/\*[\s\S]*?\*\/)+/, '');
  const opening = hasExtension(source.options, 'json', 'jsonc')
    ? /^[[{]/
    : /^(\{\s*["}/]|\[\s*([[{]|\/[/*]|\]\s*$|"[^"]*"\s*(,|\]\s*$)))/;
  if (!opening.test(start)) return null;
  const isOneObjectALine = /^\{[^\r\n]*\}[\r\n]+\{/.test(start);
  const value = parse(isOneObjectALine ? `[${text.replace(/\}(?=[\r\n]+\{)/g, '},')}\n]` : text);
  return { kind: 'json', reason: 'it parses as JSON', read: (into) => reader(source, into)(value, null) };
}
