import { LONGEST_NAME } from '../../game/player.js';
import { LOST_WORDS_PER_PAGE } from '../../game/practice.js';
import { FIRST_DAY } from '../../game/record/daily.js';
import type { FinishedRound, StoredRound } from '../../game/record/stored.js';
import { RULE_SETS } from '../../game/rules.js';
import type { Context } from '../../machines/context.js';
import { GIVE_UP, HELP, HINT, PASTED, QUIT, REVIEW, SAY, WORD } from '../../machines/input.js';
import type { PortName } from '../../machines/ports.js';
import type { Bank } from '../ports/bank.js';
import { bankOf, type FixtureData, type ListFixture, NOW } from './fixture-data.js';

// The starts, banks and input lines that a search tries on one part of the game. The real ports answer. Every
// combination of everything would be millions of snapshots, so each fixture varies only one part.

export interface SearchFixture extends FixtureData {
  /** The setup lines of each start. Every start is tried with every bank. */
  readonly starts: readonly (readonly string[])[];
  readonly banks: readonly Bank[];
  /** What to type, by the prompt's id. Any other menu gets all its choices, and any other question a word and a number. */
  readonly typed: Readonly<Record<string, readonly string[] | ((context: Context) => readonly string[])>>;
  /** The ports that may also fail. */
  readonly failing?: readonly PortName[];
}

/** The context fields that the search ignores. No guard reads them: they only count or show what happened. */
export const COUNTERS = ['score', 'sitting', 'notice'];

const A = bankOf('a');
const CATS = bankOf('cat, catfish');

const LEFT: StoredRound = {
  ...{ id: 'left', dealt: NOW, daily: null, word: 'a', clue: null, category: null, lang: 'en' },
  ...{ rules: 'classic', lives: 6, timer: null, moves: ['z'], hints: [] },
};
const LOST: FinishedRound = { ...LEFT, ended: NOW, outcome: 'lost', misses: 1 };
const WON_DAILY: FinishedRound = {
  ...LOST,
  ...{
    id: `daily-${FIRST_DAY}`,
    daily: FIRST_DAY,
    word: 'hatchling',
    clue: 'new arrival',
    category: 'Birds',
  },
  ...{ moves: [...'hatcling'], outcome: 'won', misses: 0 },
};

const PAIRS: ListFixture = {
  words: 'cat (ox), owl (elk), rat (emu)',
  ambiguity: {
    lines: ['cat,ox', 'owl,elk', 'rat,emu'],
    ways: [
      { way: { column: '1' }, sample: 'cat (ox), owl (elk), rat (emu)' },
      { way: { column: '2' }, sample: 'ox (cat), elk (owl), emu (rat)' },
      { way: { column: 'cat' }, sample: 'owl (elk), rat (emu)' },
      { way: { column: 'ox' }, sample: 'elk (owl), emu (rat)' },
      { way: { column: 'all' }, sample: 'cat, ox, owl' },
      { way: { column: 'headings' }, sample: '[cat] owl, [ox] elk, [cat] rat' },
      { way: { column: 'rows' }, sample: '[cat] ox, [owl] elk, [rat] emu' },
    ],
  },
};

const WIN_OR_LOSE = ['a', GIVE_UP];
const EVERY_GUESS = ['a', 'b', 'z', 'zz', 'ab', '1', '', GIVE_UP];

const inRound = (...options: string[]): string[] => [
  ...['--lives 2', ...options].map((one) => `options ${one}`),
  'start play',
];

/** Gives up until `most` words of a practice have been lost. With no limit, the search would never end. */
const losing =
  (most: number) =>
  ({ dealing: { plan } }: Context): readonly string[] =>
    (plan.practice?.slips.length ?? 0) < most ? [GIVE_UP] : [];

const winOrLoseOnce = (context: Context): readonly string[] => ['a', ...losing(1)(context)];

export const FIXTURES: Readonly<Record<string, SearchFixture>> = {
  menus: {
    starts: [[]],
    banks: [A],
    // The root's transitions are the same in every state, so only this fixture tries them.
    typed: { menu: ['play', 'nonsense', HELP, SAY, REVIEW, QUIT], guess: WIN_OR_LOSE },
    failing: ['recall', 'load', 'deal'],
  },
  settings: {
    starts: [[]],
    banks: [bankOf('[Pets] cat')],
    typed: { menu: ['rules'], rules: ['category', 'difficulty', 'evil', 'back'], difficulty: ['easy'] },
  },
  preferences: {
    starts: [[]],
    banks: [A],
    typed: {
      menu: ['settings'],
      timer: ['off'],
      language: ['en'],
      picture: ['none'],
      player: ['', 'x'.repeat(LONGEST_NAME + 1)],
    },
    hasBankPerLanguage: true,
    failing: ['remember'],
  },
  stats: { starts: [[]], banks: [A], record: [LOST], typed: { menu: ['stats'] }, failing: ['tally'] },
  rounds: {
    starts: RULE_SETS.map(({ name }) => inRound(`--rules ${name}`)),
    banks: [A, bankOf('ab')],
    typed: { menu: ['quit'], guess: EVERY_GUESS },
  },
  evil: {
    starts: RULE_SETS.map(({ name }) => inRound(`--rules ${name}`, '--evil')),
    banks: [bankOf('ab, bb')],
    typed: { menu: ['quit'], guess: EVERY_GUESS },
    failing: ['dodge'],
  },
  hints: {
    starts: [inRound()],
    banks: [A, bankOf('a (a clue)')],
    typed: { menu: ['quit'], guess: ['a', 'z', HINT] },
    failing: ['deal', 'advise'],
  },
  timed: {
    starts: [[], ['--rules arcade'], ['--evil'], ['--rules arcade', '--evil']].map((more) =>
      inRound('--timer 1', ...more),
    ),
    banks: [A],
    typed: { menu: ['quit'], guess: ['a', 'z'] },
  },
  par: {
    starts: [['start play']],
    banks: [A],
    typed: { menu: ['quit'], guess: [`${WORD} a`], again: [REVIEW] },
    failing: ['review'],
  },
  daily: {
    starts: [['start daily'], []],
    banks: [A],
    typed: { menu: ['daily'], guess: WIN_OR_LOSE },
  },
  practice: {
    starts: [['start practice'], []],
    banks: [A],
    typed: { menu: ['practice'], guess: winOrLoseOnce },
  },
  practiceHints: { starts: [['start practice']], banks: [A], typed: { menu: ['quit'], guess: ['a', HINT] } },
  resuming: {
    starts: [[]],
    banks: [A],
    record: [LEFT],
    typed: { menu: ['resume'], guess: WIN_OR_LOSE },
  },
  reviewing: {
    starts: [[]],
    banks: [A],
    record: [LOST],
    typed: { menu: ['review'], guess: winOrLoseOnce },
  },
  dailyAgain: {
    starts: [['start daily'], []],
    banks: [A],
    record: [WON_DAILY],
    typed: { menu: ['daily'], guess: WIN_OR_LOSE },
  },
  summary: {
    starts: [['options --rules arcade', 'start practice']],
    banks: [bankOf([...'abcdefghijklmnopqrstuvwxyz'.slice(0, LOST_WORDS_PER_PAGE + 1)].join())],
    typed: { menu: ['quit'], guess: losing(LOST_WORDS_PER_PAGE + 1) },
  },
  friend: {
    starts: [[]],
    banks: [A],
    typed: { menu: ['friend'], secret: ['a', '1', ''], clue: ['', 'x'], guess: [...WIN_OR_LOSE, HINT] },
  },
  reverse: {
    starts: [['options --lives 2', 'start reverse']],
    banks: [A],
    typed: { menu: ['reverse'], length: ['1', 'x', ''], places: ['1', 'no', 'undo', 'x', ''] },
    failing: ['load', 'advise'],
  },
  // The solver runs out of letters only when it has been refused the whole alphabet.
  stumped: {
    starts: [['options --lives unlimited', 'start reverse']],
    banks: [A],
    typed: { menu: ['quit'], length: ['1'], places: ['no'] },
  },
  edits: {
    starts: [[]],
    banks: [bankOf('cat')],
    typed: {
      menu: ['words'],
      wordBank: ['add', 'remove', 'search', 'undo', 'retry', `${PASTED} remove`, `${PASTED} retry`],
      remove: ['cat', '1', ''],
      search: ['cat', ''],
    },
    failing: ['save'],
  },
  browsing: {
    starts: [[]],
    banks: [CATS, { ...CATS, readOnly: { code: 'bank-read-only' } }],
    typed: {
      menu: ['words'],
      wordBank: ['list', 'add', 'remove', 'search'],
      add: [''],
      remove: [''],
      search: ['ca', 'cat', 'ox'],
      change: [''],
    },
    failing: ['load', 'list', 'find'],
  },
  switching: {
    starts: [[]],
    banks: [A],
    lists: { 'ox.txt': { words: 'ox' }, 'pairs.csv': PAIRS },
    typed: { menu: ['words'], wordBank: ['switch'], switch: ['ox.txt', 'pairs.csv', ''], way: ['column 1'] },
    failing: ['open', 'load'],
  },
};
