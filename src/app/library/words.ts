import { ProblemError } from '../../game/problem.js';
import { RULE_SETS, type RuleSet as Rules } from '../../game/rules.js';
import { requireText } from '../../game/text.js';
import { en } from '../../view/locales/en/index.js';
import { ruleSummary } from '../../view/parts/rules.js';
import { say } from '../../view/problems.js';
import { recognise } from '../../words/import/recognise.js';
import type { ReadOptions } from '../../words/layout.js';
import { collect, type WordList } from '../../words/read.js';

// The library's rule sets and word lists carry English text, where the game's own carry codes.

export interface RuleSet extends Rules {
  /** One line, for a menu. */
  readonly summary: string;
}

export const ruleSets: readonly RuleSet[] = RULE_SETS.map((rules) => ({
  ...rules,
  summary: ruleSummary(rules, en),
}));

/**
 * Reads a word list in any layout that the `hangman` command reads.
 * Throws when the text is broken or too unclear to guess at, naming the option that settles it.
 *
 * @example
 * readWordList('cat - purrs\ndog - barks').entries[0]; // { word: 'cat', clue: 'purrs', category: null }
 */
export function readWordList(text: string, options: ReadOptions = {}): WordList {
  requireText(text, 'The list');
  try {
    const list = collect(recognise(text.replace(/^\ufeff/, ''), options));
    const skipped = list.skipped.map((line) => ({ ...line, reason: say(line.reason) }));
    return { ...list, layout: say(list.layout), skipped, notes: list.notes.map((note) => say(note)) };
  } catch (error) {
    throw error instanceof ProblemError ? new Error(say(error.problem)) : error;
  }
}
