import { hasLetter } from './letters.js';
import type { Problem } from './problem.js';
import { graphemes, hasControls, printable, tidy } from './text.js';

/** A word or phrase to guess. */
export interface Entry {
  readonly word: string;
  readonly clue: string | null;
  readonly category: string | null;
}

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const MAX_WORD_LENGTH = 200;

function label(text?: string | null): string | null {
  return text ? tidy(hasControls(text) ? printable(text) : text) || null : null;
}

export function makeEntry(word: string, clue?: string | null, category?: string | null): Entry {
  return { word: tidy(word), clue: label(clue), category: label(category) };
}

export function isTooLong(text: string): boolean {
  // The outer bound spares a huge line from being segmented, and stops endless combining marks.
  if (text.length > MAX_WORD_LENGTH * 10) return true;
  return text.length > MAX_WORD_LENGTH && graphemes(text).length > MAX_WORD_LENGTH;
}

/** Why this cannot be an entry, or null when it can. It never holds the word, which may be secret. */
export function wordProblem(word: string): Problem | null {
  if (isTooLong(word)) return { code: 'too-long', facts: { most: MAX_WORD_LENGTH } };
  if (hasControls(word)) return { code: 'control-character' };
  if (word.includes('\ufffd')) return { code: 'lost-letter' };
  return hasLetter(word) ? null : { code: 'no-letter' };
}

/** Words, or categories, that differ only in case have the same key. Only Turkic pairs its capitals otherwise: I with ı. */
export function keyOf(text: string, lang: string | null = null): string {
  return lang !== null && /^(tr|az)\b/i.test(lang) ? text.toLocaleLowerCase(lang) : text.toLowerCase();
}
