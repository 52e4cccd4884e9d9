import type { Categories } from '../game/deck.js';
import type { Difficulty } from '../game/entry.js';
import type { Art } from '../game/preferences.js';
import { DEFAULT_RULES, type RuleSet } from '../game/rules.js';

export interface DealFilters {
  readonly category: Categories;
  readonly difficulty: Difficulty | null;
  readonly dictionary: boolean;
  readonly evil: boolean;
}

/** What the player chose, on the command line or in a menu. */
export interface Settings extends DealFilters {
  readonly rules: RuleSet;
  /** Overrides the rule set's lives, whichever set is chosen later. */
  readonly lives: number | 'unlimited' | null;
  /** Overrides the bank's language. */
  readonly lang: string | null;
  /** The seconds for each guess. */
  readonly timer?: number | null;
  /** The day of the daily word, when it is not today. */
  readonly date?: string | null;
  /** Whether accents count, so that a plain letter does not reveal an accented one. */
  readonly exact?: boolean;
  /** Whether to refuse a letter that is not in the word's script. */
  readonly oneAlphabet?: boolean;
  /** The language of the screens. */
  readonly ui?: string | null;
  readonly art?: Art | null;
  /** Whose record is kept. */
  readonly player?: string | null;
  /** The most words that a practice has. */
  readonly count?: number | null;
  /** Whether a practice takes a line of several letters as the whole word. */
  readonly wholeWords?: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  rules: DEFAULT_RULES,
  lives: null,
  lang: null,
  timer: null,
  date: null,
  exact: false,
  oneAlphabet: false,
  ui: null,
  art: null,
  player: null,
  count: null,
  wholeWords: false,
  category: null,
  difficulty: null,
  dictionary: false,
  evil: false,
};

/** A round's lives: `--lives` if given, else the rule set's, raised to `toWin` against the evil keeper. */
export function livesFor({ rules, lives }: Pick<Settings, 'rules' | 'lives'>, toWin = 0): number | null {
  return lives === 'unlimited' ? null : (lives ?? (rules.lives && Math.max(rules.lives, toWin)));
}
