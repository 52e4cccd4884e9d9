import type { Machine } from '../../machines/hangman.js';
import { isWithin, pathOf, statesBelow } from '../../statechart/structure.js';
import { movesOn } from '../session.js';
import type { Step } from '../step.js';
import { firstWord, known, parseJson } from './malformed.js';

export interface Difference {
  readonly expected: string;
  readonly found: string;
}

/** Null when the check holds. */
export type Check = (step: Step, screen: () => string) => Difference | null;

/** The fields of a step, and what a dot can reach inside each. */
const FIELDS: Record<Exclude<keyof Step, 'trace'>, readonly string[] | 'list'> = {
  state: [],
  states: 'list',
  entered: 'list',
  mask: [],
  used: 'list',
  missed: 'list',
  livesLeft: [],
  result: ['outcome', 'word'],
  notice: ['code', 'text'],
  score: ['won', 'lost'],
  choices: 'list',
  guess: [],
  share: [],
  clue: [],
  progress: ['done', 'total'],
};

function fieldPath(field: string): string[] {
  const [, index = '0'] = /\.(\d+)$/.exec(field) ?? [];
  const valid = Object.entries(FIELDS).flatMap(([name, inner]) => [
    name,
    ...(inner === 'list' ? ['length', index] : inner).map((key) => `${name}.${key}`),
  ]);
  return known('field', field, valid).split('.');
}

/** Compares from the step's side, which is shallow whatever the scenario holds. */
function equals(found: unknown, wanted: unknown): boolean {
  if (typeof found !== 'object' || typeof wanted !== 'object' || !found || !wanted) return found === wanted;
  const isSameShape =
    Array.isArray(found) === Array.isArray(wanted) &&
    Object.keys(found).length === Object.keys(wanted).length;
  return (
    isSameShape && Object.entries(found).every(([key, value]) => equals(value, Reflect.get(wanted, key)))
  );
}

function onScreen(text: string, isWanted: boolean): Check {
  if (text === '') throw new Error('Give the text to look for.');
  return (_, screen) =>
    screen().includes(text.normalize('NFC')) === isWanted
      ? null
      : { expected: `a screen ${isWanted ? 'with' : 'without'} "${text}"`, found: screen() };
}

function statePathIn(text: string, machine: Machine): string {
  return known('state', text, statesBelow(machine.root).map(pathOf));
}

export const CHECKS: Record<string, (text: string, machine: Machine) => Check> = {
  state: (text, machine) => {
    const path = statePathIn(text, machine);
    if (movesOn(machine.getStateNodeById(`${machine.id}.${path}`))) {
      throw new Error(`The machine never waits in ${path}. Use "entered ${path}".`);
    }
    return ({ states }) =>
      states.some((state) => isWithin(state, path))
        ? null
        : { expected: `state ${path}`, found: `state ${states.join(', ')}` };
  },
  entered: (text, machine) => {
    const path = statePathIn(text, machine);
    return ({ entered }) =>
      entered.some((state) => isWithin(state, path))
        ? null
        : { expected: `entered ${path}`, found: `entered ${entered.join(', ') || 'no state'}` };
  },
  expect: (text) => {
    const [field, json] = firstWord(text);
    const [path, wanted] = [fieldPath(field), parseJson(json)];
    return (step) => {
      const found = path.reduce<unknown>((value, key) => Reflect.get(Object(value), key) ?? null, step);
      return equals(found, wanted)
        ? null
        : { expected: `${field} ${json}`, found: `${field} ${JSON.stringify(found)}` };
    };
  },
  see: (text) => onScreen(text, true),
  not: (text) => {
    const [verb, rest] = firstWord(text);
    known('directive', `not ${verb}`, ['not see']);
    return onScreen(rest, false);
  },
};

/** Compares the whole screen with a block's rows, each given without its `|`. */
export function screenCheck(rows: readonly string[]): Check {
  const joined = (lines: readonly string[]): string =>
    lines
      .map((line) => line.trimEnd())
      .join('\n')
      .normalize('NFC');
  const expected = joined(rows.every((row) => /^( |$)/.test(row)) ? rows.map((row) => row.slice(1)) : rows);
  return (_, screen) => (screen() === expected ? null : { expected, found: screen() });
}
