export type RuleSetName = 'classic' | 'strict' | 'casual' | 'pairs' | 'arcade';

/** All that differs between the ways to play. No code branches on a set's name. */
export interface RuleSet {
  readonly name: RuleSetName | (string & {});
  /** Null is unlimited. */
  readonly lives: number | null;
  readonly lettersPerGuess: 1 | 2;
  /**
   * What happens to input that is longer than one guess. `dropped` keeps its first character, `refused`
   * refuses it, `solution` takes it only if it is the word, and `word` takes it as a guess that can cost a
   * life.
   */
  readonly longerInput: 'dropped' | 'refused' | 'solution' | 'word';
  readonly sentBy: 'enter' | 'key';
  readonly afterRound: 'ask' | 'deal';
  /** Whether the message for a miss also says how many guesses are left. */
  readonly tellsLivesLeft?: boolean;
}

const classic: RuleSet = {
  name: 'classic',
  lives: 6,
  lettersPerGuess: 1,
  longerInput: 'dropped',
  sentBy: 'enter',
  afterRound: 'ask',
};

export const DEFAULT_RULES: RuleSet = classic;

export const RULE_SETS: readonly RuleSet[] = [
  classic,
  { ...classic, name: 'strict', lives: 7, longerInput: 'solution' },
  { ...classic, name: 'casual', lives: 8, longerInput: 'word' },
  { ...classic, name: 'pairs', lives: null, lettersPerGuess: 2, longerInput: 'refused' },
  { ...classic, name: 'arcade', lives: 10, sentBy: 'key', afterRound: 'deal', tellsLivesLeft: true },
];

export const MAX_LIVES = 99;
