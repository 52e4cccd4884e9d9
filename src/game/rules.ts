/** All that differs between the ways to play. No code branches on a set's name. */
export interface RuleSet {
  readonly name: string;
  /** One line, for the menu. */
  readonly summary: string;
  /** Null is unlimited. */
  readonly lives: number | null;
  readonly lettersPerGuess: 1 | 2;
  /**
   * What longer input is: `dropped` down to its first character, `refused`,
   * the `solution` or else refused, or a `word` that costs a life when wrong.
   */
  readonly longerInput: 'dropped' | 'refused' | 'solution' | 'word';
  readonly sentBy: 'enter' | 'key';
  readonly afterRound: 'ask' | 'deal';
}

const classic: RuleSet = {
  name: 'classic',
  summary: '6 lives, one letter at a time',
  lives: 6,
  lettersPerGuess: 1,
  longerInput: 'dropped',
  sentBy: 'enter',
  afterRound: 'ask',
};

export const DEFAULT_RULES: RuleSet = classic;

export const RULE_SETS: readonly RuleSet[] = [
  classic,
  {
    ...classic,
    name: 'strict',
    summary: '7 lives, a letter or the whole solution',
    lives: 7,
    longerInput: 'solution',
  },
  {
    ...classic,
    name: 'casual',
    summary: '8 lives, a letter or a word; a wrong word costs one',
    lives: 8,
    longerInput: 'word',
  },
  {
    ...classic,
    name: 'pairs',
    summary: 'no limit, one or two letters at a time',
    lives: null,
    lettersPerGuess: 2,
    longerInput: 'refused',
  },
  {
    ...classic,
    name: 'arcade',
    summary: '10 lives, no Enter, no pause between rounds',
    lives: 10,
    sentBy: 'key',
    afterRound: 'deal',
  },
];

export const MAX_LIVES = 99;
