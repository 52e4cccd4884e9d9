import { printParseErrorCode, visit } from 'jsonc-parser';
import { ProblemError } from '../../../game/problem.js';
import { chosenColumns, columnCalled, namesIn, namesLeft } from '../../chosen-columns.js';
import type { Collector } from '../../collector.js';
import type { ListReader, ReadOptions } from '../../layout.js';
import { checkLimits } from '../../limits.js';
import { type Columns, columnsNamed, roleOf } from '../columns.js';
import { hasExtension, type Source, unclear } from '../source.js';
import { wordCount } from '../traits.js';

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

const isNamed = (key: string): boolean => roleOf(key) !== null;

const listsIn = (object: Fields): [string, unknown][] =>
  Object.entries(object).filter(([key, value]) => isNested(value) && !ABOUT_THE_FILE.test(key));

/** Whether an object is one entry, rather than holding a list of them. */
function isRecord(object: Fields, inArray: boolean): boolean {
  const keys = Object.keys(object);
  const hasWord = keys.some((key) => /^(word|term|answer)$/i.test(key) && isText(object[key]));
  const holdsList = (): boolean => listsIn(object).some(([key]) => !/clue|other/.test(roleOf(key) ?? ''));
  return (inArray || (keys.length > 0 && keys.every(isNamed))) && (hasWord || !holdsList());
}

/** Where a record has its parts. The word is -1 when its keys leave that open. */
function columnsOf(record: Fields, { column, clueColumn = '' }: ReadOptions): Columns {
  const keys = Object.keys(record);
  const parts = column === undefined ? [] : namesIn(column, keys).map((name) => columnCalled(name, keys));
  const clue = columnCalled(clueColumn, keys);
  const unknown = keys.filter((key, at) => !isNamed(key) && at !== clue);
  const chosen = Math.max(-1, ...parts);
  const columns = columnsNamed(namesLeft(keys, [...parts, clue]), chosen);
  const [first = 0, second = 0] = Object.values(record).map((value) => wordCount(String(value)));
  const isSure = column
    ? chosen >= 0
    : (keys.length <= 2 && first < second + 2) || unknown.length === 1 || isNamed(keys[columns.word] ?? '');
  const word = isSure ? columns.word : -1;
  return { ...columns, word, parts: column ? parts : [word], clue: clueColumn ? clue : columns.clue };
}

function readEntries(top: unknown, source: Source, into: Collector): void {
  const known = new Map<string, Columns>();

  /** `name` is its key in the object around it, which may be its word. */
  const readRecord = (record: Fields, category: string | null, name: string | null): void => {
    const keys = Object.keys(record);
    const values = Object.values(record);
    const at = known.get(keys.join()) ?? columnsOf(record, source.options);
    const { parts = [] } = at;
    const whole =
      parts[1] === undefined ? values[at.word] : parts.map((part) => textIn(values[part])).join(' ');
    const word = at.word < 0 ? name : whole;
    if (word === null && at.word < 0 && known.size === 0)
      throw unclear(source, keys.flatMap((column) => (isText(record[column]) ? { column } : [])).slice(0, 9));
    const used = [...parts, at.clue, at.category, keys.indexOf('categories')];
    if (!known.has(keys.join())) into.skipColumns(keys, used, keys);
    known.set(keys.join(), at);
    if (!isText(word)) return void into.skip(null, JSON.stringify(record), 'its word is missing', true);
    const categories = [record.categories].flat().filter(isText);
    for (const one of categories[0] ? categories : [textIn(values[at.category]) ?? category])
      into.add(null, word, textIn(values[at.clue]), one);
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
  read(top, null);
  // Any one record may lack a key that an option names, but not all.
  if (known.size > 0) chosenColumns(source.options, [...new Set([...known.keys()].join().split(','))]);
}

/** JSON, with the comments and trailing commas that people leave in it. */
function parse(text: string): unknown {
  const top: unknown[] = [];
  const open: (Fields | unknown[])[] = [top];
  let key = '';
  let size = 0;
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

export function json(source: Source): ListReader | null {
  // A Markdown code fence around the JSON is blanked rather than cut, to keep line numbers.
  const text = source.text.replace(/^(\s*)```\w*([\s\S]*)```\s*$/, '$1$2');
  const start = text.slice(0, 20_000).replace(/^(?:\s+|\/\/.*|\/\*[\s\S]*?\*\/)+/, '');
  const opening = hasExtension(source.options, 'json', 'jsonc')
    ? /^[[{]/
    : /^(\{\s*["}/]|\[\s*([[{]|\/[/*]|\]\s*$|"[^"]*"\s*(,|\]\s*$)))/;
  if (!opening.test(start)) return null;
  const isOneObjectALine = /^\{[^\r\n]*\}[\r\n]+\{/.test(start);
  const value = parse(isOneObjectALine ? `[${text.replace(/\}(?=[\r\n]+\{)/g, '},')}\n]` : text);
  return { kind: 'json', reason: 'it parses as JSON', read: (into) => readEntries(value, source, into) };
}
