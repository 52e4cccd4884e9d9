import { SLIPS_A_PAGE } from '../../game/practice.js';
import { RULE_SETS } from '../../game/rules.js';
import type { Context } from '../../machines/context.js';
import { GIVE_UP, HELP, HINT, PASTED, QUIT, SAY } from '../../machines/input.js';
import type { PortName } from '../../machines/ports.js';

// Hangman's state space: the starts, the lines and the ports' answers that every search tries.
// All of them in every combination would be millions of snapshots, so each tour varies one part of the game.

export interface Tour {
  /** Each is the setup lines of one start. */
  readonly starts: readonly (readonly string[])[];
  /** What to type, by the prompt's id. Any other menu gets all its choices, and any other question a word and a number. */
  readonly typed: Readonly<Record<string, readonly string[] | ((context: Context) => readonly string[])>>;
  /** What a port may answer beside `USUAL_ANSWERS`, as the scenario lines that say so. */
  readonly answers: Partial<Record<PortName, readonly string[]>>;
}

/** No guard reads these, and they only count, or only show what happened. */
export const COUNTERS = ['score', 'sitting', 'notice'];

/** An empty line leaves the answer to the port in memory. */
export const USUAL_ANSWERS: Record<PortName, string> = {
  recall: '',
  load: '',
  list: '',
  find: '',
  deal: 'deal a',
  open: 'opened',
  save: 'saved added',
  advise: 'advice a 1 1',
  dodge: 'swap 1 ab',
};

const PLAYED_DAILY =
  'round {"id":"daily-2026-12-24","dealt":"2026-12-24T08:00:00+00:00","daily":"2026-12-24","word":"a","clue":null,"category":null,"lang":"en","rules":"classic","lives":6,"timer":null,"moves":["a"],"hints":[]}';

const WIN_OR_LOSE = ['a', GIVE_UP];
const EVIL = 'evil 2 6 ab';

const inRound = (...options: string[]): string[] => [
  ...['--lives 2', ...options].map((one) => `options ${one}`),
  'start play',
];

/** Each word of a practice is lost at most so often, or its summary would count for ever. */
const losing =
  (most: number) =>
  ({ plan: { practice } }: Context): readonly string[] =>
    (practice?.rounds ?? 0) < most ? [GIVE_UP] : [];

export const TOURS: Readonly<Record<string, Tour>> = {
  menus: {
    starts: [[], ['record {"waiting": "_"}']],
    // The root's transitions are the same everywhere, so they are tried only here.
    typed: { menu: ['play', 'resume', 'nonsense', HELP, SAY, QUIT], guess: WIN_OR_LOSE },
    answers: { recall: ['fail recall'], load: ['fail load'], deal: ['fail deal'] },
  },
  settings: {
    starts: [['bank {"size": 1, "categories": ["Pets"]}']],
    typed: { menu: ['rules'], rules: ['category', 'difficulty', 'evil', 'back'], difficulty: ['easy'] },
    answers: {},
  },
  rounds: {
    starts: RULE_SETS.map(({ name }) => inRound(`--rules ${name}`)),
    typed: { menu: ['quit'], guess: ['a', 'b', 'z', 'zz', 'ab', '1', '', GIVE_UP] },
    answers: { deal: ['deal ab', EVIL], dodge: ['fail dodge'] },
  },
  hints: {
    starts: [inRound()],
    typed: { menu: ['quit'], guess: ['a', 'z', HINT] },
    answers: { deal: ['deal a (a clue)', 'fail deal'], advise: ['fail advise'] },
  },
  timed: {
    starts: [inRound('--timer 1'), inRound('--timer 1', '--rules arcade')],
    typed: { menu: ['quit'], guess: ['a', 'z'] },
    answers: { deal: [EVIL] },
  },
  daily: {
    starts: [['start daily'], []],
    typed: { menu: ['daily'], guess: WIN_OR_LOSE },
    answers: { deal: [PLAYED_DAILY] },
  },
  practice: {
    starts: [['start practice'], ['record {"due": 1}']],
    typed: { menu: ['practice', 'review'], guess: (context) => ['a', ...losing(1)(context)] },
    answers: {},
  },
  summary: {
    starts: [['options --rules arcade', 'start practice', `total ${SLIPS_A_PAGE + 1}`]],
    typed: { menu: ['quit'], guess: losing(SLIPS_A_PAGE + 1) },
    answers: {},
  },
  friend: {
    starts: [[]],
    typed: { menu: ['friend'], secret: ['a', '1', ''], clue: ['', 'x'], guess: [...WIN_OR_LOSE, HINT] },
    answers: {},
  },
  reverse: {
    starts: [['options --lives 2', 'start reverse']],
    typed: { menu: ['reverse'], length: ['1', 'x', ''], places: ['1', 'no', 'undo', 'x', ''] },
    answers: { load: ['fail load'], advise: ['advice - 0 -', 'fail advise'] },
  },
  edits: {
    starts: [[]],
    typed: {
      menu: ['words'],
      wordBank: ['add', 'remove', 'search', 'undo', 'retry', `${PASTED} remove`, `${PASTED} retry`],
    },
    answers: { find: ['found ["cat"]'], save: ['saved removed', 'fail save'] },
  },
  browsing: {
    starts: [[], ['bank {"editable": false}']],
    typed: { menu: ['words'], wordBank: ['list', 'add', 'remove', 'search', 'switch'] },
    answers: {
      load: ['fail load'],
      list: ['fail list'],
      find: ['found ["cat", "catfish"]', 'fail find'],
      open: ['opened [{"column": "1"}]', 'fail open'],
    },
  },
};
