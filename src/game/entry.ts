import { hasLetter } from './letters/letters.js';
import type { Problem } from './problem.js';
import { graphemes, hasControls, printable, tidy } from './text.js';

/** A word or phrase to guess. */
export interface Entry {
  readonly word: string;
  readonly clue: string | null;
  readonly category: string | null;
  /** All the entry's categories, starting with `category`. It is present only if there are several. */
  readonly categories?: readonly string[];
}

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const MAX_WORD_LENGTH = 200;

/** The most categories that one entry can be in. */
export const MOST_CATEGORIES = 100;

/** A clue or a category, made safe and tidy. */
export function label(text?: string | null): string | null {
  if (!text) return null;
  return /^ |[^ -~]| {2}| $/.test(text) ? tidy(printable(text)) || null : text;
}

export function makeEntry(word: string, clue?: string | null, category?: string | null): Entry {
  return { word: tidy(word), clue: label(clue), category: label(category) };
}

export function categoriesIn({ category, categories }: Entry): readonly string[] {
  return categories ?? (category === null ? [] : [category]);
}

/** The entry in just these categories, each once. */
export function filedUnder({ word, clue }: Entry, names: readonly (string | null)[]): Entry {
  const categories = names
    .flatMap((name) => label(name) ?? [])
    .filter((name, at, all) => all.findIndex((other) => keyOf(other) === keyOf(name)) === at);
  return { word, clue, category: categories[0] ?? null, ...(categories.length > 1 && { categories }) };
}

/** The entry once for each of its categories, as a file holds it. */
export function perCategory({ word, clue, category, categories }: Entry): Entry[] {
  return (categories ?? [category]).map((name) => ({ word, clue, category: name }));
}

export function isIn(entry: Entry, category: string): boolean {
  return categoriesIn(entry).some((name) => keyOf(name) === keyOf(category));
}

export function isTooLong(text: string): boolean {
  // The outer bound spares a huge line from being segmented, and stops endless combining marks.
  if (text.length > MAX_WORD_LENGTH * 10) return true;
  return text.length > MAX_WORD_LENGTH && graphemes(text).length > MAX_WORD_LENGTH;
}

/**
 * Why the word cannot be an entry, or null if it can. The problem never quotes the word, which may be secret.
 */
export function wordProblem(word: string): Problem | null {
  if (isTooLong(word)) return { code: 'too-long', facts: { most: MAX_WORD_LENGTH } };
  if (hasControls(word)) return { code: 'control-character' };
  if (word.includes('\ufffd')) return { code: 'lost-letter' };
  return hasLetter(word) ? null : { code: 'no-letter' };
}

/** A key that ignores case. Only Turkish and Azeri need `lang`, since they pair I with ı. */
export function keyOf(text: string, lang: string | null = null): string {
  return lang !== null && /^(tr|az)\b/i.test(lang) ? text.toLocaleLowerCase(lang) : text.toLowerCase();
}
