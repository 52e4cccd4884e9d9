import { checking } from '../../statechart/scenario/checks.js';
import type { ScenarioCommand } from '../../statechart/scenario/machine-under-test.js';
import { known } from '../../statechart/scenario/syntax.js';
import type { Turn } from '../session.js';
import { type Step, stepOf } from '../step.js';

/** The fields of a step, each with the keys that may follow it after a dot. */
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
  review: ['strokes', 'par', 'guesses'],
};

/** Throws for a field that no step has. */
export function fieldReader(field: string): (step: Step) => unknown {
  const [, index = '0'] = /\.(\d+)$/.exec(field) ?? [];
  const valid = Object.entries(FIELDS).flatMap(([name, inner]) => [
    name,
    ...(inner === 'list' ? ['length', index] : inner).map((key) => `${name}.${key}`),
  ]);
  const path = known('field', field, valid).split('.');
  return (step) => path.reduce<unknown>((value, key) => Reflect.get(Object(value), key) ?? null, step);
}

/** The lines that check the screen. */
export function screenChecks(screenOf: (turn: Turn) => string): Record<string, ScenarioCommand> {
  const has =
    (isWanted: boolean): ScenarioCommand =>
    (text) => {
      if (text === '') throw new Error('Give the text to look for.');
      return checking((turn) =>
        screenOf(turn).includes(text.normalize('NFC')) === isWanted
          ? null
          : { expected: `a screen ${isWanted ? 'with' : 'without'} "${text}"`, found: screenOf(turn) },
      );
    };
  return {
    see: has(true),
    'not see': has(false),
    screen: (text, _, takeRows) => {
      if (text) throw new Error('"screen" stands alone, with its rows on the lines below.');
      const rows = takeRows();
      const indent = Number(rows.every((row) => /^( |$)/.test(row)));
      const expected = rows
        .map((row) => row.slice(indent).trimEnd())
        .join('\n')
        .normalize('NFC');
      return {
        kind: 'check',
        block: rows.length,
        check: (turn) => (screenOf(turn) === expected ? null : { expected, found: screenOf(turn) }),
      };
    },
  };
}

const CHECKED_FIELDS = ['mask', 'missed', 'livesLeft', 'result', 'score'] as const;

/**
 * The lines that check what a turn changed. They avoid wording and inner states, so that they keep passing.
 */
export function checksOf(turn: Turn, previous: Turn | undefined): string[] {
  const step = stepOf(turn);
  const before = previous && stepOf(previous);
  const changed = CHECKED_FIELDS.filter(
    (field) => JSON.stringify(step[field]) !== JSON.stringify(before?.[field] ?? null),
  );
  return [
    ...step.entered.filter((state) => state === 'won' || state === 'lost').map((state) => `entered ${state}`),
    `state ${step.state.split('.')[0]}`,
    ...(step.notice ? [`expect notice.code "${step.notice.code}"`] : []),
    ...changed.map((field) => `expect ${field} ${JSON.stringify(step[field])}`),
  ];
}
